"""Buttons that are read by polling, not scanned by `keypad`."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since
from minesweeper.inputs.presses import Presses

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls

_SETTLE_MS = const(25)


class PolledButtons:
    """Finds presses in successive readings of a two-button device. A release must last."""

    def __init__(self, controls: Controls) -> None:
        self._presses = Presses(controls, two_buttons=True)
        self._seen_down_at: dict[int, int] = {}
        self._seen_up = 0  # A button counts only once it has been up, so a stuck one never does.

    def feed(self, queue: ActionQueue, button: int, down: bool, now: int) -> None:
        """Take one button's reading."""
        seen_at = self._seen_down_at.get(button)
        if not down:
            self._seen_up |= 1 << button
            if seen_at is not None and since(seen_at, now) >= _SETTLE_MS:
                del self._seen_down_at[button]
                self._presses.up(queue, button, seen_at)
        elif self._seen_up & 1 << button:
            if seen_at is None:
                self._presses.down(queue, button, now)
            self._seen_down_at[button] = now

    def tick(self, queue: ActionQueue, now: int) -> None:
        """Call after each round of readings."""
        self._presses.tick(queue, now)

    def let_go(self, queue: ActionQueue) -> None:
        """The device is gone."""
        for button in self._seen_down_at:
            self._presses.cancel(queue, button)
        self._seen_down_at = {}
        self._seen_up = 0
