"""Counts the ways that mines can lie along a frontier, without listing them.

A sweep fills one box of cells after another. All that matters to the boxes ahead is how many
mines lie so far round each number that the sweep is halfway through, so arrangements that agree
on that are merged into one state. The work grows with a frontier's width, not with its length.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, islice
from math import comb
from typing import NamedTuple

WORK_LIMIT = 1_000_000  # States, for one position.
_WORK_PER_BOX = 8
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


class ConflictError(Exception):
    """The numbers cannot all hold. That came to light at `cell`."""

    def __init__(self, cell: int) -> None:
        super().__init__(cell)
        self.cell = cell


class OutOfWorkError(Exception):
    """The count would take too long."""


class Work:
    """What is left of the limit."""

    def __init__(self) -> None:
        self._left = WORK_LIMIT

    def spend(self, amount: int) -> None:
        """Before doing that much."""
        self._left -= amount
        if self._left < 0:
            raise OutOfWorkError


def frontiers_of(clues: Clues) -> list[list[Box]]:
    """The groups of boxes that numbers tie together, smallest first, each in a sweep's order."""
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
    frontiers = [
        list(_in_order(waiting, _farthest(waiting, number)))
        for number in waiting
        if waiting[number]
    ]
    return sorted(frontiers, key=len)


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
    """One frontier, counted. `ways` has its arrangements by their mines, or all under 0."""

    def __init__(self, clues: Clues, boxes: list[Box], work: Work, by_mines: bool) -> None:
        self._boxes = boxes
        self._steps: list[tuple[_Filling, Tally]] = []
        states = {0: 1}
        for box, filling in zip(boxes, _fillings(clues, boxes, by_mines), strict=True):
            work.spend(_WORK_PER_BOX + len(states))
            self._steps.append((filling, states))
            before, states = states, {}
            for state, ways in before.items():
                for change, _, choices in filling[state & filling.mask]:
                    states[state + change] = states.get(state + change, 0) + ways * choices
            if not states:
                raise ConflictError(box.cells[0])
        self.ways: Tally = states

    def shares(self, weights: Tally) -> Iterator[tuple[list[int], int, int]]:
        """Each box's cells, and the chance of a mine in one as a numerator and a denominator.

        An arrangement counts as often as `weights` says for its key in `ways`.
        """
        whole = sum(ways * weights[key] for key, ways in self.ways.items())
        endings = weights  # For each state, the ways to finish from it.
        for box, (filling, states) in zip(self._boxes[::-1], self._steps[::-1], strict=True):
            ahead, endings, laid = endings, {}, 0
            for state, ways in states.items():
                for change, mines, choices in filling[state & filling.mask]:
                    if onward := ahead.get(state + change, 0) * choices:
                        endings[state] = endings.get(state, 0) + onward
                        laid += ways * onward * mines
            yield box.cells, laid, whole * len(box.cells)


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
