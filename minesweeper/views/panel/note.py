"""Draws a board's note, on paper that keeps clear of the cells that it mentions."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.clock import since
from minesweeper.report import wrap, wrap_keys
from minesweeper.views.panel.look import rewrite
from minesweeper.views.panel.note_paper import first_page, pieces
from minesweeper.views.panel.note_place import measure, place, wanted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.scene import Board
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.panel.look import Area

# A page stays for this long, plus a time for each letter, which gives 110 words a minute.
_GLANCE_MS = const(1200)
_LETTER_MS = const(75)


class Note:
    """A note is drawn and erased in small pieces, so that input never waits long."""

    def __init__(self, layer: BoardLayer) -> None:
        self._layer = layer
        self._group = displayio.Group(scale=layer.look.scale)
        layer.group.append(self._group)
        # `_origin` is the field's usual corner, and `_corner` is where the note wants it.
        self._origin = self._corner = (layer.field.x, layer.field.y)
        self._text = self._keys = self._rest = ""  # `_rest` is for the pages still to come.
        self._late_keys: list[str] = []  # With no room under the words, they take a turn after.
        self._marks: object = None
        # `_ms` is how long this page stays, or 0 if the whole text fits on it.
        self._cursor = self._shown_at = self._ms = 0
        self._columns = self._lines = 0  # Of the paper, with its strip.
        self._drawn: object = None  # The paper that is up: its area, and its counts of lines.
        self.area: Area | None = None
        self.drawing: Iterator[None] | None = None

    def covers(self, x: int, y: int) -> bool:
        """Whether the note covers a point."""
        left, top, width, height = self.area or (0, 0, 0, 0)
        return 0 <= x - left < width and 0 <= y - top < height

    def hides(self, cell: int) -> bool:
        """Whether the note hides a cell."""
        layer, view = self._layer, self._layer.viewport
        row, col = divmod(view.slot_of(cell), view.cols)
        x, y = layer.field.x + col * layer.size, layer.field.y + row * layer.size
        return row >= 0 and self.covers(x + layer.size // 2, y + layer.size // 2)

    def close(self) -> None:
        """Hide the note until its text changes."""
        self.area, self._corner, self._ms = None, self._origin, 0
        self._layer.viewport.beyond = (0, 0)
        self._scroll(self._layer.viewport.index_of(0), 0, 0)
        self.drawing = self._redrawing([], [])

    def update(self, board: Board, now: int) -> bool:
        """Draw a little. False if the note is up to date."""
        moved, self._cursor = board.cursor != self._cursor, board.cursor
        if board.job and not board.note:
            pass  # Keep the note up: new text may be coming, and a second tap must not hit a cell.
        elif (
            board.note != self._text
            or board.keys != self._keys
            or board.marks is not self._marks
            or (moved and self.hides(board.cursor))
        ):
            self._lay_out(board, now)
        elif self._ms and since(self._shown_at, now) >= self._ms:
            self._turn(now)
        if self.drawing is None:
            return False
        # Draw it all now if a job may stall the loop to load code, or take the picture's memory.
        at_once = board.job and not board.blocking
        for _ in self.drawing:
            if not at_once:
                return True
        self.drawing = None
        return True

    def _lay_out(self, board: Board, now: int) -> None:
        layer, view = self._layer, self._layer.viewport
        keep, corner = self._can_show(board), view.index_of(0)
        self._text, self._keys = board.note, board.keys
        self._marks, self._rest, self._late_keys = board.marks, "", []
        if not board.note:
            self.close()
            return
        if not keep:
            view.beyond = (0, 0)
            view.pan(0, 0)
            self.area, self._corner, view.beyond, (rows, cols) = place(layer, board, self._origin)
            self._scroll(corner, rows, cols)
            self._columns, most = measure(layer.look, self.area)
            self._lines = min(most, self._lines_for(board))
        self._turn(now)

    def _can_show(self, board: Board) -> bool:
        """Whether the new text can reuse the old paper. Only advice may leave lines spare."""
        if not self.area or any(self.hides(cell) for cell in wanted(board)[0]):
            return False
        needed = self._lines_for(board)
        return needed == self._lines or (needed < self._lines and bool(board.marks))

    def _lines_for(self, board: Board) -> int:
        return len(wrap(board.note, self._columns) + wrap_keys(board.keys, self._columns))

    def _scroll(self, corner: int, rows: int, cols: int) -> None:
        view = self._layer.viewport
        view.pan(rows, cols)
        if view.index_of(0) != corner:
            self._layer.scrolled()

    def _turn(self, now: int) -> None:
        """Show the next page, or the first again after the last. Only the last has the keys."""
        columns, most = self._columns, self._lines
        text = self._rest or self._text
        keys = wrap_keys(self._keys, columns)
        lines: list[str] = []
        if self._late_keys:
            keys, self._late_keys = self._late_keys[:most], self._late_keys[most:]
            text = " ".join(keys)
        else:
            lines, self._rest = first_page(text, columns, most)
            if not self._rest and len(keys) >= most:
                keys, self._late_keys = [], keys
            elif not self._rest and len(lines) + len(keys) > most:
                lines, self._rest = first_page(text, columns, len(lines) - 1)
        self._shown_at, whole = now, text == self._text and not (self._rest or self._late_keys)
        self._ms = 0 if whole else _GLANCE_MS + _LETTER_MS * (len(text) - len(self._rest))
        keys = [] if self._rest else keys
        spare = most - len(keys) - len(lines)
        self.drawing = self._redrawing([""] * (spare // 2) + lines + [""] * -(-spare // 2), keys)

    def _redrawing(self, lines: list[str], keys: list[str]) -> Iterator[None]:
        """On the same paper, only the letters that differ are sent."""
        layer, group = self._layer, self._group
        if self._drawn != (self.area, len(lines), len(keys)) or not self.area:
            self._drawn = None
            while len(group):
                group.pop()
                layer.refresh()
                yield
        if self._corner != (layer.field.x, layer.field.y):
            layer.field.x, layer.field.y = self._corner
            layer.refresh()
        if not self.area:
            return
        self._drawn = (self.area, len(lines), len(keys))
        for number, piece in enumerate(pieces(layer.look, self.area, lines, keys)):
            if number == len(group):
                group.append(piece)
            else:
                rewrite(group, number, piece)
            layer.refresh()
            yield
