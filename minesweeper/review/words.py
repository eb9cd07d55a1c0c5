"""Puts the verdict on one move of a review into words."""

from __future__ import annotations

from minesweeper.coach.advice import Advice
from minesweeper.coach.verdict import on_flagging, on_opening
from minesweeper.game.cells import FLAGGED, MINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.game.judging import Verdict
    from minesweeper.review import Review


def on_move(review: Review, move: int, game: Game, cell: int, verdict: Verdict) -> Advice:
    """Why the move matters, if it does, and then its proof or its odds."""
    log = review.timeline.log
    if game.state == "ready" and not log.is_flag(move):
        advice = Advice("The first reveal has nothing to go on", game)
    elif log.is_flag(move) and verdict.kind != "mine":
        advice = on_flagging(game, verdict)
    else:
        advice = on_opening(game, verdict)
    advice.cell = cell
    if move == review.fatal:
        advice.text = "Fatal. " + advice.text
    elif log.is_flag(move) and not game.cells[cell] & (MINE | FLAGGED):
        advice.text = "Wrong flag. " + advice.text
    if move == review.longest:
        ms = log.gap_ms(move)
        advice.text = f"Longest think, {ms // 1000}.{ms // 100 % 10} s. {advice.text}"
    return advice
