"""A board, its note and its key in ANSI codes."""

from __future__ import annotations

from micropython import const

from minesweeper.language import _
from minesweeper.report import printable, wrap, wrap_keys
from minesweeper.views.terminal import text
from minesweeper.views.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.scene import Board

TOP = 3  # The status and a short note come first.
_GLYPHS = text.GLYPHS.replace("gG~", "mM/")  # Programs read the plain view, so its own stay.
# By tile: an open 0, the counts, covered, flag, mine, the mine hit and a wrong flag.
_STYLES = "2 94 92 91 95 33 96 1 1 37;100 1;91;100 1 1;97;41 1;30;43".split()  # noqa: SIM905
# Ticked, the two marked mines, striped, a question mark and the boxed numbers; then the odds.
_STYLES += ["1;97;42", "1;97;45", "1;97;45", "1;34;47", "1;97;100"] + ["1;4;30;103"] * 9
_STYLES += "1;97;42 30;106 30;103 30;43 30;101 1;97;45".split()  # noqa: SIM905
_CURSOR = const(0x80)
_UNKNOWN = const(0xFF)


def styled(line: str, style: str) -> str:
    """Text in a style, and with no codes of its own."""
    return f"\x1b[0;{style}m{printable(line)}"


def _whereabouts(view: Viewport) -> str:
    """Which part of the board is in view, if not all of it is."""
    spans = (
        (_("Rows {0}-{1} of {2}"), view.top, view.rows, view.all_rows),
        (_("Columns {0}-{1} of {2}"), view.left, view.cols, view.all_cols),
    )
    return "".join(
        "  " + words.format(first + 1, first + shown, whole)
        for words, first, shown, whole in spans
        if shown < whole
    )


def _key_line(key: list[tuple[int, str]]) -> str:
    return "  ".join(
        styled(_GLYPHS[tile] + " ", _STYLES[tile]) + styled(" " + label, "0") for tile, label in key
    )


class AnsiBoard:
    """Has so many `lines` for the cells, and one more under them.

    It sets a whole row with `put`, and adds the codes for single cells to `out`.
    """

    def __init__(
        self, board: Board, lines: int, columns: int, put: Callable[[int, str], None]
    ) -> None:
        view = self.viewport = Viewport(board, lines, max(1, columns // 2))
        self.board: Board | None = None  # Without one, every cell is looked at.
        self.note = range(0)  # Its rows.
        self._lines, self._columns, self._put = lines, max(1, columns), put
        self._cells = bytearray(bytes((_UNKNOWN,)) * (view.rows * view.cols))
        self._state: object = None
        self._risks: object = None
        self._cursor = 0

    def update(self, board: Board, key_help: str, out: list[str]) -> None:
        """Send the changes."""
        view, rows = self.viewport, self.viewport.rows
        state = (board.mines_left, board.seconds, board.face, board.note, board.keys, board.marks)
        fresh = board is not self.board or board.risks is not self._risks
        if fresh or state != self._state:
            self._caption(board, key_help)
        if moved := view.follow(board):
            self._caption(board, key_help)  # There may be rows to give back now.
        if moved or fresh or view.rows != rows:
            self._state = None
            for slot in range(view.rows * view.cols):
                self._cell(board, slot, out)
        elif board.changed or board.cursor != self._cursor:
            for index in board.changed + [self._cursor, board.cursor]:
                self._cell(board, view.slot_of(index), out)
        if state != self._state:
            status = text.status_line(board) + _whereabouts(view)
            self._put(1, styled(status[: self._columns], "1"))
        self.board, self._state, self._risks, self._cursor = board, state, board.risks, board.cursor

    def _caption(self, board: Board, key_help: str) -> None:
        """Advice, or a long note, goes under the board, so that no cell moves under a mouse."""
        view, lines = self.viewport, self._lines
        note = [styled(line, "93") for line in wrap(board.note, self._columns) if line]
        below = [_key_line(key) for key in text.key_lines(board, self._columns)]
        is_low = len(note) > 1 or (note and board.marks)
        self._put(TOP - 1, "" if is_low or not note else note[0])
        keys = wrap_keys(board.note and board.keys, self._columns)
        below = [styled(line, "96") for line in keys] + below
        below = note + below if is_low else below
        if board.risks is None and board.roaming and board.state in ("ready", "playing"):
            below.append(styled(key_help[: self._columns], "2"))
        self._fit(board, min(lines, lines + 1 - len(below)))
        first = view.rows + (view.rows + max(1, len(below)) <= lines)
        top = TOP + first if is_low else TOP - 1
        self.note = range(top, top + len(note))
        for row in range(view.rows, lines + 1):
            self._put(TOP + row, below[row - first] if 0 <= row - first < len(below) else "")

    def _fit(self, board: Board, rows: int) -> None:
        """Give the cells up to so many rows. Scroll only to keep the cursor and marks in view."""
        view, before = self.viewport, self.viewport.rows
        lowest = max(view.slot_of(cell) for cell in list(board.marks) + [board.cursor])
        view.rows = max(1, min(rows, view.all_rows - view.top))
        view.pan(max(0, lowest // view.cols + 1 - view.rows), 0)
        for row in range(min(before, view.rows), max(before, view.rows)):
            self._cells[row * view.cols : (row + 1) * view.cols] = bytes((_UNKNOWN,)) * view.cols
            self._put(TOP + row, " " * (row >= view.rows))  # Either differs from what was put.

    def _cell(self, board: Board, slot: int, out: list[str]) -> None:
        if slot < 0:
            return
        view = self.viewport
        index = view.index_of(slot)
        tile = text.tile_at(board, index)
        shown = tile | (_CURSOR if index == board.cursor else 0)
        if self._cells[slot] == shown:
            return
        self._cells[slot] = shown
        glyph = _GLYPHS[tile] + ("<" if shown & _CURSOR else " ")
        place = f"{TOP + slot // view.cols};{2 + slot % view.cols * 2}"
        out.append(f"\x1b[{place}H\x1b[0;{'1;7' if shown & _CURSOR else _STYLES[tile]}m{glyph}")
