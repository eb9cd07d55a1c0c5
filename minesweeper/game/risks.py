"""The chance of a mine in every covered cell, from what the player can see."""

from __future__ import annotations

from minesweeper.game.deduce import Knowledge, visible_cells
from minesweeper.game.odds import Odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Iterator

    from minesweeper.game.deduce import Prove
    from minesweeper.game.rules import Game

    Tell = Callable[[Collection[int], float], None]  # Takes some cells, and the chance of each.

_UNIT = 1 << 100  # Finer than any float, yet within the range of a board's.


def odds_of(game: Game) -> list[float | None] | None:
    """As `Game.odds`. Before the first reveal, all cells are alike."""
    visible = visible_cells(game)
    risks: list[float | None] = [None] * len(visible)

    def tell(cells: Collection[int], risk: float) -> None:
        for cell in cells:
            risks[cell] = risk

    for _ in weighing(game, visible, tell):
        pass
    return risks if risks.count(None) == sum(map(bool, visible)) else None


def weighing(game: Game, visible: bytearray, tell: Tell) -> Iterator[None]:
    """`tell` each covered cell's chance, in steps. Past the work limit, only the certain ones."""
    knowledge = Knowledge(game.grid, visible, game.mines)
    proved: list[tuple[Collection[int], bool]] = []
    yield from knowledge.survey()

    def decide(_: object, cells: Collection[int], mine: bool) -> None:
        tell(cells, float(mine))
        for cell in cells:
            if knowledge.undecided[cell]:
                knowledge.decide(cell, mine)

    def prove(_: object, cells: Collection[int], mine: bool) -> None:
        """For the rules that need all to stay as it is until they have run their course."""
        proved.append((cells, mine))

    while True:
        left = -1
        while left != (left := sum(knowledge.undecided)):
            yield from knowledge.by_single_numbers(decide)
        yield from knowledge.by_pairs(prove)
        if not proved:
            odds = _ExactOdds(knowledge, prove, tell)
            yield from odds.weigh_frontiers()
            if odds.complete or not proved:  # Else the rest get the whole work limit again.
                break
        while proved:
            decide((), *proved.pop())
    if odds.complete:
        yield from odds.weigh_with_mine_count()
    for cells, mine in proved:
        tell(cells, float(mine))


class _ExactOdds(Odds):
    """Goes on past a proof, and rounds no chance more than a float must."""

    def __init__(self, knowledge: Knowledge, prove: Prove, tell: Tell) -> None:
        super().__init__(knowledge, prove)
        self.tell = tell

    def _record(
        self, clues: tuple[int, ...], cells: Collection[int], mines: int, whole: int
    ) -> None:
        whole *= len(cells)
        if mines in (0, whole):
            self._prove(clues, cells, mines > 0)
        elif self.complete:
            risk, gap = max(1, mines * _UNIT // whole) / _UNIT, 0.5**53
            while risk >= 1:  # Only a proof gives 1. A board's floats need a wider gap.
                risk, gap = 1 - gap, 2 * gap
            self.tell(cells, risk)
