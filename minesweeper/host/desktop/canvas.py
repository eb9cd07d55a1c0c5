"""A screen that only a window can show, as it draws itself with pygame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.scene import Screen

if TYPE_CHECKING:
    import pygame


class Canvas(Screen):
    """The navigator opens and closes it like any other screen."""

    stale = True  # Set it to be drawn again. The window clears it.

    def draw(self, surface: pygame.Surface, zoom: int) -> None:
        """Paint the whole window. The game's own pixels are `zoom` of the surface's wide."""

    def take(self, event: pygame.event.Event) -> bool:
        """Act on a mouse or key event. True if it was used, which has the canvas drawn again.

        A key that is not used has its usual meaning, and comes to `handle` as an action.
        """
        return False
