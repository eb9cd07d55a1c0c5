"""What it means to press, hold and let go, on any device."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import FLAG, HINT, REPEAT, RESET, REVEAL, RIGHT, STICK_BUTTON
from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.controls import Controls

HOLD_MS = 600
_REPEAT_AFTER_MS = const(300)
_REPEAT_EVERY_MS = const(80)
_STUCK_MS = const(5000)  # A direction that is held longer must be getting somewhere.


class Presses:
    """With `two_buttons`, a long FLAG is RESET. Otherwise a long RESET in a game is a hint."""

    def __init__(self, controls: Controls, two_buttons: bool = False) -> None:
        self._controls = controls
        self._two_buttons = two_buttons
        self._direction = self._direction_at = self._repeat_due = 0
        self._undecided = self._undecided_at = 0  # A button that is a tap or a hold.

    def down(self, queue: ActionQueue, button: int, now: int) -> None:
        """A button or direction went down."""
        self._controls.held |= 1 << button
        if button <= RIGHT:
            self._direction, self._direction_at, self._repeat_due = button, now, _REPEAT_AFTER_MS
        can_be_held = FLAG if self._two_buttons else RESET if self._controls.hold_for_hint else 0
        if button == can_be_held:
            self._undecided, self._undecided_at = button, now
        else:
            queue.put(REVEAL if button == STICK_BUTTON else button)

    def up(self, queue: ActionQueue, button: int, now: int) -> None:
        """It was let go."""
        self._controls.held &= ~(1 << button)
        if button == self._direction:
            self._direction = 0
        if button == self._undecided:
            self._decide(queue, since(self._undecided_at, now) >= HOLD_MS)

    def tick(self, queue: ActionQueue, now: int) -> None:
        """Repeat a held direction, and notice a long press."""
        if self._undecided and since(self._undecided_at, now) >= HOLD_MS:
            self._decide(queue, True)
        if self._direction:
            held_ms = since(self._direction_at, now)
            if held_ms >= self._repeat_due:
                self._repeat_due = held_ms + _REPEAT_EVERY_MS
                if len(queue):  # Or the cursor would run on after a busy moment.
                    return
                if held_ms < _STUCK_MS or self._controls.hold_is_useful:
                    queue.put(self._direction | REPEAT)
                else:
                    self._direction = 0
                self._controls.hold_is_useful = False

    def cancel(self, queue: ActionQueue, button: int) -> None:
        """The device is gone, so whatever it was doing comes to nothing."""
        self._undecided = 0
        self.up(queue, button, 0)

    def _decide(self, queue: ActionQueue, long: bool) -> None:
        queue.put((RESET if self._two_buttons else HINT) if long else self._undecided)
        self._undecided = 0
