"""The sentence for each step of a proof. Its blanks take only names, figures and counted nouns."""

from __future__ import annotations

from micropython import const

from minesweeper.coach import proof as kinds
from minesweeper.coach.proof import BOARD
from minesweeper.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.coach.proof import Proof, Step

_MOST_NAMED = const(4)


def summary(proof: Proof) -> str:
    """Which numbers make the proof."""
    if BOARD in proof.clues:
        return _("The count of mines proves it.")
    numbers = [str(proof.number(clue)) for clue in sorted(proof.clues)]
    if len(numbers) == 1:
        return _("The boxed {0} proves it.").format(numbers[0])
    if len(numbers) > _MOST_NAMED:
        return _("The boxed numbers prove it.")
    return _("The boxed {0} and {1} prove it.").format(", ".join(numbers[:-1]), numbers[-1])


def tell(proof: Proof, step: Step, name: str, leads: bool) -> str:
    """A step's words. A step `leads` if it is the first of several, or on the opening's page."""
    if step.kind >= kinds.WOULD_FILL and step.kind != kinds.MINES_LEFT:
        from minesweeper.coach.supposing import tell_supposed

        return tell_supposed(proof, step, name, leads)
    number, count = proof.number(step.clue), step.count
    # Translators: This is the subject of the sentences that start with "{0} touches".
    clue = _("This other {0}") if step.is_another else _("The boxed {0}")
    if step.kind == kinds.JUST_FITS:
        amount = ngettext("{0} covered cell", "{0} covered cells", count).format(count)
    else:
        amount = mines(count)
    if step.clue == BOARD:
        text = _on_board(step, proof.position.is_past, leads)
    else:
        text = _on_number(step, proof.position.is_past, leads)
    return text.format(clue.format(number), mines(number) + _known(step, number), count, amount)


def mines(count: int) -> str:
    """Such as "2 mines", as the object of a verb."""
    return ngettext("{0} mine", "{0} mines", count).format(count)


def _on_number(step: Step, is_past: bool, leads: bool) -> str:
    kind = step.kind
    if kind == kinds.HAS_ALL and leads:  # The opening has said that the cell is safe.
        # Translators: In a proof, {0} is "The boxed 2", {1} is "2 mines (1 flagged)", {2} is a
        # figure, and {3} is "1 mine" or "3 covered cells".
        return _("{0} touches only {1}.")
    if kind == kinds.HAS_ALL:
        return _("{0} touches only {1}, so the tick is safe.")
    if kind == kinds.JUST_FITS and is_past:
        return _("{0} touches {1}, and had only {3} left.")
    if kind == kinds.JUST_FITS:
        return _("{0} touches {1}, and has only {3} left.")
    if kind == kinds.AT_MOST:
        return _("{0} touches only {1}, so the striped cells hold at most {2}.")
    if kind == kinds.EXACTLY:
        return _("{0} touches {1}, so the striped cells hold {3}.")
    if kind == kinds.LITTLE_ROOM:
        return _("{0} touches {1}. The stripes have room for only {2}.")
    if kind == kinds.AT_LEAST:
        return _("So its other cells, now striped, hold at least {3}.")
    return ngettext(
        "{0} touches {1}, so its last cell is a mine.",
        "{0} touches {1}, so its last {2} cells are mines.",
        step.count,
    )


def _on_board(step: Step, is_past: bool, leads: bool) -> str:
    kind = step.kind
    if kind == kinds.HAS_ALL and leads:
        return _("The board has only {1}.")
    if kind == kinds.HAS_ALL:
        return _("The board has only {1}, so the tick is safe.")
    if kind == kinds.JUST_FITS and is_past:
        return _("The board has {1}, and had only {3} left.")
    if kind == kinds.JUST_FITS:
        return _("The board has {1}, and has only {3} left.")
    if kind == kinds.MINES_LEFT:
        return _("The board has {1}, which leaves {3}.")
    return ngettext(
        "The board has {1}, so its last cell is a mine.",
        "The board has {1}, so its last {2} cells are mines.",
        step.count,
    )


def _known(step: Step, number: int) -> str:
    """What is known of a clue's mines, such as " (2 flagged, 1 marked)"."""
    parts = []
    if count := step.flagged:
        # Translators: These stand in brackets after "2 mines".
        text = _("already flagged") if count == number else _("{0} flagged")
        parts.append(text.format(count))
    if (count := step.marked) and count == number:
        parts.append(ngettext("already marked", "already marked", count))
    elif count:
        parts.append(ngettext("{0} marked", "{0} marked", count).format(count))
    if step.kind == kinds.REST_ARE_MINES:
        parts.append(_("at most {0} in the stripes").format(step.striped_mines))
    elif count := step.striped_mines:
        text = _("in the stripes") if count == number else _("{0} in the stripes")
        parts.append(text.format(count))
    return f" ({', '.join(parts)})" if parts else ""
