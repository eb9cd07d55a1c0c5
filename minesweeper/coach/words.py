"""What the coach says to do, and its verdicts. Each sentence is written whole."""

from __future__ import annotations

from micropython import const

from minesweeper.coach import Advice, percent
from minesweeper.coach import proof as kinds
from minesweeper.coach.proof import BOARD, Proof
from minesweeper.coach.reasons import summary, tell
from minesweeper.language import N_, _
from minesweeper.logic import FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.logic import Hint, Position, Verdict

_UNDECIDED = N_("This position is too big to work out.")
_LONGEST = const(115)  # Characters in a note.
_PLACE = const(25)  # Characters' worth of room for the strip of keys under a note.


def on_hint(
    position: Position, hint: Hint, told: Sequence[int], buttons: Sequence[str] = (), name: str = ""
) -> Advice:
    """What to press, and why. For a cell already `told`, it says that nothing else is known.

    Without the rig's `buttons`, it only says what the cell is. Where there is no cursor to show
    the cell, give its `name`.
    """
    cell = position.grid.index(*hint.cell)
    flagged, advice = position.cells[cell] == FLAG, Advice()
    if hint.kind == "guess":
        advice.safest.append(cell)
        advice.text = _on_guess(hint, cell in told, flagged, buttons)
    elif not position.is_dealt:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " "
        advice.text += _("The first cell that you open is never a mine.")
    elif hint.kind != "mine" and cell in told:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " " + _("No other cell is proved safe yet.")
    else:
        proof = Proof(position, hint)
        last = _on_leaning(proof, buttons[0]) if buttons else None
        if proof.is_mine:
            opening = _on_mine(position.is_past, cell in told, flagged, buttons)
        else:
            opening = _on_safe(flagged, buttons)
        advice = on_proof(proof, opening, _LONGEST - _PLACE * bool(last), name)
        if last:
            advice.steps.append(last)
        elif buttons and advice.steps and not (proof.is_mine and flagged):
            _remind(advice.steps[-1], buttons[proof.is_mine or flagged], flagged)
    advice.cell = cell
    return advice


def on_proof(proof: Proof, opening: str, room: int, name: str = "") -> Advice:
    """The `opening`, and then why: on the same page, if that has `room` for the characters."""
    steps = proof.steps()
    if len(proof.clues) == 1 and not steps[0].safes:
        reason = tell(proof, steps[0], name, True)
        if len(opening) + len(reason) < room:
            steps[0].text = f"{opening} {reason}"
            steps[0].gives_reason = not steps[0].uses_count
            return steps[0]
    advice = proof.mark_cell(Advice(opening))
    if room:
        advice.text += " " + summary(proof)
        advice.uses_count = BOARD in proof.clues
        advice.clues = [] if advice.uses_count else proof.clues
    for step in steps:
        step.text = tell(proof, step, name, step is steps[0] and len(proof.clues) > 1)
        if step.safes:
            step.text += " " + _("Ticks are safe.")
        advice.steps.append(step)
    return advice


def on_opening(position: Position, verdict: Verdict) -> Advice:
    """A proved cell's proof; or a guess's odds, beside the safe or the safest cell."""
    hint, risk = verdict.hint, verdict.risk
    guess = _("That was a guess.")
    if risk is not None:
        guess = _("That was a guess, with {0} risk.").format(percent(risk))
    if verdict.kind in ("mine", "safe"):
        advice = on_hint(position, hint, ())
    elif verdict.toss_up and (hint.risk is None or hint.risk < 0.5):
        advice = Advice(_("That was a 50/50 guess: no number could ever have settled it."))
    elif verdict.kind == "needless guess":
        advice = on_proof(Proof(position, hint), guess + " " + _("The ticked cell was safe."), 0)
    elif risk is None or hint.risk is None:
        advice = Advice(_(_UNDECIDED))
    elif percent(risk) == percent(hint.risk):
        advice = Advice(guess + " " + _("You had to guess, and no cell was safer."))
    else:
        safest = _("The striped cell was the safest, at {0}.").format(percent(hint.risk))
        advice = Advice(guess + " " + safest)
        advice.safest.append(position.grid.index(*hint.cell))
    advice.cell = None
    return advice


def on_flagging(position: Position, verdict: Verdict) -> Advice:
    """A proved cell's proof, or why a cell that is not proved should have no flag."""
    if verdict.kind in ("mine", "safe"):
        return on_opening(position, verdict)
    if verdict.risk is None:
        return Advice(_(_UNDECIDED))
    text = _("Nothing proves a mine there: the chance of one is {0}.")
    return Advice(text.format(percent(verdict.risk)))


def _press(button: str, pressing: str, pointing: str) -> str:
    """One sentence is for a button. The other is for a finger or a mouse, where names are verbs."""
    points = button in (_("Tap"), _("Hold"), _("Click"), _("Right click"))
    return (pointing if points else pressing).format(button)


def _on_safe(flagged: bool, buttons: Sequence[str]) -> str:
    if not buttons:
        return _("The ticked cell is safe.")
    if flagged:
        return _press(
            buttons[1],
            _("Press {0} on the tick to unflag it: your flag was wrong."),
            # Translators: Where a sentence starts so, {0} is Tap, Hold, Click or Right click.
            _("{0} the tick to unflag it: your flag was wrong."),
        )
    return _press(
        buttons[0], _("Press {0} on the tick: it is safe."), _("{0} the tick: it is safe.")
    )


def _on_mine(is_past: bool, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    if is_past:
        return _("That cell was a sure mine.")
    if flagged:
        return _("That flag is right.")
    if not buttons:
        return _("The marked cell is a mine.")
    if told:
        return _("That is a mine!") + " " + _on_flagging_it(buttons[1])
    if buttons[1] == "FLAG":  # This button's name already says what it does.
        return _("Press FLAG on the marked mine.")
    return _press(
        buttons[1],
        _("Press {0} on the marked mine to flag it."),
        _("{0} the marked mine to flag it."),
    )


def _on_flagging_it(button: str) -> str:
    if button == "FLAG":
        return _("Press {0} on it.").format(button)
    return _press(button, _("Press {0} on it to flag it."), _("{0} it to flag it."))


def _on_guess(hint: Hint, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    if hint.risk is None and not told:
        return _on_blind_guess(flagged, buttons) + " " + _(_UNDECIDED)
    if not buttons:
        text = _("Try the striped cell.")
    elif flagged:
        text = _press(
            buttons[1],
            _("Press {0} on the striped cell to unflag it."),
            _("{0} the striped cell to unflag it."),
        )
    else:
        text = _press(buttons[0], _("Press {0} on the striped cell."), _("{0} the striped cell."))
    if hint.risk is None or told:
        return text + " " + _("Nothing is proved safe, and no better guess is known.")
    reason = _("No cell is surely safe. This one has the least risk of a mine: {0}.")
    return text + " " + reason.format(percent(hint.risk))


def _on_blind_guess(flagged: bool, buttons: Sequence[str]) -> str:
    if not buttons:
        return _("Try the striped cell, as a guess.")
    if flagged:
        return _press(
            buttons[1],
            _("Press {0} on the striped cell to unflag it, as a guess."),
            _("{0} the striped cell to unflag it, as a guess."),
        )
    return _press(
        buttons[0],
        _("Press {0} on the striped cell, as a guess."),
        _("{0} the striped cell, as a guess."),
    )


def _on_leaning(proof: Proof, button: str) -> Advice | None:
    """If a proof leans on cells that the player has not dealt with, a page on how to ask why."""
    page = proof.mark_cell(Advice())
    if mines := [cell for cell in proof.mines if proof.position.cells[cell] != FLAG]:
        page.text = _("Other numbers prove each marked mine.") + " "
        page.text += _press(
            button,
            _("Press {0} on a mine to see how: it will not go off."),
            _("{0} a mine to see how: it will not go off."),
        )
        page.mines += mines
    elif proof.safes:
        page.text = _(
            "Other numbers prove each ticked cell safe. Ask for a hint on one to see how."
        )
        page.safes = proof.safes
    return page if page.text else None


def _remind(last: Advice, button: str, flagged: bool) -> None:
    """Say again what to press, on a proof's last page, if that has room and names one cell."""
    assert isinstance(last, kinds.Step)
    if len(last.text) >= _LONGEST - _PLACE or last.kind == kinds.REST_ARE_MINES and last.count > 1:
        return
    if flagged:
        text = _press(button, _("Press {0} on it to unflag it."), _("{0} it to unflag it."))
    else:
        text = _press(button, _("Press {0} on it."), _("{0} it."))
    last.text += " " + text
