"""What the FLAG button does in a game."""

from __future__ import annotations

from minesweeper import events
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.board import RunBoard
    from minesweeper.screens.game.hints import HintHelper


def press_flag(board: RunBoard, hints: HintHelper) -> None:
    """Cycle the cursor's cell: flag, question mark, clear. On a number, flag its sure mines."""
    cells, cell, doubts = board.cells, board.cursor, board.run.doubts
    if cells[cell] & REVEALED:
        covered = covered_neighbours(board)
        if len(covered) == cells[cell] & COUNT and board.context.options.is_on("FLAG_CHORD"):
            for mine in covered:
                if not cells[mine] & FLAGGED:
                    doubts.discard(mine)
                    _toggle(board, hints, mine)
    elif cell in doubts:
        doubts.remove(cell)
        board.changed.append(cell)
        if cell in board.marks:  # The hint said that one press flags it.
            _toggle(board, hints, cell)
    else:
        if cells[cell] & FLAGGED and board.context.options.is_on("QUESTION_MARKS"):
            doubts.add(cell)
        _toggle(board, hints, cell)


def covered_neighbours(board: RunBoard) -> list[int]:
    """The covered cells round the cursor, with or without a flag."""
    near = [board.cursor + step for step in board.game.grid.steps(board.cursor)]
    return [cell for cell in near if not board.cells[cell] & REVEALED]


def _toggle(board: RunBoard, hints: HintHelper, cell: int) -> None:
    if not (hints.can_flag() or board.cells[cell] & FLAGGED):
        board.note = _("No flags left")
        return
    board.marks.pop(cell, None)
    for cells in board.run.move("flag", cell):
        board.changed.extend(cells)
    if events.FLAG not in board.context.news:
        board.context.news.append(events.FLAG)
    hints.names_mines = True
