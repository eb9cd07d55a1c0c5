"""The window's main view."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.scene import Board, Screen

if TYPE_CHECKING:
    from minesweeper.interfaces import MainView, Scene


class Stage:
    """Gives boards and pages to a view. `meet` hears of each screen before it is drawn."""

    is_console = False

    def __init__(self, view: MainView, meet: Callable[[Screen], None]) -> None:
        self.screen = Screen()
        self.is_half_done = False  # Whether a flood has opened some of its cells, but not all.
        self.columns, self.lines = view.columns, view.lines
        self.drop_picture, self.close = view.drop_picture, view.close
        self._view = view
        self._meet = meet

    def update(self, scene: Scene, now: int) -> bool:
        """True if there may be more to draw."""
        screen = scene.screen
        if screen is not self.screen:
            self.screen = screen
            self._meet(screen)
        has_changed = isinstance(screen, Board) and bool(screen.changed)
        self.is_half_done = screen.blocking and (self.is_half_done or has_changed)
        return bool(self._view.update(scene, now))
