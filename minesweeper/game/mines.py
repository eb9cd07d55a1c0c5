"""Chooses where the mines go."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.game.rng import Random
    from minesweeper.grid import Grid


def spared_cells(grid: Grid, first: int, count: int) -> list[int]:
    """The first reveal and its neighbours, or that cell alone on a board too full for them."""
    block = sorted([first] + [first + step for step in grid.steps(first)])
    return block if count <= grid.size - len(block) else [first]


def scatter(
    size: int, count: int, spared: list[int], rng: Random, mines: set[int]
) -> Iterator[None]:
    """Add `count` cells outside `spared` to `mines`, with every choice equally likely."""
    choices = size - len(spared)
    # A spared cell lends its number to one of the cells beyond the last choice.
    beyond = [index for index in range(choices, size) if index not in spared]
    stand_in = {index: beyond.pop() for index in spared if index < choices}
    for last in range(choices - count, choices):  # Floyd's sampling: one draw a mine.
        choice = rng.below(last + 1)
        index = stand_in.get(choice, choice)
        mines.add(stand_in.get(last, last) if index in mines else index)
        if not last & 15:
            yield
