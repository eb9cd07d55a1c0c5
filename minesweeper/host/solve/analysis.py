"""Everything that follows from a position: its safe cells, its mines and its odds."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from math import perm

from minesweeper.game.cells import REVEALED
from minesweeper.game.deduce import Knowledge
from minesweeper.host.solve.conflicts import on_count, on_numbers
from minesweeper.host.solve.counting import (
    Clue,
    Clues,
    ConflictError,
    OutOfWorkError,
    Sweep,
    Tally,
    Work,
    frontiers_of,
)
from minesweeper.host.solve.position import Position

# Each round of simple proofs reads the whole board. What they leave undone is left to the count.
_MOST_CELLS_READ = 1_000_000
_MOST_ROUNDS_OF_PAIRS = 100_000  # Likewise, in rounds times cells.
_BITS_PER_WORK = 1000  # Of the long integers that a large board's counts are.
_VISIBLE = bytes(cell if cell & REVEALED else 0 for cell in range(256))


@dataclass
class Analysis:
    """Cells are indices. `odds` has every covered cell's chance of a mine, if they are known."""

    safe: set[int] = field(default_factory=set)
    mines: set[int] = field(default_factory=set)
    odds: dict[int, float] | None = None
    inland: list[int] = field(default_factory=list)  # With odds: the cells that touch no number.
    within_limit: bool = True

    def record(self, cells: Collection[int], part: int, whole: int) -> None:
        """Each of `cells` has a mine in `part` of `whole` arrangements."""
        if part in (0, whole):
            (self.mines if part else self.safe).update(cells)
        if self.odds is not None:
            self.odds.update(dict.fromkeys(cells, part / whole))


def analyse(position: Position) -> Analysis:
    """Raises ValueError, with the cause, for a position that cannot be."""
    try:
        return _Solver(position).solve()
    except ConflictError as conflict:
        raise ValueError(on_numbers(position, conflict.cell)) from None


class _Solver:
    def __init__(self, position: Position) -> None:
        self._position = position
        visible = bytearray(position.cells.translate(_VISIBLE))
        self._knowledge = Knowledge(position.grid, visible, position.mines or 0)
        self._found = Analysis()

    def solve(self) -> Analysis:
        knowledge, found = self._knowledge, self._found
        for _ in knowledge.survey():
            pass
        for number, owed in enumerate(knowledge.owed):
            if owed > knowledge.room[number]:
                raise ConflictError(number)
        self._settle_single_numbers()
        if self._position.mines is not None:
            try:
                self._weigh()
                return found
            except OutOfWorkError:
                found.within_limit = False
        self._prove_without_count()
        return found

    def _settle_single_numbers(self) -> None:
        for _ in range(_MOST_CELLS_READ // self._position.grid.size):
            if not self._settle(by_pairs=False):
                break

    def _settle(self, by_pairs: bool) -> bool:
        """One round of a rule. True if it proved anything."""
        knowledge = self._knowledge
        proved: dict[int, bool] = {}
        rule = knowledge.by_pairs if by_pairs else knowledge.by_single_numbers
        for _ in rule(lambda _, cells, mine: proved.update(dict.fromkeys(cells, mine))):
            pass
        for cell, mine in proved.items():
            for number in knowledge.numbers_round(cell):
                if knowledge.owed[number] == (0 if mine else knowledge.room[number]):
                    raise ConflictError(number)
            knowledge.decide(cell, mine)
            (self._found.mines if mine else self._found.safe).add(cell)
        return bool(proved)

    def _clues(self) -> Clues:
        knowledge = self._knowledge
        return {n: Clue(knowledge.owed[n], knowledge.cells_round(n)) for n in knowledge.numbers()}

    def _prove_without_count(self) -> None:
        """Pairs come first, as they prove cells even in a frontier that is too wide to count."""
        position, found = self._position, self._found
        for _ in range(_MOST_ROUNDS_OF_PAIRS // position.grid.size):
            if not self._settle(by_pairs=True):
                break
            self._settle_single_numbers()
        clues, work = self._clues(), Work()
        try:
            for boxes in frontiers_of(clues):
                for share in Sweep(clues, boxes, work, by_mines=False).shares({0: 1}):
                    found.record(*share)
        except OutOfWorkError:
            found.within_limit = False
        fewest, most = len(found.mines), len(position.covered()) - len(found.safe)
        if position.mines is not None and not fewest <= position.mines <= most:
            raise ValueError(on_count(position, [(fewest, most)]))

    def _weigh(self) -> None:
        """Tie the frontiers and the cells inland together by the mine count."""
        found, left = self._found, self._knowledge.mines
        clues, work = self._clues(), Work()
        sweeps = [Sweep(clues, boxes, work, by_mines=True) for boxes in frontiers_of(clues)]
        edge = {cell for clue in clues.values() for cell in clue.cells}
        undecided = enumerate(self._knowledge.undecided)
        inland = [cell for cell, is_undecided in undecided if is_undecided and cell not in edge]
        before = [{0: 1}]  # The arrangements of all the frontiers before each, by their mines.
        for sweep in sweeps:
            before.append(_together(before[-1], sweep.ways, work))
        totals = before.pop()
        after = _inland_ways(totals, left, len(inland), work)  # By the mines spent so far.
        whole = sum(totals[spent] * after[spent] for spent in totals)
        if not whole:
            least = [len(found.mines) + spent for spent in totals]
            raise ValueError(on_count(self._position, [(n, n + len(inland)) for n in least]))
        inland_mines = sum(totals[spent] * after[spent] * (left - spent) for spent in totals)
        weighted = []
        for sweep in reversed(sweeps):
            earlier = before.pop()
            work.spend(len(earlier) * len(sweep.ways) * _length(earlier) * _length(after))
            weighted.append((sweep, _weights(sweep.ways, earlier, after)))
            after = _weights(earlier, sweep.ways, after)
        found.odds = dict.fromkeys(found.safe, 0.0) | dict.fromkeys(found.mines, 1.0)
        found.inland = inland
        if inland:
            found.record(inland, inland_mines, whole * len(inland))
        for sweep, weights in weighted:
            for share in sweep.shares(weights):
                found.record(*share)


def _length(tally: Tally) -> int:
    return 1 + max(tally.values()).bit_length() // _BITS_PER_WORK


def _together(one: Tally, other: Tally, work: Work) -> Tally:
    work.spend(len(one) * len(other) * _length(one) * _length(other))
    both: Tally = {}
    for mines, ways in one.items():
        for more, more_ways in other.items():
            both[mines + more] = both.get(mines + more, 0) + ways * more_ways
    return both


def _weights(counts: Iterable[int], others: Tally, after: Tally) -> Tally:
    """For each count of mines, the ways to finish the board with `others` and what is `after`."""
    return {n: sum(ways * after[n + more] for more, ways in others.items()) for n in counts}


def _inland_ways(totals: Tally, mines: int, cells: int, work: Work) -> Tally:
    """In proportion to "cells choose the mines left", which itself can have 20,000 digits."""
    fewest, most = max(0, mines - max(totals)), min(cells, mines - min(totals))
    work.spend(len(totals) ** 2)
    ways = dict.fromkeys(totals, 0)
    for left in range(fewest, most + 1):
        ways[mines - left] = perm(cells - fewest, left - fewest) * perm(most, most - left)
    return ways
