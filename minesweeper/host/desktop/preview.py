"""Each rig's own view, drawing into a picture through the real driver."""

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


def preview(settings: Settings, traits: Traits) -> tuple[Picture, MainView]:
    """What the rig's display would show, and the view that keeps it up to date."""
    rig = rig_of(settings)
    width, height = rig.size(settings)
    if rig.shows == LAMPS:
        picture = Picture(width * PictureLamps.PITCH, height * PictureLamps.PITCH)
        return picture, MatrixView(PictureLamps(picture))
    picture = Picture(width, height)
    return picture, PanelView(open_display(picture), settings["assets"], traits)
