"""What can be said of one covered cell: its proof, or else what kind of guess it is."""

from __future__ import annotations

from minesweeper.game.cells import MINE, REVEALED
from minesweeper.game.hint import Verdict as Verdict
from minesweeper.game.hints import IS_MINE, IS_SAFE, NO_NEWS, Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from minesweeper.game.rounds import Effort


class Judge(Adviser):
    """Goes on until one cell is proved. Meanwhile its `hint` is the nearest safe cell."""

    heeds_flags = False
    verdict: Verdict | None = None  # An open cell has none.
    gives_clues = True  # If False, a proof by counting names no clues, which is quicker.

    def assume_safe(self, cell: int) -> None:
        """Before `weigh`: take a covered cell for safe, without seeing its number."""
        self.proved[cell] = IS_SAFE
        self._round.append(cell)

    def weigh(self) -> Iterator[None]:
        """Leave the answer in `verdict`, in steps."""
        game, cell = self._game, self._near
        was_covered = game.state == "lost" and cell in game.changed
        if game.cells[cell] & (MINE | REVEALED) == REVEALED and not was_covered:
            return
        yield from self.think()
        hint = self.hint
        assert hint is not None
        if hint.kind != "guess" and hint.cell == divmod(cell, game.cols):
            self.verdict = Verdict(hint.kind, float(hint.kind == "mine"), hint)
        else:
            kind = "forced guess" if hint.kind == "guess" else "needless guess"
            self.verdict = Verdict(kind, self.risk_at(cell), hint, self._is_toss_up())

    def _offer(self, kind: str, cell: int, clues: tuple[int, ...], effort: Effort) -> None:
        if cell == self._near:
            super()._offer(kind, cell, clues, effort)
        elif kind == "safe" and (rank := NO_NEWS + (self._distance(cell),)) < self._rank:
            self._rank, self._best = rank, (kind, cell, clues)

    def _prune(self, kind: str, cell: int, clues: Sequence[int]) -> Iterator[None]:
        self._best = kind, cell, ()
        return super()._prune(kind, cell, clues) if self.gives_clues else iter(())

    def _is_toss_up(self) -> bool:
        """Whether the cell is in a chain of either-ors whose two ways look alike from outside."""
        knowledge, proved = self.knowledge, self.proved
        chain, sides = [self._near], {self._near: 1}
        differences: dict[int, int] = {}  # What the two ways would do to each neighbour's number.
        for cell in chain:
            for step in knowledge.grid.steps(cell):
                near = cell + step
                differences[near] = differences.get(near, 0) + sides[cell]
                for other in knowledge.cells_round(near) if knowledge.room[near] == 2 else ():
                    if other not in sides:
                        sides[other] = -sides[cell]
                        chain.append(other)
        return not sum(sides.values()) and not any(
            difference and near not in sides and proved[near] != IS_MINE
            for near, difference in differences.items()
        )
