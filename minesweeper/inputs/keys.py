"""A terminal's keyboard, and its mouse."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import (
    DOWN,
    FLAG,
    HINT,
    JUMP,
    LEFT,
    PAYLOAD_SHIFT,
    RESET,
    REVEAL,
    RIGHT,
    TYPE,
    UP,
)
from minesweeper.clock import since
from minesweeper.inputs.clicks import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, Clicks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Terminal

_KEYS = {
    "w": UP,
    "s": DOWN,
    "a": LEFT,
    "d": RIGHT,
    " ": REVEAL,
    "\r": REVEAL,
    "\n": REVEAL,
    "f": FLAG,
    "r": RESET,
    "h": HINT,
    "?": HINT,
    "\t": JUMP,
}
_ARROWS = {"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT}
_MOUSE_BUTTONS = (LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON)
_WHEEL = {64: UP, 65: DOWN}
_MODIFIERS = const(28)
_LONGEST_SEQUENCE = const(20)
_ESCAPE = "\x1b"
_LONE_ESCAPE_MS = const(200)
_BACKSPACE = const(8)


def action_of(key: str, typing: bool) -> int:
    """What a character means, or 0. While a code is typed, letters are only letters."""
    if typing and key in "\b\x7f":
        return TYPE | _BACKSPACE << PAYLOAD_SHIFT
    if typing and key in " -":
        return 0
    if typing and key < "\x7f" and (key.isalpha() or key.isdigit()):
        return TYPE | ord(key) << PAYLOAD_SHIFT
    return _KEYS.get(key.lower(), 0)


class Keys:
    """Reads one key a pass, so that each is understood on the screen that it meets."""

    def __init__(self, terminal: Terminal, controls: Controls, view: object = None) -> None:
        """A `view` that has `actions_at` is asked what lies under the mouse."""
        self._actions_at = getattr(view, "actions_at", None)
        self._clicks = Clicks()
        self._controls = controls
        self._terminal = terminal
        self._previous = ""
        self._read_at = 0
        self._sequence: str | None = None  # The parameters so far, within one.

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the next key's action."""
        while not len(queue) and (byte := self._terminal.read()) >= 0:
            if since(self._read_at, now) > _LONE_ESCAPE_MS and self._previous == _ESCAPE:
                self._previous = ""
            self._read_at = now
            for action in self._interpret(chr(byte), self._controls.typing):
                if action:
                    queue.put(action)

    def _interpret(self, key: str, typing: bool) -> list[int]:
        previous, self._previous = self._previous, key
        if self._sequence is not None and " " <= key < "@":  # Its parameters go on until a letter.
            self._sequence = (self._sequence + key)[:_LONGEST_SEQUENCE]
            return []
        if self._sequence is not None:
            sequence, self._sequence = self._sequence, None
            if sequence.startswith("<") and key in "Mm":
                return self._click(sequence[1:].split(";"), key == "M")
            return [_ARROWS.get(key, 0)]
        if previous == _ESCAPE and key in "[O":
            self._sequence = ""
            return []
        return [] if previous + key == "\r\n" else [action_of(key, typing)]

    def _click(self, fields: list[str], down: bool) -> list[int]:
        if len(fields) != 3 or not (self._actions_at and all(field.isdigit() for field in fields)):
            return []
        button, x, y = (int(field) for field in fields)
        button &= ~_MODIFIERS
        if button >= len(_MOUSE_BUTTONS):
            return [_WHEEL.get(button, 0)]
        action = self._clicks.change(_MOUSE_BUTTONS[button], down)
        return self._actions_at(x, y, action) if action else []
