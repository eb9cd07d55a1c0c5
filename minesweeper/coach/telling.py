"""Puts a hint into words: first what to do, and then why."""

from __future__ import annotations

from micropython import const

from minesweeper.coach.advice import POINTER_NAMES, UNDECIDED, Advice, percent
from minesweeper.game.cells import FLAGGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

_LONGEST = const(115)  # Characters in a note.
_PLACE = const(25)  # Of those, for such as "(2/3, press H for more)".


def on_hint(game: Game, hint: Hint, told: Sequence[int], buttons: Sequence[str] = ()) -> Advice:
    """What to press, and why; or if the player was `told` that, that there is no more to tell.

    Without the rig's `buttons`, it only says what the cell is.
    """
    cell = game.grid.index(*hint.cell)
    flagged = game.cells[cell] & FLAGGED > 0
    advice = Advice("", game)
    if hint.kind == "guess":
        advice.safest.append(cell)
        advice.text = _on_guess(hint, cell in told, flagged, buttons)
    elif not game.laid:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " The first cell that you open is never a mine."
    elif hint.kind != "mine" and cell in told:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " No other cell is proved safe yet."
    else:
        advice = _on_proof(game, hint, cell in told, flagged, buttons)
    advice.cell = cell
    return advice


def _on_proof(game: Game, hint: Hint, told: bool, flagged: bool, buttons: Sequence[str]) -> Advice:
    from minesweeper.coach.proof import Proof

    proof, is_mine = Proof(game, hint), hint.kind == "mine"
    last = proof.leans(_press(buttons[0], "a mine")) if buttons else None
    opening = _on_mine(game, told, flagged, buttons) if is_mine else _on_safe(flagged, buttons)
    advice = proof.advice(opening, _LONGEST - _PLACE * bool(last))
    if last:
        advice.steps.append(last)
    elif buttons and advice.steps and not (is_mine and flagged):
        _remind(advice.steps[-1], buttons[is_mine or flagged], flagged)
    return advice


def _remind(last: Advice, button: str, flagged: bool) -> None:
    """Say again what to press, on a proof's last page, if that has room and names one cell."""
    if len(last.text) < _LONGEST - _PLACE and not last.text.endswith(" are mines."):
        ending = " to unflag it." if flagged else "."
        last.text += " " + _press(button, "it") + ending


def _press(button: str, target: str) -> str:
    return f"{button} {target}" if button in POINTER_NAMES else f"Press {button} on {target}"


def _on_safe(flagged: bool, buttons: Sequence[str]) -> str:
    if not buttons:
        return "The ticked cell is safe."
    if flagged:
        return _press(buttons[1], "the tick") + " to unflag it: your flag was wrong."
    return _press(buttons[0], "the tick") + ": it is safe."


def _on_mine(game: Game, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    if game.over:
        return "That cell was a sure mine."
    if flagged:
        return "That flag is right."
    if not buttons:
        return "The marked cell is a mine."
    ending = "." if buttons[1] == "FLAG" else " to flag it."
    if told:
        return "That is a mine! " + _press(buttons[1], "it") + ending
    return _press(buttons[1], "the marked mine") + ending


def _on_guess(hint: Hint, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    opening = "Try the striped cell"
    if buttons:
        opening = _press(buttons[flagged], "the striped cell") + " to unflag it" * flagged
    if told:
        return opening + ". Nothing is proved safe, and no better guess is known."
    if hint.risk is None:
        return f"{opening}, as a guess. {UNDECIDED}"
    risk = percent(hint.risk)
    return f"{opening}. No cell is surely safe. This one has the least risk of a mine: {risk}."
