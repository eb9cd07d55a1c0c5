"""Puts the verdict on opening a cell into words. It says what was so, and lays no other blame."""

from __future__ import annotations

from minesweeper.coach.advice import UNDECIDED, Advice, percent, reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.game.judging import Verdict


def on_opening(game: Game, verdict: Verdict) -> Advice:
    """A proved cell's proof; or a guess's odds, beside the safe or the safest cell."""
    hint, risk = verdict.hint, verdict.risk
    guess = "A guess" if risk is None else f"A guess at {percent(risk)} risk"
    if verdict.kind in ("mine", "safe"):
        advice = Advice(reason(game, hint), game, hint)
    elif verdict.toss_up and (hint.risk is None or hint.risk < 0.5):
        advice = Advice("A 50/50 that nothing could ever resolve", game)
    elif verdict.kind == "needless guess":
        advice = Advice(guess + ", while the ticked cell was safe", game, hint)
    elif risk is None or hint.risk is None:
        advice = Advice(UNDECIDED, game)
    elif percent(risk) == percent(hint.risk):
        advice = Advice(f"A forced guess, at {percent(risk)} risk", game)
    else:
        advice = Advice(f"{guess}. The shaded cell was safest, at {percent(hint.risk)}", game)
        advice.safest.append(game.grid.index(*hint.cell))
    return advice


def on_flagging(game: Game, verdict: Verdict) -> Advice:
    """Why a cell that is not a proved mine should have no flag."""
    if verdict.kind == "safe":
        return on_opening(game, verdict)
    if verdict.risk is None:
        return Advice(UNDECIDED, game)
    return Advice(f"Nothing proves a mine there: its chance is {percent(verdict.risk)}", game)
