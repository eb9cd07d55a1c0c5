"""Everything that follows from a position: its safe cells, its mines and its odds."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from minesweeper.host.solve.conflicts import on_count, on_numbers
from minesweeper.host.solve.counting import Sweeper
from minesweeper.host.solve.position import Position
from minesweeper.logic import ONE_NUMBER, TWO_NUMBERS, outcome
from minesweeper.logic.counting import WrongCountError, by_counting
from minesweeper.logic.reasoner import IS_MINE, IS_SAFE, ON_EDGE, UNDECIDED, ConflictError, Reasoner

if TYPE_CHECKING:
    from minesweeper.logic import Steps

# Each round of simple proofs reads the whole board, so a large board gets few rounds. These limits
# are in rounds times cells. What the rounds leave undone is left to the count.
_MOST_READ = 1_000_000
_MOST_READ_FOR_PAIRS = 100_000


@dataclass
class Analysis:
    """Cells are indices. `odds` has every covered cell's chance of a mine, if they are known."""

    safe: set[int] = field(default_factory=set)
    mines: set[int] = field(default_factory=set)
    odds: dict[int, float] | None = None
    inland: list[int] = field(default_factory=list)  # With odds: the cells that touch no number.
    within_limit: bool = True


def analyse(position: Position) -> Analysis:
    """Raises ValueError, with the cause, for a position that cannot be."""
    try:
        return _Solver(position).solve()
    except ConflictError as conflict:
        raise ValueError(on_numbers(position, conflict.args[0])) from None


class _Solver(Reasoner):
    is_thorough = True

    def __init__(self, position: Position) -> None:
        super().__init__(position.seen())
        self._given = position
        self._analysis = Analysis()
        self._odds: dict[int, float] = {}
        self._rounds = self._rounds_of_pairs = 0  # That are left.

    def solve(self) -> Analysis:
        found, mines = self._analysis, self.position.mines
        outcome(self.survey())
        self._settle(with_pairs=False)
        if mines is not None:
            self._count_with_mines()
        if self.is_weighed:
            found.odds = dict.fromkeys(found.safe, 0.0) | dict.fromkeys(found.mines, 1.0)
            found.odds |= self._odds
            bits = UNDECIDED | ON_EDGE
            found.inland = [cell for cell, bit in enumerate(self.state) if bit & bits == UNDECIDED]
            return found
        outcome(self.ending_round())
        self._settle(with_pairs=True)  # Pairs prove cells even in a frontier too wide to count.
        outcome(by_counting(self, Sweeper(), with_count=False))
        found.within_limit = not self.is_past_limit
        fewest, most = len(found.mines), len(self._given.covered()) - len(found.safe)
        if mines is not None and not fewest <= mines <= most:
            raise ValueError(on_count(self._given, [(fewest, most)]))
        return found

    def reach(self) -> int:
        self._rounds -= 1
        self._rounds_of_pairs -= self.rule == TWO_NUMBERS
        return 0 if self._rounds < 0 else TWO_NUMBERS if self._rounds_of_pairs > 0 else ONE_NUMBER

    def prove(self, clues: Sequence[int], cells: Collection[int], mine: bool) -> None:
        super().prove(clues, cells, mine)
        for cell in cells:  # Numbers that conflict can prove a cell both ways. The last one counts.
            self.state[cell] &= ~(IS_SAFE | IS_MINE)
            self.state[cell] |= IS_MINE if mine else IS_SAFE
        (self._analysis.mines if mine else self._analysis.safe).update(cells)

    def weigh(self, cells: Collection[int], part: int, whole: int) -> None:
        self._odds.update(dict.fromkeys(cells, part / whole))

    def ending_round(self) -> Steps[None]:
        """Decide cells in the order of their proofs, so a conflict is met in reading order."""
        self.found.reverse()
        return super().ending_round()

    def _settle(self, with_pairs: bool) -> None:
        self._rounds = _MOST_READ // self.grid.size
        self._rounds_of_pairs = _MOST_READ_FOR_PAIRS // self.grid.size if with_pairs else 0
        outcome(self.reasoning())

    def _count_with_mines(self) -> None:
        known = len(self._analysis.mines)
        try:
            outcome(by_counting(self, Sweeper(by_mines=True)))
        except WrongCountError as error:
            totals, inland = error.args
            spans = [(known + total, known + total + inland) for total in totals]
            raise ValueError(on_count(self._given, spans)) from None
