"""What it means to press, hold and let go, on any device."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import DOWN, FLAG, HINT, JUMP, REPEAT, RESET, REVEAL, RIGHT, STICK_BUTTON
from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls

HOLD_MS = 600
_REPEAT_AFTER_MS = const(300)
_FIRST_REPEAT_MS = const(80)  # Each is sooner than the last, down to `fastest_ms`.
_STUCK_MS = const(5000)  # A direction held this long stops, unless it still moves something.


class Presses:
    """With `two_buttons`, a long FLAG is RESET. Otherwise a long RESET in a game is a hint."""

    def __init__(self, controls: Controls, two_buttons: bool = False) -> None:
        self._controls = controls
        self._two_buttons = two_buttons
        self.fastest_ms = 30  # Between repeats. A stick sets it by its tilt.
        self._directions = [0, 0]  # That is held on each axis.
        self._direction_at = self._repeat_due = self._every_ms = 0
        self._undecided = self._undecided_at = 0  # A button that is a tap or a hold.

    def down(self, queue: ActionQueue, button: int, now: int) -> None:
        """A button or direction went down."""
        self._controls.held |= 1 << button
        if button <= RIGHT:
            self._directions[button > DOWN] = button
            if not self._controls.roaming:
                self._directions[button <= DOWN] = 0
            self._direction_at, self._repeat_due = now, _REPEAT_AFTER_MS
            self._every_ms, self._controls.repeats = _FIRST_REPEAT_MS, 0
        can_be_held = FLAG if self._two_buttons else RESET if self._controls.hold_for_hint else 0
        if button == can_be_held:
            self._undecided, self._undecided_at = button, now
        elif button == STICK_BUTTON:
            queue.put(JUMP if self._controls.stick_jumps else REVEAL)
        else:
            queue.put(button)

    def up(self, queue: ActionQueue, button: int, now: int) -> None:
        """It was let go."""
        self._controls.held &= ~(1 << button)
        if button == self._directions[button > DOWN]:
            self._directions[button > DOWN] = 0
        if button == self._undecided:
            self._decide(queue, since(self._undecided_at, now) >= HOLD_MS)

    def tick(self, queue: ActionQueue, now: int) -> None:
        """Repeat a held direction, and notice a long press."""
        if self._undecided and since(self._undecided_at, now) >= HOLD_MS:
            self._decide(queue, True)
        held = self._directions
        if (held[0] or held[1]) and since(self._direction_at, now) >= self._repeat_due:
            self._repeat(queue, since(self._direction_at, now))

    def cancel(self, queue: ActionQueue, button: int) -> None:
        """The device is gone, so whatever it was doing comes to nothing."""
        self._undecided = 0
        self.up(queue, button, 0)

    def _repeat(self, queue: ActionQueue, held_ms: int) -> None:
        controls, held = self._controls, self._directions
        # The next repeat makes up for this one's lateness, by half an interval at most.
        self._repeat_due = max(self._repeat_due + self._every_ms, held_ms + self._every_ms // 2)
        if controls.roaming or held[1]:  # A page's rows would fly past.
            self._every_ms = max(self.fastest_ms, self._every_ms * 4 // 5)
        if len(queue):  # Or the cursor would run on after a busy moment.
            return
        for axis in (0, 1):
            if held_ms >= _STUCK_MS and not controls.hold_is_useful:
                held[axis] = 0
            if held[axis]:
                queue.put(held[axis] | REPEAT)
        controls.hold_is_useful = False
        controls.repeats += 1

    def _decide(self, queue: ActionQueue, long: bool) -> None:
        queue.put((RESET if self._two_buttons else HINT) if long else self._undecided)
        self._undecided = 0
