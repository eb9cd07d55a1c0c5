"""The exact chance of a mine in every undecided cell, from the frontiers and the mine count.

All of it is done in integers: a board's floats have too few digits to tell 0 from nearly 0.
"""

from __future__ import annotations

from minesweeper.game.frontier import Frontier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.game.deduce import Knowledge, Proof

WORK_LIMIT = 40_000  # Steps of Frontier.count for one position.
_PRECISION = 100_000


class Odds:
    """Weighs one position. `risks` stays empty if that would pass the work limit."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.risks: list[tuple[float, list[int]]] = []  # A chance, and the cells that have it.
        self.needed_count = False  # Whether the proofs rest on the number of mines left.
        self._knowledge = knowledge

    def weigh(self, proofs: list[Proof]) -> Iterator[None]:
        """Add what is certain to `proofs`; if nothing is, work out `risks`."""
        knowledge = self._knowledge
        seen = bytearray(knowledge.grid.size)
        frontiers = []
        for number in knowledge.numbers:
            if not seen[number]:
                frontiers.append(Frontier(knowledge, number))
                yield from frontiers[-1].gather(seen)
        frontiers.sort(key=lambda frontier: (len(frontier.boxes), frontier.numbers[0]))
        work = 0
        for frontier in frontiers:
            yield from frontier.count(WORK_LIMIT - work)
            work += frontier.work
            if not frontier.complete:
                return
            yield from self._judge(frontier, dict.fromkeys(frontier.ways, 1), proofs, [])
            if proofs:
                return
        self.needed_count = True
        inland = [cell for cell in range(len(seen)) if knowledge.undecided[cell] and not seen[cell]]
        yield from self._combine(frontiers, inland, proofs)

    def _combine(
        self, frontiers: list[Frontier], inland: list[int], proofs: list[Proof]
    ) -> Iterator[None]:
        # before[i][k]: the arrangements of k mines in the frontiers before the i-th.
        before = [{0: 1}]
        for frontier in frontiers:
            merged: dict[int, int] = {}
            for mines, ways in frontier.ways.items():
                for earlier, earlier_ways in before[-1].items():
                    merged[earlier + mines] = merged.get(earlier + mines, 0) + ways * earlier_ways
                yield
            before.append(merged)
        # after[k]: the ways to finish the board when k mines are spent.
        totals = before.pop()
        after = self._inland_ways(totals, len(inland))
        yield
        whole = inland_mines = 0
        for spent, ways in totals.items():
            whole += ways * after[spent]
            inland_mines += ways * after[spent] * (self._knowledge.mines - spent)
        if inland:
            self._record((), inland, inland_mines, whole, proofs, self.risks)
        for frontier in reversed(frontiers):
            totals = before.pop()
            weights = dict.fromkeys(frontier.ways, 0)
            after_this = dict.fromkeys(totals, 0)
            for mines, ways in frontier.ways.items():
                for spent in totals:
                    weights[mines] += totals[spent] * after[spent + mines]
                    after_this[spent] += ways * after[spent + mines]
                yield
            after = after_this
            yield from self._judge(frontier, weights, proofs, self.risks)

    def _inland_ways(self, totals: dict[int, int], cells: int) -> dict[int, int]:
        """Numbers in proportion to "cells choose the mines left", but far smaller."""
        mines = self._knowledge.mines
        ways = dict.fromkeys(totals, 0)
        fewest, most = max(0, mines - max(totals)), min(cells, mines - min(totals))
        weight = 1
        for left in range(fewest, most):
            weight *= left + 1
        for left in range(fewest, most + 1):
            ways[mines - left] = weight
            weight = weight * (cells - left) // (left + 1)
        return ways

    def _judge(
        self,
        frontier: Frontier,
        weights: dict[int, int],
        proofs: list[Proof],
        risks: list[tuple[float, list[int]]],
    ) -> Iterator[None]:
        whole = sum(frontier.ways[total] * weights[total] for total in weights)
        clues = tuple(frontier.numbers)
        for box, cells in enumerate(frontier.boxes):
            mines = 0
            for total in weights:
                mines += frontier.box_mines[total][box] * weights[total]
            self._record(clues, cells, mines, whole, proofs, risks)
            yield

    @staticmethod
    def _record(
        clues: tuple[int, ...],
        cells: list[int],
        mines: int,
        whole: int,
        proofs: list[Proof],
        risks: list[tuple[float, list[int]]],
    ) -> None:
        """`cells` hold `mines` mines in all, summed over `whole` arrangements."""
        if not mines:
            proofs.append((clues, cells, []))
        elif mines == whole * len(cells):
            proofs.append((clues, [], cells))
        else:
            share = mines * _PRECISION // (whole * len(cells))
            risks.append((max(1, share) / _PRECISION, cells))
