"""Chooses the hint to give: the simplest proof, nearest the cursor."""

from __future__ import annotations

from minesweeper.game.hint import Hint as Hint
from minesweeper.game.hint import written_out
from minesweeper.game.rounds import (
    FIRST_REVEAL,
    FRONTIER,
    MINE_COUNT,
    ONE_NUMBER,
    TWO_NUMBERS,
    Rounds,
)
from minesweeper.game.rounds import IS_MINE as IS_MINE
from minesweeper.game.rounds import IS_SAFE as IS_SAFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Iterator, Sequence

    from minesweeper.game.odds import Odds
    from minesweeper.game.rounds import Effort
    from minesweeper.game.rules import Game

# What a hint tells the player, most pressing first.
_WRONG_FLAG, _NEW_CELL, _TOLD_ALREADY = range(3)
# The hint with the least rank is given. `Adviser._offer` has its parts.
NO_NEWS = (_TOLD_ALREADY,)  # A hint that ranks after this is no reason to stop looking.
_NO_HINT = (_TOLD_ALREADY + 1,)


class Adviser(Rounds):
    """Works out one hint, in steps.

    Flags only tell which proved mines need no pointing out. With `name_mines` off, only safe cells
    and guesses are given. A cell that the player was `told` of comes last.
    """

    def __init__(
        self, game: Game, near: int, name_mines: bool = True, told: Container[int] = ()
    ) -> None:
        super().__init__(game)
        self.hint: Hint | None = None
        self.shortage: Exception | None = None  # Set if the heap, not the work limit, stopped it.
        self._near = near
        self._name_mines = name_mines
        self._told = told
        self._rank: tuple[int, ...] = _NO_HINT
        self._best: tuple[str, int, Sequence[int]] | None = None  # Of this round, if it leads.
        self._odds: Odds | None = None

    def think(self) -> Iterator[None]:
        """Leave the answer in `hint`."""
        knowledge = self.knowledge
        yield from self._look()
        if self._told or self._game.over:
            self._unproved_flags = 0
        if not self._game.laid:
            cell = self._nearest(range(len(self.proved)))
            kind = "wrong flag" if self._is_flagged(cell) else "safe"
            self.hint = Hint(kind, divmod(cell, self._game.cols), [], FIRST_REVEAL)
            return
        yield from knowledge.survey()
        while self._worth_going_on():
            self._flags_proved = False
            self._rule = ONE_NUMBER
            yield from knowledge.by_single_numbers(self._prove)
            if not self._round and (self._unproved_flags or not self._has_news()):
                self._rule = TWO_NUMBERS
                yield from knowledge.by_pairs(self._prove_by_pair)
            if not (self._round or self._has_news()):
                yield from self._enumerate()
            if not self._round:
                break
            if self._best:
                self.hint, self._best = written_out(self, self._rule, *self._best), None
            while self._round:
                self._decide(self._round.pop())
                if not len(self._round) & 7:
                    yield
        if not self.hint:
            yield from self._offer_guess()

    def risk_at(self, cell: int) -> float | None:
        """After a guess: the chance of a mine in any covered cell, or None if undecided."""
        return self._odds.risk_at(cell) if self._odds else None

    def _has_news(self) -> bool:
        return self._rank < NO_NEWS

    def _worth_going_on(self) -> bool:
        """A flag that is now proved may lead to a nearer hint, and one that is not may be wrong."""
        if not self._has_news():
            return True
        return self._rank[0] != _WRONG_FLAG and (self._flags_proved or self._unproved_flags > 0)

    def _enumerate(self) -> Iterator[None]:
        from minesweeper.game.odds import Odds

        self._odds = Odds(self.knowledge, self._prove)
        try:
            self._rule = FRONTIER
            yield from self._odds.weigh_frontiers()
            if self._odds.complete and not self._round:
                self._rule = MINE_COUNT
                yield from self._odds.weigh_with_mine_count()
            if self._best:
                self._odds = None
                yield from self._prune(*self._best)
        except MemoryError as error:  # As past the work limit, the answer is undecided.
            self.shortage = error
            self._odds = Odds(self.knowledge, self._prove)

    def _prune(self, kind: str, cell: int, clues: Sequence[int]) -> Iterator[None]:
        from minesweeper.game.pruning import Pruner

        pruner = Pruner(self.knowledge, cell, kind == "mine", self._rule == MINE_COUNT)
        self._best = kind, cell, (yield from pruner.prune(clues))

    def _offer(self, kind: str, cell: int, clues: tuple[int, ...], effort: Effort) -> None:
        """Keep the better of this hint and the best so far."""
        if kind == "mine" and not self._name_mines:
            return
        if cell in self._told or (self._told and kind == "wrong flag"):
            news = _TOLD_ALREADY
        else:
            news = _WRONG_FLAG if kind == "wrong flag" else _NEW_CELL
        rank = (news, effort[0], effort[1], self._distance(cell), kind == "mine")
        if rank < self._rank:
            self._rank, self._best = rank, (kind, cell, clues)

    def _distance(self, cell: int) -> int:
        cols = self._game.cols
        return (cell // cols - self._near // cols) ** 2 + (cell % cols - self._near % cols) ** 2

    def _nearest(self, cells: Iterable[int]) -> int:
        """The closest cell, preferring one without a flag, and one that is news."""
        flagged, told = self._is_flagged, self._told
        return min(cells, key=lambda cell: (flagged(cell), cell in told, self._distance(cell)))

    def _offer_guess(self) -> Iterator[None]:
        assert self._odds is not None
        if self._odds.risks:
            cell = self._nearest(self._nearest(cells) for cells in self._odds.safest())
        else:
            flags = bytearray(map(self._is_flagged, range(len(self.proved))))
            cell = yield from self._odds.estimate(flags)
        self.hint = Hint("guess", divmod(cell, self._game.cols), [], MINE_COUNT)
        self.hint.risk = self.risk_at(cell)
