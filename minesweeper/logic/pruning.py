"""Finds a few numbers that cannot all be right.

Those numbers locate the slip in a mistyped position. They also shorten a proof: suppose that its
conclusion is false, and the numbers that then conflict are all that the proof needs.
"""

from __future__ import annotations

from minesweeper.logic.counting import OutOfWorkError
from minesweeper.logic.reasoner import NUMBER, UNDECIDED, ConflictError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from minesweeper.logic import Steps
    from minesweeper.logic.counting import Counter
    from minesweeper.logic.reasoner import Reasoner

_WORK_PER_NUMBER = 8  # Gathering a frontier costs about this many steps for each number.


class Pruner:
    """Narrows a conflict down. With `uses_count`, the count of mines is always part of it."""

    def __init__(self, reasoner: Reasoner, counter: Counter, uses_count: bool = False) -> None:
        self._reasoner = reasoner
        self._counter = counter
        self._uses_count = uses_count

    def proving(self, cell: int, mine: bool, clues: Iterable[int]) -> Steps[list[int]]:
        """The fewest of the `clues` that still prove an undecided cell a mine, or safe."""
        reasoner, clues = self._reasoner, list(clues)
        reasoner.decide(cell, not mine)
        kept = yield from self.narrowing(cell, clues)
        reasoner.state[cell] |= UNDECIDED  # This line and those below undo `decide`.
        reasoner.cells_left += 1
        reasoner.mines_left += not mine
        for number in reasoner.round_about(cell, NUMBER):
            reasoner.room[number] += 1
            reasoner.owed[number] += not mine
        return kept

    def narrowing(self, near: int, numbers: list[int]) -> Steps[list[int]]:
        """Cut down `numbers`, which conflict, farthest first. Past the work limit, more remain."""
        distance = self._reasoner.grid.distance
        numbers.sort(key=lambda number: distance(number, near) << 16 | number)
        try:
            size = 4
            while size < len(numbers) and not (yield from self.conflicting(numbers[:size])):
                size *= 2
            del numbers[size:]
            for place in range(len(numbers) - 1, -1, -1):
                if (yield from self.conflicting(numbers[:place] + numbers[place + 1 :])):
                    del numbers[place]
        except OutOfWorkError:
            return numbers  # They still conflict.
        return numbers

    def conflicting(self, numbers: list[int]) -> Steps[bool]:
        """Whether these numbers alone leave no way for the mines to lie."""
        reasoner, counter = self._reasoner, self._counter
        counter.spend(_WORK_PER_NUMBER * len(numbers))
        totals, inland = {0}, reasoner.cells_left
        for frontier in (yield from counter.gathering(reasoner, numbers)):
            try:
                yield from frontier.counting(counter, not self._uses_count)
            except ConflictError:
                return True
            totals = {total + mines for total in totals for mines in frontier.ways}
            inland -= sum(len(box) for box in frontier.boxes)
        return self._uses_count and not any(0 <= reasoner.mines_left - n <= inland for n in totals)
