"""What a mouse's buttons mean, in a window and on a board."""

from __future__ import annotations

from minesweeper.actions import CHORD, FLAG, REVEAL

LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON = 1, 2, 4


class Clicks:
    """Right flags as it goes down, and left reveals as it comes up; both, or the middle, chord."""

    def __init__(self) -> None:
        self.held = 0
        self.on_release = 0  # The action that letting go would cause.

    def change(self, button: int, down: bool) -> int:
        """The action that this causes, or 0."""
        if not down:
            self.held &= ~button
            action, self.on_release = self.on_release, 0
            return action
        self.held |= button
        if self.held == RIGHT_BUTTON:
            return FLAG
        self.on_release = REVEAL if self.held == LEFT_BUTTON else CHORD
        return 0
