"""Where a jump lands on a board of many rows."""

import pytest
from positions import all_cells, dealt

from minesweeper.game.cells import COUNT, REVEALED
from minesweeper.game.unfinished import next_unfinished


def rings_apart(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


@pytest.mark.parametrize("seed", range(4))
def test_a_jump_from_any_cell_lands_on_the_nearest_unfinished_number(seed):
    game, _ = dealt((9, 9, 10), seed * 23, False)
    covered = [cell for cell in all_cells(game) if not game.cell(*cell) & REVEALED]
    numbers = [cell for cell in all_cells(game) if cell not in covered and game.cell(*cell) & COUNT]
    for start in all_cells(game):
        others = [number for number in numbers if number != start]
        landing = divmod(next_unfinished(game, game.grid.index(*start), []), 9)
        assert landing == min(others, key=lambda number: rings_apart(start, number))
