"""3BV: the fewest reveals that clear a board without chording."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, MINE, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.grid import Grid


def count_bbbv(grid: Grid, cells: bytearray, safe: int, only_covered: bool) -> Iterator[int]:
    """Yield a falling estimate after each slice of work; the last one is exact.

    `safe` is the number of safe cells to count: all of them, or those still covered.
    """
    reveals = safe
    done = REVEALED if only_covered else 0
    flooded = bytearray(grid.size)
    blanks = 0
    for start in range(grid.size):
        if flooded[start] or cells[start] & (MINE | COUNT | done):
            continue
        flooded[start] = 1
        stack = [start]
        while stack:
            index = stack.pop()
            for step in grid.steps(index):
                near = index + step
                if not (flooded[near] or cells[near] & done):
                    flooded[near] = 1
                    reveals -= 1
                    if not cells[near] & COUNT:
                        stack.append(near)
            blanks += 1
            if blanks % 24 == 0:
                yield reveals
    yield reveals
