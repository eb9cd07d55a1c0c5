"""The window's main view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.host.desktop.canvas import Canvas

if TYPE_CHECKING:
    from minesweeper.interfaces import MainView, Scene


class Stage:
    """Gives boards and pages to a rig's view, and keeps a canvas for the window to draw."""

    is_console = False

    def __init__(self, view: MainView) -> None:
        self.canvas: Canvas | None = None
        self.columns, self.lines = view.columns, view.lines
        self.prepare, self.drop_picture, self.close = view.prepare, view.drop_picture, view.close
        self._view = view

    def update(self, scene: Scene, now: int) -> bool:
        """True if there may be more to draw."""
        self.canvas = scene.screen if isinstance(scene.screen, Canvas) else None
        return not self.canvas and self._view.update(scene, now)
