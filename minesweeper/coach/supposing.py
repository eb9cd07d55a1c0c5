"""The sentences of a proof that supposes the opposite, or tries every way. Few hints load them."""

from __future__ import annotations

from minesweeper.coach import proof as kinds
from minesweeper.language import _, ngettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.coach.proof import Proof, Step


def tell_supposed(proof: Proof, step: Step, name: str, is_first: bool) -> str:
    """`name` is the cell's, where there is no cursor to show it."""
    kind, number, count = step.kind, proof.number(step.clue), step.count
    if kind == kinds.EVERY_WAY:
        text = _on_every_way(step, proof.is_mine)
    elif kind == kinds.TOO_MANY:  # A first step is never wrong, or one number would be the proof.
        # Translators: Here {0} is "the cursor's cell", {1} is "the boxed 2", and the rest are
        # figures.
        text = _("Then with mines in the stripes, {1} would have {3}: too many.")
    elif kind == kinds.TOO_FEW:
        text = ngettext(
            "Then with the stripes safe, {1} could have only {3} mine: too few.",
            "Then with the stripes safe, {1} could have only {3} mines: too few.",
            count,
        )
    elif is_first:
        text = _on_first(kind == kinds.WOULD_FILL, proof.is_mine, number)
    elif kind == kinds.WOULD_FILL:
        text = _("Then {1} would need a mine in each striped cell.")
    else:
        text = ngettext(
            "Then {1} would have its {2} mine, so the stripes would be safe.",
            "Then {1} would have its {2} mines, so the stripes would be safe.",
            number,
        )
    if kind in (kinds.TOO_MANY, kinds.TOO_FEW):
        text += " " + (_("So the cell is a mine.") if proof.is_mine else _("So the tick is safe."))
    cell = _("the cell you hit") if proof.position.is_past else name or _("the cursor's cell")
    clue = _("this other {0}") if step.is_another else _("the boxed {0}")
    clue = _("the board") if step.clue == kinds.BOARD else clue.format(number)
    return text.format(cell, clue, number, count)


def _on_first(fills: bool, is_mine: bool, number: int) -> str:
    if fills and is_mine:
        return _("If {0} were safe, {1} would need a mine in each striped cell.")
    if fills:
        return _("If the tick were a mine, {1} would need a mine in each striped cell.")
    if is_mine:
        return ngettext(
            "If {0} were safe, {1} would have its {2} mine, so the stripes would be safe.",
            "If {0} were safe, {1} would have its {2} mines, so the stripes would be safe.",
            number,
        )
    return ngettext(
        "If the tick were a mine, {1} would have its {2} mine, so the stripes would be safe.",
        "If the tick were a mine, {1} would have its {2} mines, so the stripes would be safe.",
        number,
    )


def _on_every_way(step: Step, is_mine: bool) -> str:
    if is_mine and step.uses_count:
        return ngettext(
            "Every way to place {3} mine that fits all the boxed numbers puts one in {0}.",
            "Every way to place {3} mines that fits all the boxed numbers puts one in {0}.",
            step.count,
        )
    if is_mine:
        return _("Every way to place mines that fits all the boxed numbers puts one in {0}.")
    if step.uses_count:
        return ngettext(
            "Every way to place {3} mine that fits all the boxed numbers leaves the tick safe.",
            "Every way to place {3} mines that fits all the boxed numbers leaves the tick safe.",
            step.count,
        )
    return _("Every way to place mines that fits all the boxed numbers leaves the tick safe.")
