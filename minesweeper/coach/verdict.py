"""Puts the verdict on opening a cell into words. It says what was so, and lays no other blame."""

from __future__ import annotations

from minesweeper.coach.advice import UNDECIDED, Advice, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.game.judging import Verdict


def on_opening(game: Game, verdict: Verdict) -> Advice:
    """A proved cell's proof; or a guess's odds, beside the safe or the safest cell."""
    hint, risk = verdict.hint, verdict.risk
    guess = "That was a guess" + ("" if risk is None else f", with a {percent(risk)} risk")
    if verdict.kind in ("mine", "safe"):
        from minesweeper.coach.telling import on_hint

        advice = on_hint(game, hint, ())
    elif verdict.toss_up and (hint.risk is None or hint.risk < 0.5):
        advice = Advice("That was a 50/50 guess: no number could ever have settled it.", game)
    elif verdict.kind == "needless guess":
        from minesweeper.coach.proof import Proof

        advice = Proof(game, hint).advice(guess + ". The ticked cell was safe.", 0)
    elif risk is None or hint.risk is None:
        advice = Advice(UNDECIDED, game)
    elif percent(risk) == percent(hint.risk):
        advice = Advice(guess + ". You had to guess, and no cell was safer.", game)
    else:
        advice = Advice(f"{guess}. The striped cell was the safest, at {percent(hint.risk)}.", game)
        advice.safest.append(game.grid.index(*hint.cell))
    advice.cell = None
    return advice


def on_flagging(game: Game, verdict: Verdict) -> Advice:
    """Why a cell that is not a proved mine should have no flag."""
    if verdict.kind == "safe":
        return on_opening(game, verdict)
    if verdict.risk is None:
        return Advice(UNDECIDED, game)
    return Advice(
        f"Nothing proves a mine there: the chance of one is {percent(verdict.risk)}.", game
    )
