"""Counts the ways that mines can lie along a frontier, without listing them.

A sweep fills one box of cells after another. All that matters to the boxes ahead is how many
mines lie so far round each number that the sweep is halfway through, so arrangements that agree
on that are merged into one state. The work grows with a frontier's width, not with its length.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.logic.counting import Counter
from minesweeper.logic.reasoner import UNDECIDED, ConflictError, Reasoner

if TYPE_CHECKING:
    from minesweeper.logic import Steps

WORK_LIMIT = 1_000_000  # States, for one position.
_WORK_PER_BOX = 8
_BITS_PER_WORK = 1000  # A large board's counts are very long integers.
_CHOICES = 12  # How many numbers are considered for the next to sweep past.
# A state is one int: the mines in all, and above that a field for each number in the sweep.
_TOTAL_BITS, _FIELD_BITS = 16, 4
_FIELD = (1 << _FIELD_BITS) - 1


class Clue(NamedTuple):
    """What a number says: that so many mines lie in these cells."""

    mines: int
    cells: list[int]


class Box(NamedTuple):
    """Cells that touch the same numbers, and so are interchangeable."""

    numbers: tuple[int, ...]
    cells: list[int]


Clues = dict[int, Clue]  # By the number's cell.
Tally = dict[int, int]  # Arrangements, by their state or by their count of mines.
_Move = tuple[int, int, int]  # What it adds to a state, its mines, and the ways to lay them.


class Sweeper(Counter):
    """A computer's counter. Unless it counts `by_mines`, every way is tallied under 0."""

    def __init__(self, by_mines: bool = False) -> None:
        self.work_left = WORK_LIMIT
        self._by_mines = by_mines

    def spend_on_product(self, one: Tally, other: Tally) -> None:
        self.spend(len(one) * len(other) * _length(one) * _length(other))

    def gathering(self, reasoner: Reasoner, numbers: list[int]) -> Steps[list[Sweep]]:
        yield
        clues = {n: Clue(reasoner.owed[n], reasoner.round_about(n, UNDECIDED)) for n in numbers}
        return [Sweep(clues, boxes, self._by_mines) for boxes in frontiers_of(clues)]


def _length(tally: Tally) -> int:
    return 1 + max(tally.values()).bit_length() // _BITS_PER_WORK


def frontiers_of(clues: Clues) -> list[list[Box]]:
    """The groups of boxes that numbers tie together, each in a sweep's order."""
    touching: dict[int, tuple[int, ...]] = {}
    for number, clue in clues.items():
        for cell in clue.cells:
            touching[cell] = (*touching.get(cell, ()), number)
    alike: dict[tuple[int, ...], list[int]] = {}
    for cell, numbers in touching.items():
        alike.setdefault(numbers, []).append(cell)
    waiting: dict[int, list[Box]] = {}
    for box in map(Box._make, alike.items()):
        for number in box.numbers:
            waiting.setdefault(number, []).append(box)
    return [
        list(_in_order(waiting, _farthest(waiting, number)))
        for number in waiting
        if waiting[number]
    ]


def _farthest(boxes_round: dict[int, list[Box]], start: int) -> int:
    """A number at one end of the frontier. A sweep from the middle would be twice as wide."""
    reached, seen = [start], {start}
    for number in reached:
        for box in boxes_round[number]:
            reached += [other for other in box.numbers if other not in seen]
            seen.update(box.numbers)
    return reached[-1]


def _in_order(waiting: dict[int, list[Box]], start: int) -> Iterator[Box]:
    """Take a frontier's boxes out of `waiting`, keeping few numbers halfway at any time."""
    halfway = {start: None}  # A set that keeps its order, so that the oldest wins a tie.

    def cost(number: int) -> int:
        return len({other for box in waiting[number] for other in box.numbers} - halfway.keys())

    while halfway:
        for box in list(waiting[min(islice(halfway, _CHOICES), key=cost)]):
            yield box
            for number in box.numbers:
                halfway[number] = None
                waiting[number].remove(box)
                if not waiting[number]:
                    del halfway[number]


class Sweep:
    """One frontier. logic/counting.py says what a frontier must offer."""

    def __init__(self, clues: Clues, boxes: list[Box], by_mines: bool) -> None:
        self.numbers = sorted({number for box in boxes for number in box.numbers})
        self.boxes = [box.cells for box in boxes]
        self.ways: Tally = {}
        self._fillings = _fillings(clues, boxes, by_mines)
        self._steps: list[tuple[_Filling, Tally]] = []

    def counting(self, counter: Counter, one_will_do: bool = False) -> Steps[None]:
        states = {0: 1}
        for cells, filling in zip(self.boxes, self._fillings, strict=True):
            counter.spend(_WORK_PER_BOX + len(states))
            self._steps.append((filling, states))
            before, states = states, {}
            for state, ways in before.items():
                for change, _, choices in filling[state & filling.mask]:
                    states[state + change] = states.get(state + change, 0) + ways * choices
            if not states:
                raise ConflictError(cells[0])
        self.ways = states
        yield

    def mines_in_boxes(self, weights: Tally) -> Iterator[tuple[list[int], int]]:
        endings = weights  # For each state, the ways to finish from it.
        for cells, (filling, states) in zip(self.boxes[::-1], self._steps[::-1], strict=True):
            ahead, endings, laid = endings, {}, 0
            for state, ways in states.items():
                for change, mines, choices in filling[state & filling.mask]:
                    if onward := ahead.get(state + change, 0) * choices:
                        endings[state] = endings.get(state, 0) + onward
                        laid += ways * onward * mines
            yield cells, laid


class _Filling(dict[int, list[_Move]]):
    """The moves that fill one box, by the part of a state that is under `mask`."""

    def __init__(self, size: int, by_mines: bool) -> None:
        self.mask = 0
        self._size = size
        self._per_mine = int(by_mines)
        self._cleared = 0
        self._bounds: list[tuple[int, int, int]] = []

    def obey(self, shift: int, mines: int, room: int) -> None:
        """Add a number, whose field is at `shift`, and which has `room` in the boxes ahead."""
        self.mask |= _FIELD << shift
        self._per_mine += 1 << shift
        self._cleared += 0 if room else mines << shift
        self._bounds.append((shift, mines - room, mines))

    def __missing__(self, state: int) -> list[_Move]:
        low, high = 0, self._size
        for shift, fewest, most in self._bounds:
            laid = state >> shift & _FIELD
            low, high = max(low, fewest - laid), min(high, most - laid)
        moves = self[state] = [
            (mines * self._per_mine - self._cleared, mines, comb(self._size, mines))
            for mines in range(low, high + 1)
        ]
        return moves


def _fillings(clues: Clues, boxes: list[Box], by_mines: bool) -> Iterator[_Filling]:
    """A number that is done with hands its field on, so that states stay short."""
    halfway: dict[int, tuple[int, int]] = {}  # Each number's shift, and its cells still to fill.
    free: list[int] = []
    unused = count(_TOTAL_BITS, _FIELD_BITS)
    for numbers, cells in boxes:
        filling = _Filling(len(cells), by_mines)
        for number in numbers:
            if number not in halfway:
                halfway[number] = free.pop() if free else next(unused), len(clues[number].cells)
        for number in numbers:
            shift, room = halfway.pop(number)
            filling.obey(shift, clues[number].mines, room - len(cells))
            if room > len(cells):
                halfway[number] = shift, room - len(cells)
            else:
                free.append(shift)
        yield filling
