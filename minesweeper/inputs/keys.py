"""A terminal's keyboard, and its mouse."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import (
    BACK,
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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.inputs.terminal_mouse import TerminalMouse
    from minesweeper.interfaces import Terminal

_KEYS = {
    "w": UP,
    "s": DOWN,
    "a": LEFT,
    "d": RIGHT,
    "8": UP,  # A terminal sends the keypad's arrows as digits while Num Lock is on.
    "2": DOWN,
    "4": LEFT,
    "6": RIGHT,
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
_OLD_MOUSE_BYTES = const(3)  # A terminal that lacks SGR reports sends these after ESC [ M.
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
        """A `view` that has `cell_at` is asked what lies under the mouse."""
        self.quit = False  # Whether Q was pressed, which only a computer heeds.
        self._mouse: TerminalMouse | None = None
        if hasattr(view, "cell_at"):
            from minesweeper.inputs import terminal_mouse

            self._mouse = terminal_mouse.TerminalMouse(view)  # type: ignore[arg-type]
        self._controls = controls
        self._terminal = terminal
        self._previous = ""
        self._read_at = self._to_skip = 0
        self._sequence: str | None = None  # The parameters so far, within one.

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the next key's action."""
        while not len(queue):
            byte = self._terminal.read()
            for action in self._in_silence(now) if byte < 0 else self._interpret(chr(byte), now):
                if action:
                    queue.put(action)
            if byte < 0:
                return

    def _in_silence(self, now: int) -> Sequence[int]:
        if self._previous == _ESCAPE and since(self._read_at, now) > _LONE_ESCAPE_MS:
            self._previous = ""
            return (BACK,)
        return self._mouse.tick(now) if self._mouse else ()

    def _interpret(self, key: str, now: int) -> list[int]:
        if self._to_skip:
            self._to_skip -= 1
            return []
        previous, self._previous, self._read_at = self._previous, key, now
        if self._sequence is not None and " " <= key < "@":  # Its parameters go on until a letter.
            self._sequence = (self._sequence + key)[:_LONGEST_SEQUENCE]
            return []
        if self._sequence is not None:
            sequence, self._sequence = self._sequence, None
            if self._mouse and sequence.startswith("<") and key in "Mm":
                return self._mouse.take(sequence[1:], key == "M", now)
            if previous + key == "[M":
                self._to_skip = _OLD_MOUSE_BYTES
            return [
                REVEAL if previous + key == "OM" else _ARROWS.get(key, 0)
            ]  # The keypad's Enter.
        if previous == _ESCAPE:  # It starts a sequence, or else stands for Alt.
            self._sequence = "" if key in "[O" else None
            return []
        if key in "qQ" and not self._controls.typing:
            self.quit = True
        return [] if previous + key == "\r\n" else [action_of(key, self._controls.typing)]
