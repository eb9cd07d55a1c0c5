"""The part of a board that fits on a screen."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.screen import Board


def _scrolled(start: int, cursor: int, shown: int, length: int) -> int:
    """Keep the cursor's neighbours in view too."""
    start = max(cursor + 2 - shown, min(start, cursor - 1))
    return max(0, min(start, length - shown))


class Viewport:
    """A window that follows the cursor. A slot is a place in the window, row by row."""

    def __init__(self, board: Board, max_rows: int, max_cols: int) -> None:
        self.rows = min(board.rows, max_rows)
        self.cols = min(board.cols, max_cols)
        self._board_rows = board.rows
        self._board_cols = board.cols
        self._top = board.cursor // board.cols - self.rows // 2
        self._left = board.cursor % board.cols - self.cols // 2
        self.follow(board.cursor)

    def suits(self, board: Board) -> bool:
        """Whether `board` is the size that this was made for."""
        return board.rows == self._board_rows and board.cols == self._board_cols

    def follow(self, cursor: int) -> bool:
        """Scroll to the cursor. True if the window moved."""
        cols = self._board_cols
        top = _scrolled(self._top, cursor // cols, self.rows, self._board_rows)
        left = _scrolled(self._left, cursor % cols, self.cols, cols)
        moved = top != self._top or left != self._left
        self._top, self._left = top, left
        return moved

    def index_of(self, slot: int) -> int:
        """The cell in a slot."""
        return (self._top + slot // self.cols) * self._board_cols + self._left + slot % self.cols

    def slot_of(self, index: int) -> int:
        """The slot of a cell, or -1 if it is out of view."""
        row = index // self._board_cols - self._top
        col = index % self._board_cols - self._left
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else -1
