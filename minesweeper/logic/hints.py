"""Chooses the simplest next move, and gives the verdict on opening any one cell."""

from __future__ import annotations

from minesweeper.logic import (
    COVERED,
    FIRST_REVEAL,
    FLAG,
    FRONTIER,
    MINE_COUNT,
    ONE_NUMBER,
    TWO_NUMBERS,
    Hint,
    Verdict,
)
from minesweeper.logic.reasoner import AWAITED, IS_MINE, NUMBER, UNDECIDED, Reasoner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Container, Iterable, Sequence

    from minesweeper.logic import Position, Steps

    # How hard a proof is to follow: whether it leans on other proofs, and then its rule.
    Effort = tuple[bool, int]

# What a hint tells the player, most pressing first. This is the first part of a hint's rank.
_WRONG_FLAG, _NEW_CELL, _NO_NEWS, _NO_HINT = range(4)
_PRECISION = 100_000  # Risks that differ by less than 1 / _PRECISION count as equal.


class Adviser(Reasoner):
    """Works out one hint: the simplest proof, and of those the one nearest to a cell.

    Flags only tell which proved mines need no pointing out. With `name_mines` off, only safe cells
    and guesses are given. A cell that the player was `told` of comes last.
    """

    heeds_flags = True
    gives_clues = True  # If False, a proof by counting names no clues, which is quicker.
    supposed_safe: Sequence[int] = ()  # Covered cells to take as safe, without their numbers.

    def __init__(
        self, position: Position, near: int, name_mines: bool = True, told: Container[int] = ()
    ) -> None:
        super().__init__(position)
        self.risks: list[tuple[float, Collection[int]]] = []  # Each chance, with its cells.
        self._near = near
        self._name_mines = name_mines
        self._told = told
        self._hint: Hint | None = None
        self._rank: tuple[int, ...] = (_NO_HINT,)  # The hint with the least rank is given.
        # The best hint so far, if this round found it.
        self._best: tuple[str, int, Sequence[int]] | None = None
        self._unproved_flags = 0
        self._has_proved_a_flag = False  # Whether the last round proved a flagged cell.

    def think(self) -> Steps[Hint | None]:
        """The hint. There is none if every covered cell is a mine that needs no pointing out."""
        cells = self.position.cells
        if not self.position.is_dealt:
            cell = self._nearest(range(len(cells)))
            kind = "wrong flag" if self._is_flagged(cell) else "safe"
            return Hint(kind, divmod(cell, self.grid.cols), FIRST_REVEAL)
        yield from self.survey()
        for cell in self.supposed_safe:
            self.decide(cell, False)
        if self.heeds_flags and not self._told:
            self._unproved_flags = sum(1 for cell in cells if cell == FLAG)
        yield from self.reasoning()
        return self._hint or (yield from self._guessing())

    def reach(self) -> int:
        """Once there is a new hint to give, go on only to check the flags.

        An unproved flag may be wrong, and a newly proved flag may give a nearer hint.
        """
        if self._rank[0] >= _NO_NEWS:
            return MINE_COUNT
        if self._rank[0] == _WRONG_FLAG:
            return 0
        return TWO_NUMBERS if self._unproved_flags else ONE_NUMBER * self._has_proved_a_flag

    def prove(self, clues: Sequence[int], cells: Collection[int], mine: bool) -> None:
        """A long pattern is better shown whole than by one of its pairs."""
        whole = None
        if self.rule == TWO_NUMBERS:
            from minesweeper.logic.patterns import whole_proof

            if whole := whole_proof(self, clues):
                self._offer_all(whole[0], whole[1], False, self.rule)
        self._offer_all(clues, cells, mine, self.rule + bool(whole))

    def weigh(self, cells: Collection[int], part: int, whole: int) -> None:
        self.risks.append((max(1, part * _PRECISION // whole) / _PRECISION, cells))

    def ending_round(self) -> Steps[None]:
        """Write out the best proof first, so that it leans only on cells from earlier rounds."""
        self.risks = []
        if self._best:
            (kind, cell, clues), self._best = self._best, None
            if self.rule >= FRONTIER:
                clues = yield from self._pruning(cell, kind == "mine", clues)
            self._hint = self._written_out(kind, cell, clues)
        self._has_proved_a_flag = False
        for cell in self.found:
            if self._is_flagged(cell) and self._unproved_flags:
                self._unproved_flags -= 1
                self._has_proved_a_flag = True
            if not (self._is_flagged(cell) and self.state[cell] & IS_MINE):
                for number in self.round_about(cell, NUMBER):
                    self.state[number] |= AWAITED
                yield
        yield from super().ending_round()

    def offer(self, kind: str, cell: int, clues: Sequence[int], effort: Effort) -> None:
        """Keep the better of this hint and the best so far."""
        if kind == "mine" and not self._name_mines:
            return
        if cell in self._told or (self._told and kind == "wrong flag"):
            news = _NO_NEWS
        else:
            news = _WRONG_FLAG if kind == "wrong flag" else _NEW_CELL
        rank = (news, effort[0], effort[1], self.grid.distance(cell, self._near), kind == "mine")
        if rank < self._rank:
            self._rank, self._best = rank, (kind, cell, clues)

    def risk_at(self, cell: int) -> float | None:
        """Once nothing more can be proved: a cell's chance of a mine, if that is known."""
        for risk, cells in self.risks:
            if cell in cells:
                return risk
        return None

    def safest(self) -> list[Collection[int]]:
        """The groups of cells that share the lowest of the `risks`."""
        lowest = min(risk for risk, _ in self.risks)
        return [cells for risk, cells in self.risks if risk == lowest]

    def _is_flagged(self, cell: int) -> bool:
        return self.heeds_flags and self.position.cells[cell] == FLAG

    def _offer_all(
        self, clues: Sequence[int], cells: Collection[int], mine: bool, rule: int
    ) -> None:
        super().prove(clues, cells, mine)
        leans = False
        for clue in clues:
            leans = leans or self.state[clue] & AWAITED > 0
        effort = (leans, rule)
        for cell in cells:
            if not mine:
                self.offer("wrong flag" if self._is_flagged(cell) else "safe", cell, clues, effort)
            elif not self._is_flagged(cell):
                self.offer("mine", cell, clues, effort)

    def _pruning(self, cell: int, mine: bool, clues: Sequence[int]) -> Steps[list[int]]:
        if not self.gives_clues:
            return []
        from minesweeper.logic.counting import Counter
        from minesweeper.logic.pruning import Pruner

        uses_count = self.rule == MINE_COUNT
        pruner = Pruner(self, Counter(), uses_count)
        return (yield from pruner.proving(cell, mine, self.numbers() if uses_count else clues))

    def _written_out(self, kind: str, cell: int, clues: Sequence[int]) -> Hint:
        state, cols, rule = self.state, self.grid.cols, self.rule
        hint = Hint(kind, divmod(cell, cols), rule)
        hint.clues = [divmod(clue, cols) for clue in clues]
        hint.uses_count = rule == MINE_COUNT
        touched = [clue + step for clue in clues for step in self.grid.steps(clue)]
        for near in range(len(state)) if hint.uses_count else sorted(set(touched)):
            if state[near] & UNDECIDED:
                if near != cell and touched.count(near) > 1:
                    hint.shared.append(divmod(near, cols))
            elif not state[near] & NUMBER:
                is_mine = state[near] & IS_MINE > 0
                if rule != ONE_NUMBER or is_mine != (kind == "mine"):
                    (hint.mines if is_mine else hint.safes).append(divmod(near, cols))
        if rule == TWO_NUMBERS:
            from minesweeper.logic.patterns import name_of

            hint.pattern = name_of(self, clues, touched)
            hint.rule = TWO_NUMBERS if len(clues) == 2 else FRONTIER
        return hint

    def _nearest(self, cells: Iterable[int]) -> int:
        """The closest cell, preferring one without a flag, and one not yet `told`."""
        flagged, told, distance = self._is_flagged, self._told, self.grid.distance
        return min(cells, key=lambda c: (flagged(c), c in told, distance(c, self._near)))

    def _guessing(self) -> Steps[Hint | None]:
        """The safest cell. Past the work limit, it is the one whose worst number looks best."""
        if not self.cells_left:
            return None
        if self.risks:
            best = (0.0, self._nearest(self._nearest(cells) for cells in self.safest()))
        else:
            density, best = self.mines_left / self.cells_left, (3.0, 0)
            for cell in range(len(self.state)):
                if self.state[cell] & UNDECIDED:
                    shares = [self.owed[n] / self.room[n] for n in self.round_about(cell, NUMBER)]
                    best = min(best, (max(shares or [density]) + self._is_flagged(cell), cell))
                    yield
        hint = Hint("guess", divmod(best[1], self.grid.cols), MINE_COUNT)
        hint.risk = self.risk_at(best[1])
        return hint


class Judge(Adviser):
    """Goes on until one covered cell is proved. Until then, its hint is the nearest safe cell."""

    heeds_flags = False

    def judging(self) -> Steps[Verdict]:
        """The verdict on opening the cell."""
        cell = self._near
        assert self.position.cells[cell] >= COVERED
        hint = yield from self.think()
        assert hint is not None
        if hint.kind != "guess" and hint.cell == divmod(cell, self.grid.cols):
            return Verdict(hint.kind, float(hint.kind == "mine"), hint)
        kind = "forced guess" if hint.kind == "guess" else "needless guess"
        return Verdict(kind, self.risk_at(cell), hint, self._is_toss_up())

    def offer(self, kind: str, cell: int, clues: Sequence[int], effort: Effort) -> None:
        if cell == self._near:
            super().offer(kind, cell, clues, effort)
        elif kind == "safe":
            rank = (_NO_NEWS, self.grid.distance(cell, self._near))
            if rank < self._rank:
                self._rank, self._best = rank, (kind, cell, clues)

    def _is_toss_up(self) -> bool:
        """Whether the cell is in a chain of 50/50 pairs that no other cell could ever settle."""
        chain, sides = [self._near], {self._near: 1}
        differences: dict[int, int] = {}  # What the two ways would do to each neighbour's number.
        for cell in chain:
            for step in self.grid.steps(cell):
                near = cell + step
                differences[near] = differences.get(near, 0) + sides[cell]
                for other in self.round_about(near, UNDECIDED) if self.room[near] == 2 else ():
                    if other not in sides:
                        sides[other] = -sides[cell]
                        chain.append(other)
        return not sum(sides.values()) and not any(
            difference and near not in sides and not self.state[near] & IS_MINE
            for near, difference in differences.items()
        )
