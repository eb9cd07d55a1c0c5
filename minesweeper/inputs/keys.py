"""A keyboard on a terminal."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import (
    DOWN,
    FLAG,
    HINT,
    LEFT,
    PAYLOAD_SHIFT,
    RESET,
    REVEAL,
    RIGHT,
    TYPE,
    UP,
)
from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.controls import Controls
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
}
_ARROWS = {"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT}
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

    def __init__(self, terminal: Terminal, controls: Controls) -> None:
        self._controls = controls
        self._terminal = terminal
        self._previous = ""
        self._read_at = 0
        self._in_sequence = False

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the next key's action."""
        while not len(queue) and (byte := self._terminal.read()) >= 0:
            if since(self._read_at, now) > _LONE_ESCAPE_MS and self._previous == _ESCAPE:
                self._previous = ""
            self._read_at = now
            action = self._interpret(chr(byte), self._controls.typing)
            if action:
                queue.put(action)

    def _interpret(self, key: str, typing: bool) -> int:
        previous, self._previous = self._previous, key
        if self._in_sequence:
            self._in_sequence = " " <= key < "@"  # Its parameters go on until a letter.
            return _ARROWS.get(key, 0)
        if previous == _ESCAPE and key in "[O":
            self._in_sequence = True
            return 0
        return 0 if previous + key == "\r\n" else action_of(key, typing)
