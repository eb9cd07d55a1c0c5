"""The state of the controls, as opposed to their actions."""

from __future__ import annotations


class Controls:
    """One for the whole rig. Every input is given it."""

    def __init__(self) -> None:
        # What the current screen wants of them:
        self.hold_for_hint = False
        self.typing = False
        self.roaming = False  # Over a grid, where diagonals and speed are of use.
        self.stick_jumps = False
        self.hold_is_useful = False  # The last step got somewhere, so its direction is not stuck.
        # How they are calibrated:
        self.stick_axes: tuple[int, ...] = ()  # Whether to swap, invert x, and invert y.
        # Whether to swap; then the readings at the unturned left, right, top and bottom edges.
        self.touch_edges: tuple[int, ...] = ()
        self.pinned: list[int | None] = [None] * 8  # What the settings say of those eight.
        self.touch_unknown = False  # Whether those may be far out, and there is no other input.
        self.touch_held = False  # At start-up, which asks for its calibration.
        # What they read:
        self.lean_x = self.lean_y = 0  # A stick's offset from its rest, before `stick_axes`.
        self.touch_reading = (0, 0)  # Of the last press.
        self.repeats = 0  # Of the direction that is held.
        self.held = 0  # A bit for each button that is down.
        self.stick_x = self.stick_y = -1  # Raw readings, if there is a stick.
        self.stick_astray = False  # It is ignored, as it does not rest near its middle.
        self.noise = 0  # For seeds, on a chip whose own random numbers are poor.

    def stir(self, now: int) -> None:
        """Mix the moment of a press into `noise`."""
        reading = now ^ self.stick_x << 8 ^ self.stick_y
        self.noise = (self.noise * 31 + (reading & 0xFFFFFF)) & 0xFFFFFF
