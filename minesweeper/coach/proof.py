"""Lays a hint's proof out in steps, each with one boxed number and only that number's cells.

A step is data: its kind, its figures and its marks. reasons.py has the sentence for each kind.
"""

from __future__ import annotations

from micropython import const

from minesweeper.coach import Advice
from minesweeper.logic import COVERED, FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.logic import Hint, Position

BOARD = -1  # This clue is the count of mines, which is like a number that touches every cell.
# The kinds of step. A clue has all its mines, or only just room for them; it limits the mines in
# the stripes; or the limits of the earlier steps leave only mines in its other cells.
HAS_ALL, JUST_FITS, AT_MOST, EXACTLY, LITTLE_ROOM, AT_LEAST, REST_ARE_MINES = range(7)
# These steps suppose that the hint is wrong, and follow that until a clue cannot be right.
WOULD_FILL, WOULD_CLEAR, TOO_MANY, TOO_FEW = range(7, 11)
# These steps are for a proof that has no shorter explanation.
MINES_LEFT, EVERY_WAY = range(11, 13)
_MOST_SUPPOSED = const(8)  # Nobody can keep more clues in mind.


class Step(Advice):
    """Marks the hint's cell, a clue with its proved mines, and some striped cells."""

    striped_mines = 0  # The mines that earlier steps have put in the stripes.
    is_another = False  # Whether its number looks the same as the last step's.

    def __init__(
        self, proof: Proof, kind: int, clue: int, count: int = 0, stripes: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self.kind = kind
        self.clue = clue
        self.count = count  # The figure that the step arrives at.
        self.mines = proof.inside(clue, proof.mines)
        self.flagged = sum(proof.position.cells[cell] == FLAG for cell in self.mines)
        self.marked = len(self.mines) - self.flagged
        self.shared = list(stripes)
        self.uses_count = clue == BOARD
        self.clues = [] if clue == BOARD else [clue]
        proof.mark_cell(self)


class Proof:
    """What a hint's clues can see. `mines` and `safes` are the cells that are proved so far."""

    def __init__(self, position: Position, hint: Hint) -> None:
        def indices(cells: list[tuple[int, int]]) -> list[int]:
            return [row * position.grid.cols + col for row, col in cells]

        self.position = position
        self.cell = position.grid.index(*hint.cell)
        self.is_mine = hint.kind == "mine"
        self.clues = indices(hint.clues) + [BOARD] * hint.uses_count
        self.mines = indices(hint.mines)
        self.safes = indices(hint.safes)
        self._is_long_pattern = hint.pattern and len(self.clues) == 3

    def steps(self) -> list[Step]:
        """The simplest steps that explain the proof. Call this once, as it adds to `mines`."""
        steps = self._direct() or self._supposing() or self._by_every_way()
        for last, step in zip(steps, steps[1:]):
            if len(last.clues) == len(step.clues) == 1 and last.clues != step.clues:
                step.is_another = self.number(last.clue) == self.number(step.clue)
        return steps

    def mark_cell(self, page: Advice) -> Advice:
        """Tick the hint's cell, or mark its mine. A mine that was hit stays as it is."""
        if not self.is_mine:
            page.safe.append(self.cell)
        elif not self.position.is_past:
            page.mines.append(self.cell)
        return page

    def number(self, clue: int) -> int:
        """How many mines a clue counts."""
        return (self.position.mines or 0) if clue == BOARD else self.position.cells[clue]

    def inside(self, clue: int, cells: list[int]) -> list[int]:
        """The `cells` that a clue touches."""
        if clue == BOARD:
            return list(cells)
        return [clue + step for step in self.position.grid.steps(clue) if clue + step in cells]

    def _owed(self, clue: int) -> int:
        return self.number(clue) - len(self.inside(clue, self.mines))

    def _undecided(self, clue: int) -> list[int]:
        cells, steps = self.position.cells, self.position.grid.steps
        near = range(len(cells)) if clue == BOARD else [clue + step for step in steps(clue)]
        return [c for c in near if cells[c] >= COVERED and not (c in self.mines or c in self.safes)]

    def _with_safes(self, step: Step) -> Step:
        """The proved safe cells matter only where a clue is short of room."""
        step.safes = self.inside(step.clue, self.safes)
        return step

    def _direct(self) -> list[Step]:
        clues = self.clues
        if len(clues) == 1:
            return [self._by_one_number(clues[0])]
        if self._is_long_pattern:
            return self._by_pattern(*clues)
        for clue in clues:
            others = [other for other in clues if other != clue]
            if steps := self._by_groups(clue, others, self.cell, self.is_mine):
                return steps
        return []

    def _by_one_number(self, clue: int) -> Step:
        if not self.is_mine:
            return Step(self, HAS_ALL, clue)
        flagged = [cell for cell in self._undecided(clue) if self.position.cells[cell] == FLAG]
        if self.cell not in flagged:
            self.mines += flagged  # These cells are all mines, so any flag there is right.
        return self._with_safes(Step(self, JUST_FITS, clue, self._owed(clue)))

    def _by_pattern(self, second: int, first: int, last: int) -> list[Step]:
        """In a 1-2-1 or a 1-2-2-1, the first two numbers prove the mine that the last needs."""
        theirs = self._undecided(first)
        mine = next(cell for cell in self._undecided(second) if cell not in theirs)
        steps = self._by_groups(second, [first], mine, True)
        steps[-1].mines.append(mine)
        self.mines.append(mine)
        return steps + [Step(self, HAS_ALL, last)]

    def _by_groups(self, clue: int, others: list[int], cell: int, mine: bool) -> list[Step]:
        """Each of the `others` limits the mines in a group of the clue's cells, and that settles
        the rest. There are no steps if the proof is not of that shape.
        """
        cells = self._undecided(clue)
        if cell not in cells or BOARD in others:
            return []
        steps, shared, total = [], [], 0
        for other in others:
            theirs = self._undecided(other)
            group = [near for near in theirs if near in cells]
            own = [near for near in theirs if near not in cells]
            count = self._owed(other) - (0 if mine else len(own))
            if count < 1 or cell in group or any(near in shared for near in group):
                return []
            if mine:
                steps.append(Step(self, AT_MOST, other, count, group))
            else:
                if own:
                    steps.append(Step(self, LITTLE_ROOM, other, len(own), own))
                kind = AT_LEAST if own else EXACTLY
                steps.append(self._with_safes(Step(self, kind, other, count, group)))
            shared += group
            total += count
        left = len(cells) - len(shared)
        if self._owed(clue) - total != (left if mine else 0):
            return []
        last = Step(self, REST_ARE_MINES if mine else HAS_ALL, clue, left, shared)
        last.striped_mines = total
        return steps + [self._with_safes(last) if mine else last]

    def _supposing(self) -> list[Step]:
        """Each clue in turn settles its cells, until one cannot be right.

        What is only supposed is striped, so that a tick or a marked mine is always true.
        """
        if len(self.clues) > _MOST_SUPPOSED:
            return []
        supposed = {self.cell: not self.is_mine}  # Whether each cell would be a mine.
        near = {clue: self._undecided(clue) for clue in self.clues}
        steps: list[Step] = []
        while True:
            best = None
            for clue in self.clues:
                cells = [cell for cell in near[clue] if cell not in supposed]
                owed = self._owed(clue) - sum(supposed.get(cell, 0) for cell in near[clue])
                if not 0 <= owed <= len(cells):
                    # The stripes are the cells that the steps before this one have settled.
                    stripes = [c for c in near[clue] if supposed.get(c) == (owed < 0)]
                    stripes = _without(stripes, self.cell)
                    count = self.number(clue) - owed
                    if owed < 0:
                        return steps + [Step(self, TOO_MANY, clue, count, stripes)]
                    step = Step(self, TOO_FEW, clue, count + len(cells), stripes)
                    return steps + [self._with_safes(step)]
                if cells and owed in (0, len(cells)) and not best:
                    best = Step(self, WOULD_FILL if owed else WOULD_CLEAR, clue, 0, cells)
            if not best:
                return []
            steps.append(self._with_safes(best) if best.kind == WOULD_FILL else best)
            for cell in best.shared:
                supposed[cell] = best.kind == WOULD_FILL

    def _by_every_way(self) -> list[Step]:
        uses_count, left = BOARD in self.clues, self._owed(BOARD)
        step = self._with_safes(Step(self, EVERY_WAY, BOARD, left))
        step.clues, step.uses_count = _without(self.clues, BOARD), uses_count
        return [Step(self, MINES_LEFT, BOARD, left), step] if uses_count else [step]


def _without(cells: list[int], one: int) -> list[int]:
    return [cell for cell in cells if cell != one]
