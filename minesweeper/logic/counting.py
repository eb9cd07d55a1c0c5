"""Counts the ways in which the mines can lie, which gives the hardest proofs and the odds.

A frontier is a group of undecided cells that are tied together by the numbers that they touch.
Each is counted alone, and the number of mines that are left then ties them all together. All of
it is in integers, as a board's floats have too few digits to tell 0 from nearly 0.
"""

from __future__ import annotations

from minesweeper.logic import FRONTIER, MINE_COUNT
from minesweeper.logic.reasoner import GATHERING, ON_EDGE, UNDECIDED, ConflictError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence
    from typing import Protocol

    from minesweeper.logic import Steps
    from minesweeper.logic.reasoner import Reasoner

    Tally = dict[int, int]  # For each number of mines, how many ways there are to place them.

    class Frontier(Protocol):
        """What a `Counter` gathers. A computer's solver has a quicker kind, which is larger."""

        numbers: list[int]
        boxes: list[list[int]]  # Cells that touch the same numbers, and so are alike.
        ways: Tally

        def counting(self, counter: Counter, one_will_do: bool = False) -> Steps[None]:
            """Fill `ways`. Raises ConflictError if none fits, or OutOfWorkError if too slow."""

        def mines_in_boxes(self, weights: Tally) -> Iterator[tuple[list[int], int]]:
            """Each box, and its mines in all the ways. A way counts as often as its weight."""


WORK_LIMIT = 40_000  # Work is limited, not time, so that every machine gives the same answers.
_WORK_PER_STEP = 20
# _CHOICES[cells][mines] is the number of ways to put so many mines in so many cells.
_CHOICES = [b"\x01"]
for _ in range(8):
    _CHOICES.append(bytes(a + b for a, b in zip(b"\0" + _CHOICES[-1], _CHOICES[-1] + b"\0")))


class OutOfWorkError(Exception):
    """The count would take too long."""


class WrongCountError(Exception):
    """No way has the right count of mines. It carries the frontiers' tally and `_Inland`'s size."""


class Counter:
    """Gathers frontiers that are counted by trying every way, which takes little memory."""

    def __init__(self) -> None:
        self.work_left = WORK_LIMIT

    def spend(self, work: int) -> None:
        """Raises OutOfWorkError once the limit is passed."""
        self.work_left -= work
        if self.work_left < 0:
            raise OutOfWorkError

    def spend_on_product(self, one: Tally, other: Tally) -> None:
        """Charge for multiplying two tallies. This counter's are small, so it charges nothing."""

    def gathering(self, reasoner: Reasoner, numbers: list[int]) -> Steps[Sequence[Frontier]]:
        """The frontiers that there would be if only these numbers were open."""
        state, frontiers = reasoner.state, []
        for number in numbers:
            state[number] |= GATHERING
        for number in numbers:
            if state[number] & GATHERING:
                frontiers.append(_Search(reasoner, number))
                yield from frontiers[-1].gathering()
        return frontiers


def by_counting(reasoner: Reasoner, counter: Counter, with_count: bool = True) -> Steps[None]:
    """One round: each frontier alone, smallest first, and then all with the count of mines."""
    frontiers = sorted(
        (yield from counter.gathering(reasoner, list(reasoner.numbers()))),
        key=lambda frontier: len(frontier.boxes) << 16 | frontier.numbers[0],
    )
    reasoner.rule = FRONTIER
    try:
        for frontier in frontiers:
            yield from frontier.counting(counter)
            yield from _reporting(reasoner, frontier, dict.fromkeys(frontier.ways, 1))
            if reasoner.found and not reasoner.is_thorough:
                return
        if with_count and reasoner.position.mines is not None:
            reasoner.rule = MINE_COUNT
            yield from _tying(reasoner, counter, frontiers)
            reasoner.is_weighed = True
    except OutOfWorkError:
        reasoner.is_past_limit = True


def _multiplying(counter: Counter, one: Tally, other: Tally) -> Steps[Tally]:
    """The ways of two groups of cells together."""
    counter.spend_on_product(one, other)
    both: Tally = {}
    for mines, ways in one.items():
        for more, more_ways in other.items():
            both[mines + more] = both.get(mines + more, 0) + ways * more_ways
        yield
    return both


def _tying(reasoner: Reasoner, counter: Counter, frontiers: list[Frontier]) -> Steps[None]:
    """Weigh each way of each frontier by the ways to place the other mines."""
    inland, left = _Inland(reasoner, frontiers), reasoner.mines_left
    before = [{0: 1}]  # For each frontier, the ways of all the frontiers before it.
    for frontier in frontiers:
        before.append((yield from _multiplying(counter, frontier.ways, before[-1])))
    totals = before.pop()
    # For each number of mines spent, the ways to place the rest.
    after = _inland_ways(left, totals, len(inland))
    yield
    whole = inland_mines = 0
    for spent, ways in totals.items():
        whole += ways * after[spent]
        inland_mines += ways * after[spent] * (left - spent)
    if not whole:
        raise WrongCountError(totals, len(inland))
    if inland:
        _report(reasoner, (), inland, inland_mines, whole)
    for frontier in reversed(frontiers):
        totals = before.pop()
        counter.spend_on_product(frontier.ways, after)
        weights = dict.fromkeys(frontier.ways, 0)
        after_this = dict.fromkeys(totals, 0)
        for mines, ways in frontier.ways.items():
            for spent in totals:
                weights[mines] += totals[spent] * after[spent + mines]
                after_this[spent] += ways * after[spent + mines]
            yield
        after = after_this
        yield from _reporting(reasoner, frontier, weights)


def _inland_ways(mines: int, totals: Tally, cells: int) -> Tally:
    """Numbers in proportion to "cells choose the mines left", but far smaller."""
    ways = dict.fromkeys(totals, 0)
    fewest, most = max(0, mines - max(totals)), min(cells, mines - min(totals))
    weight = 1
    for left in range(fewest, most):
        weight *= left + 1
    for left in range(fewest, most + 1):
        ways[mines - left] = weight
        weight = weight * (cells - left) // (left + 1)
    return ways


def _reporting(reasoner: Reasoner, frontier: Frontier, weights: Tally) -> Steps[None]:
    whole = sum(ways * weights[mines] for mines, ways in frontier.ways.items())
    for cells, mines in frontier.mines_in_boxes(weights):
        _report(reasoner, frontier.numbers, cells, mines, whole)
        yield


def _report(
    reasoner: Reasoner, clues: Sequence[int], cells: Collection[int], mines: int, whole: int
) -> None:
    """Tell the reasoner that `cells` hold `mines` mines in all, summed over `whole` ways."""
    whole *= len(cells)
    if mines in (0, whole):
        reasoner.prove(clues, cells, mines > 0)
    elif reasoner.rule == MINE_COUNT:
        reasoner.weigh(cells, mines, whole)


class _Inland:
    """The undecided cells that touch no number. A list of them would be large."""

    def __init__(self, reasoner: Reasoner, frontiers: list[Frontier]) -> None:
        self._state = state = reasoner.state
        self._count = reasoner.cells_left
        for frontier in frontiers:
            for box in frontier.boxes:
                self._count -= len(box)
                for cell in box:
                    state[cell] |= ON_EDGE

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        state, bits = self._state, UNDECIDED | ON_EDGE
        return (cell for cell in range(len(state)) if state[cell] & bits == UNDECIDED)

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, int) and self._state[cell] & (UNDECIDED | ON_EDGE) == UNDECIDED


class _Search:
    """A frontier that is counted by trying each number of mines in each box in turn."""

    def __init__(self, reasoner: Reasoner, number: int) -> None:
        self.numbers = [number]
        self.boxes: list[list[int]] = []
        self.ways: Tally = {}
        self._reasoner = reasoner
        self._clues: list[list[int]] = []  # For each box, the places of its numbers in `numbers`.
        self._box_mines: dict[int, list[int]] = {}  # For each total, the boxes' mines in all ways.

    def gathering(self) -> Steps[None]:
        """Collect the frontier breadth first, so that the search meets contradictions early."""
        reasoner, numbers = self._reasoner, self.numbers
        for number in numbers:
            first_new = len(self.boxes)
            for cell in reasoner.round_about(number, UNDECIDED):
                if reasoner.state[cell] & GATHERING:
                    continue
                reasoner.state[cell] |= GATHERING
                clues = []
                for clue in reasoner.round_about(cell, GATHERING):
                    if not reasoner.state[clue] & UNDECIDED:
                        if clue not in numbers:
                            numbers.append(clue)
                        clues.append(numbers.index(clue))
                if clues not in self._clues[first_new:]:
                    self._clues.append(clues)
                    self.boxes.append([])
                self.boxes[self._clues.index(clues, first_new)].append(cell)
            yield
        for cells in self.boxes + [numbers]:
            for cell in cells:
                reasoner.state[cell] &= ~GATHERING

    def counting(self, counter: Counter, one_will_do: bool = False) -> Steps[None]:
        """Fill `ways` without recursion, as a board's stack is small."""
        owed = bytearray(self._reasoner.owed[number] for number in self.numbers)
        room = bytearray(self._reasoner.room[number] for number in self.numbers)
        boxes = len(self.boxes)
        placed = [-1] * boxes  # A box that has not been entered has -1.
        most = bytearray(boxes)
        depth = work = pause_at = 0
        while depth >= 0:
            work += 1
            if work > pause_at:
                counter.spend(work)
                if one_will_do and self.ways:
                    return
                work, pause_at = 0, _WORK_PER_STEP
                yield
            if depth == boxes:
                self._tally(placed)
                work += boxes // 8
                depth -= 1
                continue
            size, clues = len(self.boxes[depth]), self._clues[depth]
            if placed[depth] < 0:
                low, high = 0, size
                for clue in clues:
                    if owed[clue] < high:
                        high = owed[clue]
                    if owed[clue] - room[clue] + size > low:
                        low = owed[clue] - room[clue] + size
                if low > high:
                    depth -= 1
                    continue
                most[depth] = high
                mines, cells, move = low, size, 1
                placed[depth] = low
            elif placed[depth] < most[depth]:
                mines, cells, move = 1, 0, 1
                placed[depth] += 1
            else:
                mines, cells, move = -placed[depth], -size, -1
                placed[depth] = -1
            for clue in clues:
                owed[clue] -= mines
                room[clue] -= cells
            depth += move
        counter.work_left -= work  # The count is whole, even if this passes the limit.
        if not self.ways:
            raise ConflictError(self.numbers[0])

    def mines_in_boxes(self, weights: Tally) -> Iterator[tuple[list[int], int]]:
        for box, cells in enumerate(self.boxes):
            mines = 0
            for total in weights:
                mines += self._box_mines[total][box] * weights[total]
            yield cells, mines

    def _tally(self, placed: list[int]) -> None:
        total, ways = sum(placed), 1
        filled = [box for box in range(len(placed)) if placed[box]]
        for box in filled:
            ways *= _CHOICES[len(self.boxes[box])][placed[box]]
        if total not in self.ways:
            self.ways[total] = 0
            self._box_mines[total] = [0] * len(placed)
        self.ways[total] += ways
        box_mines = self._box_mines[total]
        for box in filled:
            box_mines[box] += ways * placed[box]
