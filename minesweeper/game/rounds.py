"""Proves cells in rounds, each by the simplest rule that gives anything."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.game.deduce import Knowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator

    from minesweeper.game.rules import Game

    Effort = tuple[bool, int]  # To follow a proof: whether it leans on others, then its rule.

# How a hint is proved, simplest first.
FIRST_REVEAL, ONE_NUMBER, TWO_NUMBERS, FRONTIER, MINE_COUNT = range(5)
IS_SAFE, IS_MINE = 1, 2  # In `proved`.
_AWAITS_THE_PLAYER = 8  # In `proved`, for a number beside a proved cell not yet acted on.


class Rounds:
    """A proof leans only on earlier rounds, and on what the player can see. Flags are no evidence.

    On a lost game it weighs the position just before the fatal move.
    """

    heeds_flags = True

    def __init__(self, game: Game) -> None:
        self.knowledge = Knowledge(game.grid, bytearray(game.grid.size), game.mines)
        # Of a covered cell: what it is. Of a number: whether the player has yet to act round it.
        self.proved = bytearray(game.grid.size)
        self._game = game
        self._unproved_flags = 0
        self._flags_proved = False
        self._rule = FIRST_REVEAL
        self._round: list[int] = []  # The cells that it has proved.

    def _offer(self, kind: str, cell: int, clues: tuple[int, ...], effort: Effort) -> None:
        """A subclass hears of each proof here."""

    def _is_flagged(self, cell: int) -> bool:
        return self.heeds_flags and self._game.cells[cell] & FLAGGED > 0

    def _look(self) -> Iterator[None]:
        game, visible = self._game, self.knowledge.visible
        cells, flagged = game.cells, FLAGGED if self.heeds_flags else 0
        for index in range(len(cells)):
            if cells[index] & (MINE | REVEALED) == REVEALED:
                visible[index] = cells[index] & (REVEALED | COUNT)
            elif cells[index] & flagged:
                self._unproved_flags += 1
            if index & 127 == 127:
                yield
        for index in game.changed if game.state == "lost" else ():
            visible[index] = 0

    def _prove_by_pair(self, clues: tuple[int, ...], cells: Collection[int], mines: bool) -> None:
        """A long pattern is better shown whole than by one of its pairs."""
        from minesweeper.game.patterns import whole_proof

        whole = whole_proof(self.knowledge, clues)
        if whole:
            self._prove(whole[0], whole[1], False)
        self._prove(clues, cells, mines, is_part=bool(whole))

    def _prove(
        self, clues: tuple[int, ...], cells: Collection[int], mines: bool, is_part: bool = False
    ) -> None:
        """Offer a proof's cells. They count as decided only once its rule has run its course."""
        leans = False  # On a cell that is proved, but that the player has yet to act on.
        for clue in clues:
            leans = leans or self.proved[clue] == _AWAITS_THE_PLAYER
        effort = (leans, self._rule + is_part)
        for cell in cells:
            if not self.proved[cell]:
                self.proved[cell] = IS_MINE if mines else IS_SAFE
                self._round.append(cell)
            if not mines:
                self._offer("wrong flag" if self._is_flagged(cell) else "safe", cell, clues, effort)
            elif not self._is_flagged(cell):
                self._offer("mine", cell, clues, effort)

    def _decide(self, cell: int) -> None:
        mine = self.proved[cell] == IS_MINE
        self.knowledge.decide(cell, mine)
        if self._is_flagged(cell) and self._unproved_flags:
            self._unproved_flags -= 1
            self._flags_proved = True
        if not (mine and self._is_flagged(cell)):
            for step in self._game.grid.steps(cell):
                if self.knowledge.visible[cell + step]:
                    self.proved[cell + step] = _AWAITS_THE_PLAYER
