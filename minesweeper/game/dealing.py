"""Chooses where a game's mines lie, from its seed and its first reveal."""

from __future__ import annotations

from minesweeper.game.no_guess import Dealer
from minesweeper.game.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from minesweeper.game.rng import Random
    from minesweeper.game.rules import Game
    from minesweeper.grid import Grid


def choose_mines(game: Game, first: int, mines: set[int]) -> Generator[None, None, bool]:
    """Fill `mines`, in steps. False if the game wants no guesses and no such board was found."""
    rng = Random(game.seed)
    spared = spared_cells(game.grid, first, game.mines)
    if game.logic == "tricky" and game.planted:
        from minesweeper.game.planting import deal_planted

        return (yield from deal_planted(game, first, mines, spared, rng))
    if game.logic != "standard":
        from minesweeper.game.grades import deal_graded

        return (yield from deal_graded(game, first, mines, spared, rng))
    yield from scatter(game.grid.size, game.mines, spared, rng, mines)
    if not game.no_guess:
        return True
    dealer = Dealer(game.grid, mines, spared, rng)
    yield
    yield from dealer.deal(first)
    return dealer.solved


def refusal(game: Game) -> str:
    """Why `choose_mines` found no board."""
    if game.logic == "standard":
        return f"{game.mines} mines are too dense here for a no-guess board"
    return f"no {game.logic} board of {game.cols}x{game.rows} with {game.mines} mines was found"


def spared_cells(grid: Grid, first: int, count: int) -> list[int]:
    """The first reveal and its neighbours, or that cell alone on a board too full for them."""
    block = sorted([first] + [first + step for step in grid.steps(first)])
    return block if count <= grid.size - len(block) else [first]


def scatter(
    size: int, count: int, spared: list[int], rng: Random, mines: set[int]
) -> Iterator[None]:
    """Add `count` cells outside `spared` to `mines`, with every choice equally likely."""
    choices = size - len(spared)
    # A draw that lands on a spared cell takes one of the cells beyond the last choice instead.
    beyond = [index for index in range(choices, size) if index not in spared]
    stand_in = {index: beyond.pop() for index in spared if index < choices}
    for last in range(choices - count, choices):  # Floyd's sampling: one draw a mine.
        choice = rng.below(last + 1)
        index = stand_in.get(choice, choice)
        mines.add(stand_in.get(last, last) if index in mines else index)
        if not last & 15:
            yield
