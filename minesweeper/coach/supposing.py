"""The steps of a proof that supposes the opposite, and follows it until a number is wrong.

What is only supposed is striped: a tick or a marked mine is always true.
"""

from __future__ import annotations

from micropython import const

from minesweeper.coach.proof import BOARD, counted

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
    steps: list[Advice] = []
    while True:
        best = None
        for clue in proof.clues:
            mines = [cell for cell in near[clue] if supposed.get(cell)]
            cells = [cell for cell in near[clue] if cell not in supposed]
            owed = proof.owed(clue) - len(mines)
            if not 0 <= owed <= len(cells):
                return steps + [_fault(proof, clue, near[clue], supposed)]
            if cells and owed in (0, len(cells)) and not best:
                best = clue, owed, cells
        if not best:
            return []
        clue, owed, cells = best
        if owed:
            text = "would need a mine in each striped cell."
        else:
            text = f"would have its {counted(proof.number(clue))}, so the stripes would be safe."
        steps.append(_step(proof, clue, text, cells, owed > 0))
        for cell in cells:
            supposed[cell] = owed > 0


def _fault(proof: Proof, clue: int, near: list[int], supposed: dict[int, bool]) -> Advice:
    """It stripes the cells that the steps before it have settled."""
    count = proof.number(clue) - proof.owed(clue) + sum(supposed.get(cell, 0) for cell in near)
    mines = count > proof.number(clue)
    cells = [cell for cell in near if supposed.get(cell) == mines and cell != proof.cell]
    if mines:
        step = _step(proof, clue, f"would have {count}: too many.", cells, False)
        step.text = "with mines in the stripes, " + step.text
        return step
    count += sum(cell not in supposed for cell in near)
    step = _step(proof, clue, f"could have only {counted(count)}: too few.", cells, True)
    step.text = "with the stripes safe, " + step.text
    return step


def _step(proof: Proof, clue: int, text: str, cells: list[int], safes: bool) -> Advice:
    """The proved `safes` matter only where the clue is short of room."""
    name = "the board" if clue == BOARD else f"the boxed {proof.number(clue)}"
    step = proof.step(f"{name} {text}", clue, cells)
    if safes:
        step.safes = proof.inside(clue, proof.safes)
    return step


def _by_all_ways(proof: Proof, target: str) -> list[Advice]:
    steps, mines = [], "mines"
    if BOARD in proof.clues:
        mines = counted(proof.owed(BOARD))
        steps.append(proof.step(f"{proof.figures(BOARD, False)}, which leaves {mines}.", BOARD))
    ending = f"puts one in {target}" if proof.is_mine else f"leaves {target} safe"
    step = proof.step(f"Every way to place {mines} that fits all the boxed numbers {ending}.")
    step.clues = [clue for clue in proof.clues if clue != BOARD]
    step.mines += proof.mines
    step.safes += proof.safes
    step.uses_count = BOARD in proof.clues
    return steps + [step]
