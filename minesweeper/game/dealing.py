"""From a game's seed and its first reveal to the places of its mines."""

from __future__ import annotations

from minesweeper.game.mines import scatter, spared_cells
from minesweeper.game.no_guess import Dealer
from minesweeper.game.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.game.rules import Game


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
