"""The window's mouse. A held button sinks what it would open, and the move is made on release."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from minesweeper.actions import (
    BACK,
    FLAG,
    HOLD,
    KIND,
    NEW_GAME,
    PAYLOAD_SHIFT,
    POINT,
    RESET,
    REVEAL,
)
from minesweeper.inputs.clicks import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, Clicks
from minesweeper.scene import Board

if TYPE_CHECKING:
    from minesweeper.views.panel import PanelView

_BUTTONS = {
    pygame.BUTTON_LEFT: LEFT_BUTTON,
    pygame.BUTTON_RIGHT: RIGHT_BUTTON,
    pygame.BUTTON_MIDDLE: MIDDLE_BUTTON,
}


class WindowMouse:
    """`view` is asked what lies under it."""

    def __init__(self, view: PanelView) -> None:
        self._view = view
        self._clicks = Clicks()
        self._holding: list[int] = []  # The actions that sank what is sunk.

    def handle(self, event: pygame.event.Event, x: int, y: int) -> list[int]:
        """The actions for an event at a point of the picture."""
        button = 0
        if event.type != pygame.MOUSEMOTION and event.button in _BUTTONS:
            button = self._clicks.change(_BUTTONS[event.button], event.type != pygame.MOUSEBUTTONUP)
        return self._hold(x, y) + (self._press(x, y, button) if button else [])

    def let_go(self) -> list[int]:
        """The buttons' releases will go to another window."""
        self._clicks = Clicks()
        return self._hold(0, 0)

    def _hold(self, x: int, y: int) -> list[int]:
        button, before = self._clicks.on_release, self._holding
        on_board = button and isinstance(self._view.screen, Board)
        aim = self._view.actions_at(x, y, button) if on_board else []
        is_cell = bool(aim) and aim[0] & KIND == POINT
        self._holding = [aim[0], HOLD | button << PAYLOAD_SHIFT] if is_cell else []
        return [] if self._holding == before else self._holding or [HOLD]

    def _press(self, x: int, y: int, button: int) -> list[int]:
        """The face starts a new game, and with the right button it pauses."""
        on_board = isinstance(self._view.screen, Board)
        if on_board and self._view.actions_at(x, y, REVEAL) == [RESET]:
            return [BACK if button == FLAG else RESET | NEW_GAME << PAYLOAD_SHIFT]
        return self._view.actions_at(x, y, button)
