"""The usual way to write it: make the whole move, set the tiles, then refresh once.

This runs on a board too, where it is copied beside probe.py.
"""

from __future__ import annotations

from minesweeper.views.panel.board_layer import BoardLayer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def update_all_at_once(layer: Any, board: Any, now: int) -> bool:
    """Stands in for BoardLayer.update."""
    if board.job and board.blocking:
        board.job.advance(lambda: False)
    fresh = board is not layer.board
    busy = fresh or bool(board.changed) or board.cursor != layer._cursor_at
    layer.board = board
    for index in range(len(board.cells)) if fresh else board.changed:
        layer._set_tile(index)
    layer._place_cursor(board.cursor)
    while layer.hud.update(board):
        busy = True
    if busy:
        layer.refresh()
    return busy or bool(layer._update_clues(board) or layer._update_note(board, now))


def install() -> None:
    """Make the game draw that way."""
    BoardLayer.update = update_all_at_once  # type: ignore[method-assign,assignment]
