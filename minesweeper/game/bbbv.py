"""3BV: the fewest reveals that clear a board without chording."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, MINE, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.grid import Grid


def count_bbbv(grid: Grid, cells: bytearray, safe: int, only_covered: bool) -> Iterator[int]:
    """Yield a falling estimate after each slice of work; the last one is exact.

    `safe` is the number of safe cells to count: all of them, or those still covered. `cells` must
    be a copy, as each cell that a flood reaches is marked as a mine, so that it counts only once.
    """
    reveals = safe
    done = MINE | REVEALED if only_covered else MINE
    blanks = 0
    for start in range(grid.size):
        if cells[start] & (COUNT | done):
            continue
        cells[start] |= MINE
        edge = [start]
        while edge:
            index = edge.pop(0)  # Breadth first, which keeps this list short.
            for step in grid.steps(index):
                near = index + step
                if not cells[near] & done:
                    cells[near] |= MINE
                    reveals -= 1
                    if not cells[near] & COUNT:
                        edge.append(near)
            blanks += 1
            if blanks % 24 == 0:
                yield reveals
    yield reveals
