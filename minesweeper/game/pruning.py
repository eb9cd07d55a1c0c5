"""Cuts a proof by counting down to numbers that it cannot do without."""

from __future__ import annotations

from minesweeper.game import odds
from minesweeper.game.deduce import Knowledge
from minesweeper.game.frontier import Frontier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

_WORK_PER_NUMBER = 8  # Gathering one costs about so many steps of counting.


class Pruner:
    """Supposes that a proved cell is the opposite, and finds few numbers that rule that out."""

    def __init__(self, knowledge: Knowledge, cell: int, mine: bool, uses_count: bool) -> None:
        self._cell = cell
        self._uses_count = uses_count
        self._numbers = list(knowledge.numbers()) if uses_count else []
        self._work = 0
        supposed = Knowledge(knowledge.grid, bytearray(knowledge.visible), knowledge.mines)
        supposed.undecided[:], supposed.owed[:] = knowledge.undecided, knowledge.owed
        supposed.room[:] = knowledge.room
        supposed.decide(cell, not mine)
        self._knowledge = supposed

    def prune(self, clues: Sequence[int]) -> Generator[None, None, list[int]]:
        """Of `clues`, or with the count of all numbers. Past the work limit, some may be spare."""
        cols = self._knowledge.grid.cols
        row, col = divmod(self._cell, cols)
        kept = list(self._numbers or clues)
        kept.sort(key=lambda n: (n // cols - row) ** 2 + (n % cols - col) ** 2 << 16 | n)
        size = 4
        while size < len(kept) and not (yield from self._rule_out(kept[:size])):
            size *= 2
        del kept[size:]
        for place in range(len(kept) - 1, -1, -1):
            if (yield from self._rule_out(kept[:place] + kept[place + 1 :])):
                del kept[place]
        return kept

    def _rule_out(self, numbers: list[int]) -> Generator[None, None, bool]:
        """Whether these numbers alone leave no way for the mines to lie."""
        knowledge, size = self._knowledge, self._knowledge.grid.size
        self._work += _WORK_PER_NUMBER * len(numbers)
        if self._work > odds.WORK_LIMIT:
            return False
        knowledge.visible, seen = bytearray(size), bytearray(size)
        for number in numbers:
            knowledge.visible[number] = 1
        totals, inland = {0}, sum(knowledge.undecided) if self._uses_count else 0
        for number in numbers:
            if seen[number]:
                continue
            frontier = Frontier(knowledge, number)
            yield from frontier.gather(seen)
            for _ in frontier.count(odds.WORK_LIMIT - self._work):
                if frontier.ways and not self._uses_count:
                    break
                yield
            self._work += frontier.work
            if not frontier.ways or (self._uses_count and not frontier.complete):
                return frontier.complete
            totals = {total + mines for total in totals for mines in frontier.ways}
            inland -= sum(len(box) for box in frontier.boxes)
        return self._uses_count and not any(0 <= knowledge.mines - n <= inland for n in totals)
