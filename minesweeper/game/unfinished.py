"""Finds the numbers that a player has yet to deal with. It tells nothing that is not in sight."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game.rules import Game


def next_unfinished(game: Game, start: int, visited: list[int]) -> int:
    """The nearest number beside a covered cell with no flag, or `start` if there is no other.

    It adds `start` to those `visited`, and passes them over until there are no others.
    """
    visited.append(start)
    found = _nearest(game, start, visited)
    if found is None:
        del visited[:-1]
        found = _nearest(game, start, visited)
    return start if found is None else found


def _nearest(game: Game, start: int, visited: list[int]) -> int | None:
    """Ring by ring, so that a near one is found at once."""
    cells, cols = game.cells, game.cols
    row, col = divmod(start, cols)
    for reach in range(1, max(game.rows, cols)):
        for down in range(max(0, row - reach), min(game.rows, row + reach + 1)):
            stride = 1 if abs(down - row) == reach else 2 * reach
            for across in range(col - reach, col + reach + 1, stride):
                cell = down * cols + across
                if not (0 <= across < cols and cells[cell] & REVEALED and cells[cell] & COUNT):
                    continue
                for step in () if cell in visited else game.grid.steps(cell):
                    if not cells[cell + step] & (REVEALED | FLAGGED):
                        return cell
    return None
