"""The small ints that flow from the inputs to the current screen."""

from __future__ import annotations

from collections import deque

from micropython import const

UP, DOWN, LEFT, RIGHT, REVEAL, FLAG, RESET, HINT = range(1, 9)
POINT = 9  # Go to the cell or row in the payload.
TYPE = 10  # The character in the payload was typed.
CHORD = 11  # A mouse's REVEAL that never opens the cell under it.
BACK = 12  # Escape, or a dialog's close box: never a flag, and never a restart.
STICK_BUTTON = 13  # A second REVEAL, or by an option JUMP.
JUMP = 14  # To the next unfinished number.
HOLD = 15  # A mouse is held over the cursor, to do what is in the payload; or with none, no longer.
NEW_GAME = 1  # As RESET's payload.

KIND = 0x0F
REPEAT = 0x10  # Comes from a direction that is still held.
PAYLOAD_SHIFT = 8

_CAPACITY = const(64)


class ActionQueue:
    """Actions waiting for the screen."""

    def __init__(self) -> None:
        self._actions: deque[int] = deque((), _CAPACITY)

    def __len__(self) -> int:
        return len(self._actions)

    def has_room(self) -> bool:
        """Inputs that can leave their events in the hardware's own queue ask first."""
        return len(self._actions) < _CAPACITY - 4

    def put(self, action: int) -> None:
        """Add an action. A full queue keeps the older ones, so that moves stay in order."""
        if len(self._actions) < _CAPACITY:
            self._actions.append(action)

    def take(self) -> int:
        """Remove the oldest action."""
        return self._actions.popleft()
