"""The exact chance of a mine in every undecided cell, from the frontiers and the mine count.

All of it is done in integers: a board's floats have too few digits to tell 0 from nearly 0.
"""

from __future__ import annotations

from minesweeper.game.frontier import Frontier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Generator, Iterator

    from minesweeper.game.deduce import Knowledge, Prove

WORK_LIMIT = 40_000  # Steps of Frontier.count for one position.
_PRECISION = 100_000


class Odds:
    """Weighs one position, and passes whatever is certain to `prove`."""

    def __init__(self, knowledge: Knowledge, prove: Prove) -> None:
        self.risks: list[
            tuple[float, Collection[int]]
        ] = []  # A chance, and the cells that have it.
        self.complete = False  # Whether every frontier was counted within the work limit.
        self._knowledge = knowledge
        self._prove = prove
        self._proved = False
        self._frontiers: list[Frontier] = []

    def weigh_frontiers(self) -> Iterator[None]:
        """Count each by itself, smallest first, until one proves something."""
        frontiers, seen = self._frontiers, self._knowledge.seen
        for number in self._knowledge.numbers():
            if not seen[number]:
                frontiers.append(Frontier(self._knowledge, number))
                yield from frontiers[-1].gather(seen)
        for frontier in frontiers:
            frontier.forget(seen)
        frontiers.sort(key=lambda frontier: len(frontier.boxes) << 16 | frontier.numbers[0])
        work = 0
        for frontier in frontiers:
            yield from frontier.count(WORK_LIMIT - work)
            work += frontier.work
            if frontier.complete:
                yield from self._judge(frontier, dict.fromkeys(frontier.ways, 1))
            if self._proved or not frontier.complete:
                return
        self.complete = True

    def weigh_with_mine_count(self) -> Iterator[None]:
        """Tie the frontiers and the cells inland together, and so find `risks`."""
        from minesweeper.game.mine_count import tying

        return tying(self._knowledge, self._frontiers, self._record, self._judge)

    def risk_at(self, cell: int) -> float | None:
        """The chance of a mine in a covered cell that is not proved safe, if it is known."""
        for risk, cells in self.risks:
            if cell in cells:
                return risk
        return None if self._knowledge.undecided[cell] else 1.0

    def safest(self) -> list[Collection[int]]:
        """The groups of cells that share the lowest of the `risks`."""
        lowest = min(risk for risk, _ in self.risks)
        return [cells for risk, cells in self.risks if risk == lowest]

    def estimate(self, flags: bytearray) -> Generator[None, None, int]:
        """Without `risks`: the cell whose worst number looks best, and has no flag."""
        knowledge = self._knowledge
        density, best = knowledge.mines / sum(knowledge.undecided), (3.0, 0)
        for cell in range(len(flags)):
            if knowledge.undecided[cell]:
                shares = [
                    knowledge.owed[n] / knowledge.room[n] for n in knowledge.numbers_round(cell)
                ]
                best = min(best, (max(shares or [density]) + flags[cell], cell))
                yield
        return best[1]

    def _judge(self, frontier: Frontier, weights: dict[int, int]) -> Iterator[None]:
        whole = sum(frontier.ways[total] * weights[total] for total in weights)
        clues = tuple(frontier.numbers)
        for box, cells in enumerate(frontier.boxes):
            mines = 0
            for total in weights:
                mines += frontier.box_mines[total][box] * weights[total]
            self._record(clues, cells, mines, whole)
            yield

    def _record(
        self, clues: tuple[int, ...], cells: Collection[int], mines: int, whole: int
    ) -> None:
        """`cells` hold `mines` mines in all, summed over `whole` arrangements."""
        if mines in (0, whole * len(cells)):
            self._proved = True
            self._prove(clues, cells, mines > 0)
        elif self.complete:
            share = mines * _PRECISION // (whole * len(cells))
            self.risks.append((max(1, share) / _PRECISION, cells))
