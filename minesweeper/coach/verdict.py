"""Puts a loss into words."""

from __future__ import annotations

from minesweeper.coach.advice import UNDECIDED, Advice, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.game.hints import Hint


def on_loss(game: Game, best: Hint, risk: float | None) -> Advice:
    """The verdict on a fatal move that had this `risk`, where `best` could have been played."""
    if best.kind != "guess":
        advice = Advice("Avoidable: a safe cell is marked")
        advice.safe = game.grid.index(*best.cell)
        return advice
    if risk is None:
        return Advice(UNDECIDED)
    if risk == 1:
        return Advice("Avoidable: that had to be a mine")
    return Advice(f"A forced guess, at {percent(risk)} risk")
