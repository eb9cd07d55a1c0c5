"""Each rig's own view, drawing into a picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.host.desktop.virtual_panel import Picture, PictureLamps, open_display
from minesweeper.rig.parts import LAMPS
from minesweeper.rig.rigs import rig_of
from minesweeper.views.matrix import MatrixView
from minesweeper.views.panel import PanelView

if TYPE_CHECKING:
    from minesweeper.interfaces import MainView, Settings
    from minesweeper.views.traits import Traits


_SMALLEST = (160, 128)


class DesktopView(PanelView):
    """The panel's view on a display that changes its size with a window."""

    def __init__(self, picture: Picture, assets: str, traits: Traits) -> None:
        traits.doubles = False
        self._picture, self._assets, self._traits = picture, assets, traits
        super().__init__(open_display(picture), assets, traits)

    def resize(self, width: int, height: int) -> bool:
        """Lay everything out again. False if the size is as it was."""
        size = (max(width, _SMALLEST[0]), max(height, _SMALLEST[1]))
        if size == self._picture.size:
            return False
        self._picture.resize(*size)
        super().__init__(open_display(self._picture), self._assets, self._traits)
        self._traits.columns, self._traits.lines = self.columns, self.lines
        return True


def preview(
    settings: Settings, traits: Traits, is_desktop: bool = False
) -> tuple[Picture, MainView]:
    """What the rig's display would show, and the view that keeps it up to date."""
    rig = rig_of(settings)
    width, height = rig.size(settings)
    if rig.shows == LAMPS:
        picture = Picture(width * PictureLamps.PITCH, height * PictureLamps.PITCH)
        return picture, MatrixView(PictureLamps(picture))
    picture = Picture(width, height)
    if is_desktop:
        return picture, DesktopView(picture, settings["assets"], traits)
    return picture, PanelView(open_display(picture), settings["assets"], traits)
