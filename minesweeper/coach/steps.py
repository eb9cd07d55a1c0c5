"""The steps of a proof in which clues tell each other how many mines some cells hold."""

from __future__ import annotations

from minesweeper.coach.proof import BOARD, counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.coach.advice import Advice
    from minesweeper.coach.proof import Proof


def proving(proof: Proof) -> list[Advice]:
    """The plainest telling that fits."""
    clues = proof.clues
    if proof.hint.pattern and len(clues) == 3:
        return _by_pattern(proof)
    for clue in clues:
        others = [other for other in clues if other != clue]
        if steps := _by_groups(proof, clue, others, proof.cell, proof.is_mine):
            return steps
    from minesweeper.coach.supposing import supposing

    return supposing(proof)


def _by_pattern(proof: Proof) -> list[Advice]:
    """In a 1-2-1 or a 1-2-2-1, the first two numbers prove a mine, and it is the last one's."""
    second, first, last = proof.clues
    theirs = proof.cells_round(first)
    mine = next(cell for cell in proof.cells_round(second) if cell not in theirs)
    steps = _by_groups(proof, second, [first], mine, True)
    steps[-1].mines.append(mine)
    proof.mines.add(mine)
    return steps + [proof.step(proof.figures(last, True) + ", so the tick is safe.", last)]


def _by_groups(proof: Proof, clue: int, others: list[int], cell: int, mine: bool) -> list[Advice]:
    """Each of the `others` limits the mines in its own group of the clue's cells, which settles
    the rest. No steps, if the proof is not of that shape.
    """
    cells = proof.cells_round(clue)
    if cell not in cells or BOARD in others:
        return []
    steps, shared, total = [], [], 0
    for other in others:
        theirs = proof.cells_round(other)
        group = [near for near in theirs if near in cells]
        own = [near for near in theirs if near not in cells]
        count = proof.owed(other) - (0 if mine else len(own))
        if count < 1 or cell in group or any(near in shared for near in group):
            return []
        steps += _at_most(proof, other, group) if mine else _at_least(proof, other, group, own)
        shared += group
        total += count
    left = len(cells) - len(shared)
    if proof.owed(clue) - total != (left if mine else 0):
        return []
    if mine:
        text = proof.figures(clue, False, f"at most {total} in the stripes")
        text += ", so its last " + ("cell is a mine." if left == 1 else f"{left} cells are mines.")
    else:
        rest = f"{total} in the stripes" if total < proof.number(clue) else "in the stripes"
        text = proof.figures(clue, True, rest) + ", so the tick is safe."
    steps.append(proof.step(text, clue, shared))
    if mine:
        steps[-1].safes = proof.inside(clue, proof.safes)
    return steps


def _at_most(proof: Proof, clue: int, group: list[int]) -> list[Advice]:
    text = f"{proof.figures(clue, True)}, so the striped cells hold at most {proof.owed(clue)}."
    return [proof.step(text, clue, group)]


def _at_least(proof: Proof, clue: int, group: list[int], own: list[int]) -> list[Advice]:
    text, count = proof.figures(clue, False), proof.owed(clue) - len(own)
    if own:
        steps = [
            proof.step(f"{text}. The stripes have room for only {len(own)}.", clue, own),
            proof.step(
                f"So its other cells, now striped, hold at least {counted(count)}.", clue, group
            ),
        ]
    else:
        steps = [proof.step(f"{text}, so the striped cells hold {counted(count)}.", clue, group)]
    steps[-1].safes = proof.inside(clue, proof.safes)
    return steps
