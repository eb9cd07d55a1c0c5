"""The part of a board that fits on a screen."""

from __future__ import annotations

from minesweeper.scene import CLUE, GHOST, SAFE, SAFEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board


class Viewport:
    """A window on a board, which may be `turned` a quarter clockwise.

    Rows and columns here are the screen's. A slot is a place in the window, row by row.
    """

    beyond = (0, 0)  # The rows and columns by which it may pass the board's end, under a note.

    def __init__(self, board: Board, max_rows: int, max_cols: int, turned: bool = False) -> None:
        self.turned = turned
        self.all_rows = board.cols if turned else board.rows
        self.all_cols = board.rows if turned else board.cols
        self.rows = min(self.all_rows, max_rows)
        self.cols = min(self.all_cols, max_cols)
        self.cursor = self.focus = board.cursor  # The focus is the cell that matters most now.
        self._marks: object = None
        self.top, self.left = self._place_of(board.cursor)
        self.pan(-(self.rows // 2), -(self.cols // 2))
        last: Viewport | None = board.viewport  # type: ignore[assignment]
        if last and (last.rows, last.cols, last.turned) == (self.rows, self.cols, turned):
            self.top, self.left, self._marks = last.top, last.left, last._marks
            self.cursor, self.focus = last.cursor, last.focus
            self.pan(0, 0)
        self.follow(board)

    def suits(self, board: Board) -> bool:
        """Whether `board` is the size that this was made for."""
        rows = board.cols if self.turned else board.rows
        return rows == self.all_rows and len(board.cells) == rows * self.all_cols

    def follow(self, board: Board) -> bool:
        """Scroll to a cursor that has moved, or to new advice. True if the window moved."""
        top, left, board.viewport = self.top, self.left, self
        if board.cursor != self.cursor:
            self.cursor = self.focus = board.cursor
            self._reach(board.cursor, 1)
        if board.marks is not self._marks:
            self._marks, self.focus = board.marks, board.cursor
            for cell, mark in board.marks.items():
                if mark == CLUE:  # With its neighbours, unless the marks need the room.
                    self._reach(cell, 1)
            for cell, mark in board.marks.items():
                if mark != GHOST or not board.counting:  # A count's ghosts may be anywhere.
                    self._reach(cell, 0)
                if mark in (SAFE, SAFEST):
                    self.focus = cell
            if board.note:  # The focus last, in case they do not all fit.
                self._reach(board.cursor, 0)
                self._reach(self.focus, 0)
        return top != self.top or left != self.left

    def pan(self, rows: int, cols: int) -> None:
        """Move the window, as far as the board goes."""
        self.top = max(0, min(self.top + rows, self.all_rows - self.rows + self.beyond[0]))
        self.left = max(0, min(self.left + cols, self.all_cols - self.cols + self.beyond[1]))

    def index_of(self, slot: int) -> int:
        """The cell in a slot, or if that is past the board's end, the nearest."""
        row, col = self.top + slot // self.cols, self.left + slot % self.cols
        if row >= self.all_rows or col >= self.all_cols:
            row, col = min(row, self.all_rows - 1), min(col, self.all_cols - 1)
        if self.turned:
            return (self.all_cols - 1 - col) * self.all_rows + row
        return row * self.all_cols + col

    def slot_of(self, index: int) -> int:
        """The slot of a cell, or -1 if it is out of view."""
        row, col = self._place_of(index)
        row, col = row - self.top, col - self.left
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else -1

    def _place_of(self, index: int) -> tuple[int, int]:
        if self.turned:
            return index % self.all_rows, self.all_cols - 1 - index // self.all_rows
        return divmod(index, self.all_cols)

    def _reach(self, index: int, margin: int) -> None:
        """Scroll no more than it takes to show a cell, and `margin` cells round it."""
        row, col = self._place_of(index)
        self.top = max(row + margin + 1 - self.rows, min(self.top, row - margin))
        self.left = max(col + margin + 1 - self.cols, min(self.left, col - margin))
        self.pan(0, 0)
