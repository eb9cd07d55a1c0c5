"""Turns a spectator stream back into screens. Nothing in it is trusted."""

from __future__ import annotations

import json
from typing import Any

from minesweeper.grid import Grid, check_number
from minesweeper.language import _
from minesweeper.report import printable, wrap
from minesweeper.scene import (
    CLUE,
    DARK_LAMP,
    LAMP_OFF,
    LAMP_ON,
    LIT_LAMP,
    SAFE,
    SAFEST,
    SHARED,
    UNKNOWN_RISK,
    Board,
    Page,
    Screen,
)
from minesweeper.views.spectator import VERSION
from minesweeper.views.tiles import GLYPHS, TILE_OF

MAX_LINE = 16_384
MAX_RECORDING = 64 << 20
_MAX_TEXT = 160
_MAX_ROWS = 40
_CELL_OF = {GLYPHS[TILE_OF[cell]]: cell for cell in reversed(range(256))}
_STATES = ("ready", "playing", "won", "lost")
_KIND_OF = {LAMP_ON: LIT_LAMP, LAMP_OFF: DARK_LAMP}  # As the format writes a lamp.

Message = dict[str, Any]


class Lines:
    """Cuts bytes into lines, and drops one that is too long without ever holding it."""

    def __init__(self) -> None:
        self._partial = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that `data` completes. An overlong one comes out as plain garbage."""
        *lines, rest = (self._partial + data).split(b"\n")
        self._partial = rest if len(rest) <= MAX_LINE else b"?"
        return [line if len(line) <= MAX_LINE else b"?" for line in lines if line.strip()]


def parse(line: bytes | str) -> Message | None:
    """A line's message, or None if it is not one."""
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) and type(message.get("v")) is int else None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("text expected")
    return printable(value[:_MAX_TEXT])


def _number(value: Any, low: int, high: int) -> int:
    check_number("a field", value, low, high)
    return int(value)


def _marks(message: Message, board: Board) -> dict[int, int]:
    """The board's marks after a message, which has them in two fields."""
    marks = board.marks
    for field, kinds in (("marks", range(CLUE, SAFE + 1)), ("proof", range(SAFEST, SHARED + 1))):
        if field in message:
            marks = {cell: mark for cell, mark in marks.items() if mark not in kinds}
            for cell, mark in message[field]:
                marks[_number(cell, 0, len(board.cells) - 1)] = _number(mark, kinds[0], kinds[-1])
    return marks


def _risks(message: Message, board: Board) -> bytearray:
    """The board's odds after a message, which has a piece of them."""
    size, (at, digits) = len(board.cells), message["odds"]
    piece, risks = bytes.fromhex(digits), bytearray(board.risks or [UNKNOWN_RISK] * size)
    risks[_number(at, 0, size - len(piece)) : at + len(piece)] = piece
    return risks


def _status(message: Message, board: Board) -> Message:
    """The board's attributes that a message sets, all checked before any is."""
    size = len(board.cells)
    limits = {
        "cursor": (0, size - 1),
        "mines_left": (-size, size),
        "seconds": (0, 0xFFFFFFFF),
        "face": (0, 3),
    }
    status: Message = {k: _number(message[k], *limits[k]) for k in limits if k in message}
    if "state" in message:
        status["state"] = _STATES[_STATES.index(message["state"])]
    if "note" in message:
        status["note"] = _text(message["note"])
    if "keys" in message:
        status["keys"] = _text(message["keys"])
    if "questions" in message:
        status["doubts"] = {_number(cell, 0, size - 1) for cell in message["questions"]}
    if "counting" in message:
        status["counting"] = message["counting"] is True
    if "marks" in message or "proof" in message:
        status["marks"] = _marks(message, board)
    if "odds" in message:
        status["risks"] = _risks(message, board)
    return status


class Watched:
    """A scene for the same views as the game has."""

    events = ()

    def __init__(self) -> None:
        self.screen: Screen = Screen()
        self.in_step = False  # Whether nothing has been missed since a snapshot.
        self._notice = ""

    def option(self, name: str) -> bool:
        """The player's options are not streamed."""
        return False

    def tell(self, text: str) -> None:
        """Show a message of the watcher's own, in place of the game."""
        self.in_step = False
        if text != self._notice:
            page = self.screen = Page(_("Spectator"))
            page.rows = [(line, "") for line in wrap(printable(text), 34)]
            self._notice = text

    def apply(self, message: Message | None) -> bool:
        """Show a message. False if it made no sense, and so changed nothing."""
        if message and message["v"] > VERSION:
            self.tell(_("This stream is from a newer version of the game. Upgrade to watch it."))
            return False
        appliers = {"board": self._board, "change": self._change, "page": self._page}
        try:
            if message is None:
                raise ValueError("not a message")
            if message["type"] in appliers:  # A later release may add other types.
                appliers[message["type"]](message)
        except (KeyError, TypeError, ValueError):
            self.in_step = False
            return False
        return True

    def _board(self, message: Message) -> None:
        grid = Grid(message["rows"], message["cols"])
        if len(message["cells"]) != grid.size:
            raise ValueError("the cells do not fill the board")
        board = Board(grid.rows, grid.cols, bytearray(_CELL_OF[c] for c in message["cells"]))
        vars(board).update(_status(message, board))
        self.screen, self.in_step, self._notice = board, True, ""

    def _change(self, message: Message) -> None:
        board = self.screen
        if not isinstance(board, Board):
            raise ValueError("a change without a board")
        status = _status(message, board)
        cells = [(_number(i, 0, len(board.cells) - 1), _CELL_OF[c]) for i, c in message["cells"]]
        for index, cell in cells:
            board.cells[index] = cell
            board.changed.append(index)
        if "marks" in status:
            board.changed += [*board.marks, *status["marks"]]
        if "doubts" in status:
            board.changed += [*board.doubts, *status["doubts"]]
        vars(board).update(status)

    def _page(self, message: Message) -> None:
        page = Page(_text(message["title"]) or "?")
        page.rows = [(_text(label), _text(value)) for label, value in message["rows"][:_MAX_ROWS]]
        values = (row[1] for row in page.rows)
        page.kinds = {row: _KIND_OF[value] for row, value in enumerate(values) if value in _KIND_OF}
        page.selected = _number(message["selected"], -1, len(page.rows) - 1)
        if message.get("face") is not None:
            page.face, page.caption = _number(message["face"], 0, 3), _("Spectator")
        if message.get("fill") is not None:
            page.fill = _number(message["fill"], 0, 0xFFFFFF)
        shown = self.screen
        same = isinstance(shown, Page) and (shown.title, shown.fill) == (page.title, page.fill)
        if same and isinstance(shown, Page) and (shown.selected < 0) == (page.selected < 0):
            shown.rows, shown.kinds, shown.selected = page.rows, page.kinds, page.selected
        else:
            self.screen = page
        self.in_step, self._notice = True, ""
