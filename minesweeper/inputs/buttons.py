"""Buttons that `keypad` scans, so that none is missed while the screen is busy."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import RESET
from minesweeper.clock import since
from minesweeper.inputs.presses import Presses

__all__ = ("Buttons",)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Keypad

_BOUNCE_MS = const(20)  # No finger lets go and presses again so soon.


class Buttons:
    """A press acts at once; bounces after it are told apart by their timestamps."""

    def __init__(self, device: Keypad, controls: Controls) -> None:
        self._scanner, self._event, self._buttons = device
        self._events = self._scanner.events
        self._timed = hasattr(self._event, "timestamp")  # Blinka's are not.
        self._presses = Presses(controls, RESET not in self._buttons)
        # When each key last opened. Its release counts once it has stayed open.
        self._opened_at = [-1] * len(self._buttons)
        self._down = self._opening = 0
        self._started = False

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the presses since the last call."""
        event, events = self._event, self._events
        if not self._started:
            self._started = True
            events.clear()  # A button that is already down is stuck, or not meant for us.
        while queue.has_room() and events.get_into(event):
            key, at = event.key_number, event.timestamp if self._timed else now
            self._confirm_release(queue, key, at)
            if event.pressed:
                self._opening &= ~(1 << key)
                if not self._down & 1 << key:
                    self._down |= 1 << key
                    self._presses.down(queue, self._buttons[key], at)
            elif self._down & 1 << key:
                self._opening |= 1 << key
                self._opened_at[key] = at
        if len(events):
            return
        if events.overflowed:  # A release may have been dropped.
            events.clear()
            for button in self._buttons:
                self._presses.cancel(queue, button)
            self._down = self._opening = 0
        if self._opening:
            for key in range(len(self._buttons)):
                self._confirm_release(queue, key, now)
        self._presses.tick(queue, now)

    def _confirm_release(self, queue: ActionQueue, key: int, now: int) -> None:
        if not self._opening & 1 << key:
            return
        if not self._timed or since(self._opened_at[key], now) >= _BOUNCE_MS:
            self._opening &= ~(1 << key)
            self._down &= ~(1 << key)
            self._presses.up(queue, self._buttons[key], self._opened_at[key])
