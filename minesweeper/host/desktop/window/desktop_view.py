"""The panel's view, for a window that previews no rig."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.host.desktop.window.glass import Glass
from minesweeper.scene import Board
from minesweeper.views.panel import PanelView

if TYPE_CHECKING:
    from minesweeper.interfaces import Scene
    from minesweeper.views.panel.look import Look
    from minesweeper.views.traits import Traits

_SMALLEST = (160, 128)


class DesktopView(PanelView):
    """Changes its size with the window, never turns a board, and catches up in one turn."""

    def __init__(self, size: tuple[int, int], assets: str, traits: Traits) -> None:
        traits.doubles = False
        self.glass = Glass(*size)
        self._assets, self._traits = assets, traits
        self._has_odds = False
        self._lay_out()

    @property
    def look(self) -> Look:
        """Its colours and its font, for what the window adds."""
        return self._look

    def resize(self, width: int, height: int) -> bool:
        """Lay everything out again. False if the size is as it was."""
        size = (max(width, _SMALLEST[0]), max(height, _SMALLEST[1]))
        if size == self.glass.size:
            return False
        self.glass.width, self.glass.height = size
        self._lay_out()
        return True

    def update(self, scene: Scene, now: int) -> bool:
        """Draw all that there is to draw. True if there was anything."""
        screen = scene.screen
        has_odds = isinstance(screen, Board) and screen.risks is not None
        if has_odds != self._has_odds:  # A replay's board takes them on and off.
            self._has_odds = has_odds
            self._clear()
        if not super().update(scene, now):
            return False
        if isinstance(screen, Board):  # A layer must hear of each change only once.
            changed, screen.changed = screen.changed, []
        while super().update(scene, now):
            pass
        if isinstance(screen, Board):
            screen.changed = changed
        return True

    def _lay_out(self) -> None:
        super().__init__(self.glass, self._assets, self._traits)  # type: ignore[arg-type]
        self._traits.columns, self._traits.lines = self.columns, self.lines
        self._traits.turns = None
