"""Chooses the hint to give: the simplest proof, nearest the cursor."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.game.deduce import Knowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from minesweeper.game.odds import Odds
    from minesweeper.game.rules import Game

# How a hint is proved, simplest first.
FIRST_REVEAL, ONE_NUMBER, TWO_NUMBERS, FRONTIER, MINE_COUNT = range(5)
_SAFE, _MINE = 1, 2


class Hint:
    """`kind` is "safe", "mine", "wrong flag" or "guess"; `cell` and `clues` are (row, col).

    `risk` is a guess's chance of a mine: None for other kinds, and past the work limit.
    """

    def __init__(
        self, kind: str, cell: tuple[int, int], clues: list[tuple[int, int]], rule: int
    ) -> None:
        self.kind = kind
        self.cell = cell
        self.clues = clues
        self.rule = rule
        self.risk: float | None = None


class Adviser:
    """Works out one hint, in steps, from what the player can see.

    Flags are never evidence. They only tell which proved mines need no pointing out.
    With `name_mines` off, only safe cells and guesses are given. On a lost game it
    weighs the position just before the fatal move.
    """

    def __init__(self, game: Game, near: int, name_mines: bool = True) -> None:
        self.hint: Hint | None = None
        self.shortage: Exception | None = None  # Set if the heap, not the work limit, stopped it.
        self._game = game
        self._near = near
        self._name_mines = name_mines
        self._flags = bytearray(game.grid.size)  # 1 where the player has one.
        self._unproved_flags = 0
        self._flags_proved = False
        self._rank = 0
        self._rule = FIRST_REVEAL
        self._verdicts = bytearray(game.grid.size)
        self._proved: list[int] = []  # By the present rule.
        # Numbers beside a proved cell that the player has not acted on: their proofs
        # would not make sense on the screen yet.
        self._ahead = bytearray(game.grid.size)
        self._knowledge = Knowledge(game.grid, bytearray(game.grid.size), game.mines)
        self._odds: Odds | None = None

    def think(self) -> Iterator[None]:
        """Leave the answer in `hint`."""
        knowledge = self._knowledge
        yield from self._look()
        if not self._game.laid:
            self._offer_first_reveal()
            return
        yield from knowledge.survey()
        while self._worth_going_on():
            self._flags_proved = False
            self._rule = ONE_NUMBER
            yield from knowledge.by_single_numbers(self._prove)
            if not self._proved and (self._unproved_flags or not self.hint):
                self._rule = TWO_NUMBERS
                yield from knowledge.by_pairs(self._prove)
            if not (self._proved or self.hint):
                yield from self._enumerate()
            if not self._proved:
                break
            while self._proved:
                self._decide(self._proved.pop())
                if not len(self._proved) & 7:
                    yield
        if not self.hint:
            yield from self._offer_guess()

    def risk_at(self, cell: int) -> float | None:
        """After a guess: the chance of a mine in any covered cell, or None if undecided."""
        return self._odds.risk_at(cell) if self._odds else None

    def _worth_going_on(self) -> bool:
        """A flag that is now proved may lead to a nearer hint, and one that is not may be wrong."""
        if self.hint is None:
            return True
        return self.hint.kind != "wrong flag" and (self._flags_proved or self._unproved_flags > 0)

    def _look(self) -> Iterator[None]:
        game, visible, flags = self._game, self._knowledge.visible, self._flags
        cells = game.cells
        for index in range(len(cells)):
            if cells[index] & (MINE | REVEALED) == REVEALED:
                visible[index] = cells[index] & (REVEALED | COUNT)
            elif cells[index] & FLAGGED:
                flags[index] = 1
                self._unproved_flags += 1
            if index & 127 == 127:
                yield
        if game.state == "lost":
            self._unproved_flags = 0
            for index in game.changed:
                visible[index] = 0

    def _enumerate(self) -> Iterator[None]:
        from minesweeper.game.odds import Odds

        odds = self._odds = Odds(self._knowledge, self._prove)
        try:
            self._rule = FRONTIER
            yield from odds.weigh_frontiers()
            if odds.complete and not self._proved:
                self._rule = MINE_COUNT
                yield from odds.weigh_with_mine_count()
        except MemoryError as error:  # A board's other limit, so the answer is undecided.
            self.shortage = error
            self._odds = Odds(self._knowledge, self._prove)

    def _prove(self, clues: tuple[int, ...], cells: Sequence[int], mines: bool) -> None:
        """Offer a proof's cells. They count as decided only once its rule has run its course."""
        ahead = False
        for clue in clues:
            ahead = ahead or self._ahead[clue] > 0
        for cell in cells:
            if not self._verdicts[cell]:
                self._verdicts[cell] = _MINE if mines else _SAFE
                self._proved.append(cell)
            if not mines:
                self._offer("wrong flag" if self._flags[cell] else "safe", cell, clues, ahead)
            elif self._name_mines and not self._flags[cell]:
                self._offer("mine", cell, clues, ahead)

    def _decide(self, cell: int) -> None:
        mine = self._verdicts[cell] == _MINE
        self._knowledge.decide(cell, mine)
        if self._flags[cell] and self._unproved_flags:
            self._unproved_flags -= 1
            self._flags_proved = True
        if not (mine and self._flags[cell]):
            for step in self._game.grid.steps(cell):
                self._ahead[cell + step] = 1

    def _offer(self, kind: str, cell: int, clues: tuple[int, ...], ahead: bool) -> None:
        """Keep the better of this hint and the best so far."""
        rule = self._rule
        simplicity = (0 if kind == "wrong flag" else 16) + (8 if ahead else 0) + rule
        rank = simplicity << 20 | self._distance(cell) << 1 | (kind == "mine")
        if not self.hint or rank < self._rank:
            cols = self._game.cols
            self._rank = rank
            self.hint = Hint(kind, divmod(cell, cols), [divmod(c, cols) for c in clues], rule)

    def _distance(self, cell: int) -> int:
        cols = self._game.cols
        return (cell // cols - self._near // cols) ** 2 + (cell % cols - self._near % cols) ** 2

    def _nearest(self, cells: Iterable[int]) -> int:
        """The closest cell, preferring one without a flag."""
        return min(cells, key=lambda cell: self._flags[cell] << 20 | self._distance(cell))

    def _offer_first_reveal(self) -> None:
        cell = self._nearest(range(len(self._flags)))
        self._offer("wrong flag" if self._flags[cell] else "safe", cell, (), False)

    def _offer_guess(self) -> Iterator[None]:
        assert self._odds is not None
        if self._odds.risks:
            cell = self._nearest(self._nearest(cells) for cells in self._odds.safest())
        else:
            cell = yield from self._odds.estimate(self._flags)
        self.hint = Hint("guess", divmod(cell, self._game.cols), [], MINE_COUNT)
        self.hint.risk = self.risk_at(cell)
