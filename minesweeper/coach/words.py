"""Every sentence that the coach says. Each is written whole, and none is edited afterwards."""

from __future__ import annotations

from micropython import const

from minesweeper.coach import POINTERS, Advice, percent
from minesweeper.coach import proof as kinds
from minesweeper.coach.proof import BOARD, Proof
from minesweeper.logic import FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.coach.proof import Step
    from minesweeper.logic import Hint, Position, Verdict

_UNDECIDED = "This position is too big to work out."
_LONGEST = const(115)  # Characters in a note.
_PLACE = const(25)  # Characters' worth of room for the strip of keys under a note.
_MOST_NAMED = const(4)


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
        advice.text = _on_safe(flagged, buttons) + " The first cell that you open is never a mine."
    elif hint.kind != "mine" and cell in told:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " No other cell is proved safe yet."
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
        reason = _tell(proof, steps[0], name, True)
        if len(opening) + len(reason) < room:
            steps[0].text = f"{opening} {reason}"
            steps[0].gives_reason = not steps[0].uses_count
            return steps[0]
    advice = proof.mark_cell(Advice(opening))
    if room:
        advice.text += " " + _summary(proof)
        advice.uses_count = BOARD in proof.clues
        advice.clues = [] if advice.uses_count else proof.clues
    for step in steps:
        step.text = _tell(proof, step, name, step is steps[0] and len(proof.clues) > 1)
        if step.safes:
            step.text += " Ticks are safe."
        advice.steps.append(step)
    return advice


def on_opening(position: Position, verdict: Verdict) -> Advice:
    """A proved cell's proof; or a guess's odds, beside the safe or the safest cell."""
    hint, risk = verdict.hint, verdict.risk
    guess = "That was a guess."
    if risk is not None:
        guess = f"That was a guess, with a {percent(risk)} risk."
    if verdict.kind in ("mine", "safe"):
        advice = on_hint(position, hint, ())
    elif verdict.toss_up and (hint.risk is None or hint.risk < 0.5):
        advice = Advice("That was a 50/50 guess: no number could ever have settled it.")
    elif verdict.kind == "needless guess":
        advice = on_proof(Proof(position, hint), guess + " The ticked cell was safe.", 0)
    elif risk is None or hint.risk is None:
        advice = Advice(_UNDECIDED)
    elif percent(risk) == percent(hint.risk):
        advice = Advice(guess + " You had to guess, and no cell was safer.")
    else:
        advice = Advice(f"{guess} The striped cell was the safest, at {percent(hint.risk)}.")
        advice.safest.append(position.grid.index(*hint.cell))
    advice.cell = None
    return advice


def on_flagging(position: Position, verdict: Verdict) -> Advice:
    """A proved cell's proof, or why a cell that is not proved should have no flag."""
    if verdict.kind in ("mine", "safe"):
        return on_opening(position, verdict)
    if verdict.risk is None:
        return Advice(_UNDECIDED)
    return Advice(f"Nothing proves a mine there: the chance of one is {percent(verdict.risk)}.")


def _press(button: str) -> str:
    """The verb for using a button on a cell."""
    return button if button in POINTERS else f"Press {button} on"


def _on_safe(flagged: bool, buttons: Sequence[str]) -> str:
    if not buttons:
        return "The ticked cell is safe."
    if flagged:
        return f"{_press(buttons[1])} the tick to unflag it: your flag was wrong."
    return f"{_press(buttons[0])} the tick: it is safe."


def _on_mine(is_past: bool, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    if is_past:
        return "That cell was a sure mine."
    if flagged:
        return "That flag is right."
    if not buttons:
        return "The marked cell is a mine."
    if buttons[1] == "FLAG":  # This button's name already says what it does.
        text = "That is a mine! {} it." if told else "{} the marked mine."
    else:
        text = "That is a mine! {} it to flag it." if told else "{} the marked mine to flag it."
    return text.format(_press(buttons[1]))


def _on_guess(hint: Hint, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    press = _press(buttons[flagged]) if buttons else "Try"
    unflags = flagged and buttons
    if hint.risk is None and not told:
        if unflags:
            return f"{press} the striped cell to unflag it, as a guess. {_UNDECIDED}"
        return f"{press} the striped cell, as a guess. {_UNDECIDED}"
    text = f"{press} the striped cell to unflag it." if unflags else f"{press} the striped cell."
    if hint.risk is None or told:
        return text + " Nothing is proved safe, and no better guess is known."
    risk = percent(hint.risk)
    return f"{text} No cell is surely safe. This one has the least risk of a mine: {risk}."


def _on_leaning(proof: Proof, button: str) -> Advice | None:
    """If a proof leans on cells that the player has not dealt with, a page on how to ask why."""
    page = proof.mark_cell(Advice())
    if mines := [cell for cell in proof.mines if proof.position.cells[cell] != FLAG]:
        page.text = "Other numbers prove each marked mine."
        page.text += f" {_press(button)} a mine to see how: it will not go off."
        page.mines += mines
    elif proof.safes:
        page.text = "Other numbers prove each ticked cell safe. Ask for a hint on one to see how."
        page.safes = proof.safes
    return page if page.text else None


def _remind(last: Advice, button: str, flagged: bool) -> None:
    """Say again what to press, on a proof's last page, if that has room and names one cell."""
    assert isinstance(last, kinds.Step)
    names_several = last.kind == kinds.REST_ARE_MINES and last.count > 1
    if len(last.text) < _LONGEST - _PLACE and not names_several:
        last.text += (" {} it to unflag it." if flagged else " {} it.").format(_press(button))


def _summary(proof: Proof) -> str:
    if BOARD in proof.clues:
        return "The count of mines proves it."
    numbers = [str(proof.number(clue)) for clue in sorted(proof.clues)]
    if len(numbers) == 1:
        return f"The boxed {numbers[0]} proves it."
    if len(numbers) > _MOST_NAMED:
        return "The boxed numbers prove it."
    return f"The boxed {', '.join(numbers[:-1])} and {numbers[-1]} prove it."


def _mines(count: int) -> str:
    return "1 mine" if count == 1 else f"{count} mines"


def _tell(proof: Proof, step: Step, name: str, leads: bool) -> str:
    """A step's words. A step `leads` if it is the first of several, or on the opening's page."""
    number, count = proof.number(step.clue), step.count
    if step.kind >= kinds.WOULD_FILL and step.kind != kinds.MINES_LEFT:
        return _tell_supposed(proof, step, name, leads)
    return _sentence(step, proof.position.is_past, leads).format(
        clue=f"This other {number}" if step.is_another else f"The boxed {number}",
        mines=_mines(number) + _known(step, number),
        count=count,
        amount=_mines(count),
        cells="1 covered cell" if count == 1 else f"{count} covered cells",
    )


def _sentence(step: Step, is_past: bool, leads: bool) -> str:
    kind, board = step.kind, step.clue == BOARD
    if kind == kinds.HAS_ALL and leads:  # The opening has said that the cell is safe.
        return "The board has only {mines}." if board else "{clue} touches only {mines}."
    if kind == kinds.HAS_ALL and board:
        return "The board has only {mines}, so the tick is safe."
    if kind == kinds.HAS_ALL:
        return "{clue} touches only {mines}, so the tick is safe."
    if kind == kinds.JUST_FITS and board and is_past:
        return "The board has {mines}, and had only {cells} left."
    if kind == kinds.JUST_FITS and board:
        return "The board has {mines}, and has only {cells} left."
    if kind == kinds.JUST_FITS and is_past:
        return "{clue} touches {mines}, and had only {cells} left."
    if kind == kinds.JUST_FITS:
        return "{clue} touches {mines}, and has only {cells} left."
    if kind == kinds.AT_MOST:
        return "{clue} touches only {mines}, so the striped cells hold at most {count}."
    if kind == kinds.EXACTLY:
        return "{clue} touches {mines}, so the striped cells hold {amount}."
    if kind == kinds.LITTLE_ROOM:
        return "{clue} touches {mines}. The stripes have room for only {count}."
    if kind == kinds.AT_LEAST:
        return "So its other cells, now striped, hold at least {amount}."
    if kind == kinds.MINES_LEFT:
        return "The board has {mines}, which leaves {amount}."
    if board and step.count == 1:
        return "The board has {mines}, so its last cell is a mine."
    if board:
        return "The board has {mines}, so its last {count} cells are mines."
    if step.count == 1:
        return "{clue} touches {mines}, so its last cell is a mine."
    return "{clue} touches {mines}, so its last {count} cells are mines."


def _known(step: Step, number: int) -> str:
    """What is known of a clue's mines, such as " (2 flagged, 1 marked)"."""
    parts = []
    if step.flagged:
        parts.append("already flagged" if step.flagged == number else f"{step.flagged} flagged")
    if step.marked:
        parts.append("already marked" if step.marked == number else f"{step.marked} marked")
    if step.kind == kinds.REST_ARE_MINES:
        parts.append(f"at most {step.striped_mines} in the stripes")
    elif count := step.striped_mines:
        parts.append("in the stripes" if count == number else f"{count} in the stripes")
    return f" ({', '.join(parts)})" if parts else ""


def _tell_supposed(proof: Proof, step: Step, name: str, is_first: bool) -> str:
    kind, number = step.kind, proof.number(step.clue)
    if kind == kinds.EVERY_WAY and proof.is_mine:
        text = "Every way to place {amount} that fits all the boxed numbers puts one in {cell}."
    elif kind == kinds.EVERY_WAY:
        text = "Every way to place {amount} that fits all the boxed numbers leaves {cell} safe."
    elif kind == kinds.WOULD_FILL and is_first:
        text = "If {cell} were {what}, {clue} would need a mine in each striped cell."
    elif kind == kinds.WOULD_FILL:
        text = "Then {clue} would need a mine in each striped cell."
    elif kind == kinds.WOULD_CLEAR and is_first:
        text = "If {cell} were {what}, {clue} would have its {mines}, so the stripes would be safe."
    elif kind == kinds.WOULD_CLEAR:
        text = "Then {clue} would have its {mines}, so the stripes would be safe."
    elif kind == kinds.TOO_MANY:  # A first step is never wrong, or one number would be the proof.
        text = "Then with mines in the stripes, {clue} would have {count}: too many."
    else:
        text = "Then with the stripes safe, {clue} could have only {amount}: too few."
    if kind in (kinds.TOO_MANY, kinds.TOO_FEW):
        text += " So the cell is a mine." if proof.is_mine else " So the tick is safe."
    cell = "the cell you hit" if proof.position.is_past else name or "the cursor's cell"
    clue = f"this other {number}" if step.is_another else f"the boxed {number}"
    return text.format(
        cell=cell if proof.is_mine else "the tick",
        what="safe" if proof.is_mine else "a mine",
        clue="the board" if step.clue == BOARD else clue,
        mines=_mines(number),
        count=step.count,
        amount="mines" if kind == kinds.EVERY_WAY and not step.uses_count else _mines(step.count),
    )
