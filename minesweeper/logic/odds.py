"""The chance of a mine in every covered cell."""

from __future__ import annotations

from minesweeper.logic import MINE_COUNT
from minesweeper.logic.reasoner import Reasoner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Sequence

    from minesweeper.logic import Position, Steps

    Tell = Callable[[Collection[int], float], None]  # Takes some cells, and the chance of each.

_UNIT = 1 << 100  # This is finer than any float, yet within the range of a board's.


def weighing(position: Position, tell: Tell) -> Steps[bool]:
    """`tell` each covered cell's chance. Past the work limit, tell the certain ones and fail."""
    odds = _Odds(position, tell)
    yield from odds.survey()
    yield from odds.reasoning()
    return odds.is_weighed


def chance(part: int, whole: int) -> float:
    """`part / whole` as a float, which is never rounded to 0 or to 1."""
    risk, gap = max(1, part * _UNIT // whole) / _UNIT, 0.5**53
    while risk >= 1:  # A board's floats need a wider gap than a computer's.
        risk, gap = 1 - gap, 2 * gap
    return risk


class _Odds(Reasoner):
    is_thorough = True

    def __init__(self, position: Position, tell: Tell) -> None:
        super().__init__(position)
        self._tell = tell

    def reach(self) -> int:
        return 0 if self.is_weighed else MINE_COUNT

    def prove(self, clues: Sequence[int], cells: Collection[int], mine: bool) -> None:
        super().prove(clues, cells, mine)
        self._tell(cells, float(mine))

    def weigh(self, cells: Collection[int], part: int, whole: int) -> None:
        self._tell(cells, chance(part, whole))
