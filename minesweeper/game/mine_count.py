"""Ties the frontiers and the cells inland together, by the number of mines that are left."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterator

    from minesweeper.game.deduce import Knowledge
    from minesweeper.game.frontier import Frontier


class _Inland:
    """The undecided cells that no number touches. A list of them would not fit a small heap.

    They stay marked as seen, which is harmless, as no frontier reaches them.
    """

    def __init__(self, knowledge: Knowledge, frontiers: list[Frontier]) -> None:
        self._marks = knowledge.seen
        self._marks[:] = knowledge.undecided
        for frontier in frontiers:
            frontier.forget(self._marks)
        self._count = sum(self._marks)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        return (cell for cell in range(len(self._marks)) if self._marks[cell])

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, int) and self._marks[cell] > 0


def tying(
    knowledge: Knowledge,
    frontiers: list[Frontier],
    record: Callable[[tuple[int, ...], Collection[int], int, int], None],
    judge: Callable[[Frontier, dict[int, int]], Iterator[None]],
) -> Iterator[None]:
    """`record` the inland cells' mines, and `judge` each frontier with a weight for each total."""
    inland = _Inland(knowledge, frontiers)
    yield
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
    after = _inland_ways(knowledge.mines, totals, len(inland))
    yield
    whole = inland_mines = 0
    for spent, ways in totals.items():
        whole += ways * after[spent]
        inland_mines += ways * after[spent] * (knowledge.mines - spent)
    if inland:
        record((), inland, inland_mines, whole)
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
        yield from judge(frontier, weights)


def _inland_ways(mines: int, totals: dict[int, int], cells: int) -> dict[int, int]:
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
