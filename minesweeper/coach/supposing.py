"""The steps of a proof that supposes the opposite, and follows it until a number is wrong.

What is only supposed is striped: a tick or a marked mine is always true.
"""

from __future__ import annotations

from micropython import const

from minesweeper.coach.proof import BOARD, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.coach.advice import Advice
    from minesweeper.coach.proof import Proof

_MOST_STEPS = const(8)  # Nobody can keep more in mind.


def supposing(proof: Proof) -> list[Advice]:
    """Number by number if single numbers lead there; or else, that all the ways agree."""
    if not proof.is_mine:
        target, ending = "the tick", "So the tick is safe."
    else:
        target = "the cell you hit" if proof.game.over else "the cursor's cell"
        ending = "So the cell is a mine."
    steps = _follow(proof) if len(proof.clues) <= _MOST_STEPS else []
    if not steps:
        return _by_all_ways(proof, target)
    opening = f"If {target} were {'safe' if proof.is_mine else 'a mine'},"
    for step in steps:
        step.text, opening = f"{opening} {step.text}", "Then"
    steps[-1].text += " " + ending
    return steps


def _follow(proof: Proof) -> list[Advice]:
    """Each clue in turn settles its cells, until one cannot be right."""
    supposed = {proof.cell: not proof.is_mine}  # Whether each cell would be a mine.
    near = {clue: proof.cells_round(clue) for clue in proof.clues}
    steps = []
    while True:
        best = None
        for clue in proof.clues:
            mines = [cell for cell in near[clue] if supposed.get(cell)]
            cells = [cell for cell in near[clue] if cell not in supposed]
            owed = proof.owed(clue) - len(mines)
            if not 0 <= owed <= len(cells):
                return steps + [_broken(proof, clue, owed, mines, cells)]
            if cells and owed in (0, len(cells)) and not best:
                best = clue, owed, cells
        if not best:
            return []
        clue, owed, cells = best
        if owed:
            text = f"would need {plural(owed)} more, with only the stripes left."
        else:
            text = f"would have its {plural(proof.number(clue))}: the stripes would be safe."
        steps.append(_step(proof, clue, text, cells, owed > 0))
        for cell in cells:
            supposed[cell] = owed > 0


def _broken(proof: Proof, clue: int, owed: int, mines: list[int], cells: list[int]) -> Advice:
    count = proof.number(clue) - owed
    mines = [cell for cell in mines if cell != proof.cell]
    if owed < 0:
        return _step(proof, clue, f"would have {plural(count)}: too many.", mines, False)
    text = f"would have room for {plural(count + len(cells))}: too few."
    return _step(proof, clue, text, mines + cells, True)


def _step(proof: Proof, clue: int, text: str, cells: list[int], needs_room: bool) -> Advice:
    name = "the board" if clue == BOARD else f"the boxed {proof.number(clue)}"
    step = proof.step(f"{name} {text}", clue, cells)
    if needs_room:
        step.safes = proof.among(clue, proof.safes)
    return step


def _by_all_ways(proof: Proof, target: str) -> list[Advice]:
    steps, mines = [], "mines"
    if BOARD in proof.clues:
        mines = plural(proof.owed(BOARD))
        steps.append(proof.step(f"{proof.tally(BOARD, False)}, so {mines} to place.", BOARD))
    ending = f"puts one in {target}" if proof.is_mine else f"leaves {target} safe"
    step = proof.step(f"Every way to place {mines} that fits all the boxed numbers {ending}.")
    step.clues = [clue for clue in proof.clues if clue != BOARD]
    step.mines += proof.mines
    step.safes += proof.safes
    step.uses_count = BOARD in proof.clues
    return steps + [step]
