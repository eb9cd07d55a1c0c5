"""The mouse of a terminal, which reports it as text."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import CHORD, FLAG, REVEAL
from minesweeper.inputs.clicks import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, Clicks

_BUTTONS = (LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON)
_NOTCHES = {64: (-1, 0), 65: (1, 0), 66: (0, -1), 67: (0, 1)}  # Down and right.
_SHIFT = const(4)
_ALT_OR_CTRL = const(24)


class TerminalMouse(Clicks):
    """Reads xterm's SGR reports."""

    def take(self, report: str, down: bool, now: int) -> list[int]:
        """The actions for a report's parameters: a button's code, a column and a row."""
        fields = report.split(";")
        if len(fields) != 3 or not all(field.isdigit() for field in fields):
            return []
        code, x, y = (int(field) for field in fields)
        button = code & ~(_SHIFT | _ALT_OR_CTRL)
        if button in _NOTCHES:
            self._at, (rows, cols) = (x, y), _NOTCHES[button]
            return self.wheel(cols, rows) if code & _SHIFT else self.wheel(rows, cols)
        actions = self.move(x, y)
        if button >= len(_BUTTONS):
            return actions
        if not down:
            return actions + self.release(_BUTTONS[button])
        meaning = FLAG if code & _ALT_OR_CTRL else CHORD if code & _SHIFT else REVEAL
        return actions + self.press(_BUTTONS[button], now, meaning)
