"""Cuts a proof by counting down to numbers that it cannot do without."""

from __future__ import annotations

from minesweeper.game import odds
from minesweeper.game.frontier import Frontier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from minesweeper.game.deduce import Knowledge

_WORK_PER_NUMBER = 8  # To gather a frontier costs about so many steps of counting.


class Pruner:
    """Supposes that a proved cell is the opposite, and finds few numbers that rule that out."""

    def __init__(self, knowledge: Knowledge, cell: int, mine: bool, uses_count: bool) -> None:
        self._knowledge = knowledge
        self._cell = cell
        self._mine = mine
        self._uses_count = uses_count
        self._work = 0

    def prune(self, clues: Sequence[int]) -> Generator[None, None, list[int]]:
        """Of `clues`, or with the count of all numbers. Past the work limit, some may be spare.

        It borrows the knowledge, as a board has no room for a copy.
        """
        knowledge, cols = self._knowledge, self._knowledge.grid.cols
        row, col = divmod(self._cell, cols)
        shown = {
            n: knowledge.visible[n] for n in (knowledge.numbers() if self._uses_count else clues)
        }
        kept = list(shown)
        kept.sort(key=lambda n: (n // cols - row) ** 2 + (n % cols - col) ** 2 << 16 | n)
        knowledge.decide(self._cell, not self._mine)
        try:
            for number in shown:
                knowledge.visible[number] = 0
            size = 4
            while size < len(kept) and not (yield from self._rule_out(kept[:size])):
                size *= 2
            del kept[size:]
            for place in range(len(kept) - 1, -1, -1):
                if (yield from self._rule_out(kept[:place] + kept[place + 1 :])):
                    del kept[place]
        finally:
            for number in shown:
                knowledge.visible[number] = shown[number]
            knowledge.undecided[self._cell] = 1
            knowledge.mines += not self._mine
            for number in knowledge.numbers_round(self._cell):
                knowledge.room[number] += 1
                knowledge.owed[number] += not self._mine
        return kept

    def _rule_out(self, numbers: list[int]) -> Generator[None, None, bool]:
        """Whether these numbers alone leave no way for the mines to lie."""
        self._work += _WORK_PER_NUMBER * len(numbers)
        if self._work > odds.WORK_LIMIT:
            return False
        knowledge = self._knowledge
        totals, inland = {0}, sum(knowledge.undecided) if self._uses_count else 0
        for frontier in (yield from self._frontiers_of(numbers)):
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

    def _frontiers_of(self, numbers: list[int]) -> Generator[None, None, list[Frontier]]:
        """Those that there would be if no other number were open."""
        knowledge, frontiers = self._knowledge, []
        for number in numbers:
            knowledge.visible[number] = 1
        for number in numbers:
            if not knowledge.seen[number]:
                frontiers.append(Frontier(knowledge, number))
                yield from frontiers[-1].gather(knowledge.seen)
        for frontier in frontiers:
            frontier.forget(knowledge.seen)
        for number in numbers:
            knowledge.visible[number] = 0
        return frontiers
