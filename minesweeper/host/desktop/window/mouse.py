"""The window's mouse. A held button sinks what it would open, and the move is made on release."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from minesweeper.actions import BACK, CHORD, FLAG, HOLD, NEW_GAME, PAYLOAD_SHIFT, RESET, REVEAL
from minesweeper.game.cells import REVEALED
from minesweeper.inputs.clicks import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from minesweeper.inputs.panel_clicks import PanelClicks, PanelSurface

if TYPE_CHECKING:
    from minesweeper.host.desktop.window.flag_mode import FlagMode
    from minesweeper.views.panel import PanelView

_BUTTONS = {
    pygame.BUTTON_LEFT: LEFT_BUTTON,
    pygame.BUTTON_RIGHT: RIGHT_BUTTON,
    pygame.BUTTON_MIDDLE: MIDDLE_BUTTON,
}
_FLAGGING_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT


class _WindowSurface(PanelSurface):
    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """The face starts a new game, and with the right button it pauses."""
        if self.layer and super().actions_at(x, y, REVEAL) == [RESET]:
            return [BACK if button == FLAG else RESET | NEW_GAME << PAYLOAD_SHIFT]
        return super().actions_at(x, y, button)


class WindowMouse:
    """`view` is asked what lies under it. Each method returns the actions to queue."""

    def __init__(self, view: PanelView, flag_mode: FlagMode | None) -> None:
        self.modifiers = 0  # The keys that are held, as pygame's bits.
        self._flag_mode = flag_mode
        self._surface = _WindowSurface(view)
        self._clicks = PanelClicks(self._surface, slides=True)
        self._holding: list[int] = []  # The actions that sank what is sunk.
        self._at = (-1, -1)

    def handle(self, event: pygame.event.Event, x: int, y: int, now: int) -> list[int]:
        """Take a move or a button at a point of the picture."""
        clicks, self._at = self._clicks, (x, y)
        pointing = clicks.move(x, y)
        button = 0 if event.type == pygame.MOUSEMOTION else _BUTTONS.get(event.button, 0)
        if button and event.type == pygame.MOUSEBUTTONDOWN:
            if self._flag_mode and self._flag_mode.is_at(x, y):
                self._flag_mode.toggle()
                return pointing
            return pointing + clicks.press(button, now, self._meaning_of_left()) + self._hold()
        click = clicks.release(button) if button else []
        return pointing + self._hold() + click

    def wheel(self, event: pygame.event.Event) -> list[int]:
        """Shift turns it sideways."""
        down, right = -event.y, event.x
        if self.modifiers & pygame.KMOD_SHIFT and not right:
            down, right = 0, down
        return self._clicks.wheel(down, right) + self._hold()

    def tick(self, now: int) -> list[int]:
        """No event is waiting."""
        return self._clicks.tick(now)

    def let_go(self) -> list[int]:
        """The releases of buttons and keys will go to another window."""
        self._clicks.let_go()
        self.modifiers = 0
        return self._hold()

    def _meaning_of_left(self) -> int:
        """In flag mode the keys that would flag reveal instead, and a number still chords."""
        if self.modifiers & pygame.KMOD_SHIFT and not self.modifiers & _FLAGGING_KEYS:
            return CHORD
        mode, layer, cell = self._flag_mode, self._surface.layer, self._surface.cell_at(*self._at)
        is_covered = layer and cell >= 0 and not layer.board.cells[cell] & REVEALED
        is_swapped = bool(mode and mode.is_on and mode.applies and is_covered)
        return FLAG if is_swapped != bool(self.modifiers & _FLAGGING_KEYS) else REVEAL

    def _hold(self) -> list[int]:
        move, before = self._clicks.on_release, self._holding
        cell = min(self._clicks.pressed_cell, self._surface.cell_at(*self._at))
        if move in (REVEAL, CHORD) and cell >= 0:
            self._holding = self._surface.actions_at(*self._at, HOLD | move << PAYLOAD_SHIFT)
        else:
            self._holding = []
        return [] if self._holding == before else self._holding or [HOLD]
