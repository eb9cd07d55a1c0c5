"""What can be said of one covered cell: its proof, or else what kind of guess it is."""

from __future__ import annotations

from minesweeper.game.cells import MINE, REVEALED
from minesweeper.game.hints import FIRST_REVEAL, IS_MINE, IS_SAFE, Adviser, Hint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.game.rules import Game


class Verdict:
    """`kind` is "safe", "mine", "needless guess" or "forced guess".

    `risk` is the cell's chance of a mine, or None past the work limit. `hint` is its proof;
    for a guess, that of the nearest safe cell, or else the safest cell. A `toss_up` is a 50/50
    that no other move could ever resolve, even if it need not be taken yet.
    """

    def __init__(self, kind: str, risk: float | None, hint: Hint, toss_up: bool = False) -> None:
        self.kind = kind
        self.risk = risk
        self.hint = hint
        self.toss_up = toss_up


class Examiner(Adviser):
    """Goes on until the cell that it is `near` is proved. If it never is, the hint is a guess."""

    heeds_flags = False

    def _offer(self, kind: str, cell: int, clues: tuple[int, ...], handicap: int) -> None:
        if cell == self._near:
            super()._offer(kind, cell, clues, handicap)

    def nearest_safe(self) -> int | None:
        """Of the cells that it has proved so."""
        if IS_SAFE not in set(self.proved):  # A board's bytearray has no `in` for a number.
            return None
        return self._nearest(c for c in range(len(self.proved)) if self.proved[c] == IS_SAFE)


class Judge:
    """Leaves its answers in `proof` and `verdict`. An open cell has neither."""

    def __init__(self, game: Game, cell: int) -> None:
        self.proof: Hint | None = None
        self.verdict: Verdict | None = None
        self.shortage: Exception | None = None
        self._game = game
        self._cell = cell
        self._examiner: Examiner | None = None

    def prove(self) -> Iterator[None]:
        """Look for the proof, in steps."""
        game, cell = self._game, self._cell
        was_covered = game.state == "lost" and cell in game.changed
        if game.cells[cell] & (MINE | REVEALED) == REVEALED and not was_covered:
            return
        if not game.laid:
            self.proof = Hint("safe", divmod(cell, game.cols), [], FIRST_REVEAL)
            return
        yield from self._examine(cell)
        if (hint := self._hint()).kind != "guess":
            self.proof = hint

    def weigh(self) -> Iterator[None]:
        """Reach the verdict, in steps."""
        yield from self.prove()
        if self.proof:
            self.verdict = Verdict(self.proof.kind, float(self.proof.kind == "mine"), self.proof)
        elif self._examiner:
            risk, toss_up = self._examiner.risk_at(self._cell), self._is_toss_up()
            safe = self._examiner.nearest_safe()
            if safe is not None:
                yield from self._examine(safe)
            kind = "forced guess" if safe is None else "needless guess"
            self.verdict = Verdict(kind, risk, self._hint(), toss_up)

    def _examine(self, cell: int) -> Iterator[None]:
        self._examiner = None  # A board has no room for two.
        self._examiner = Examiner(self._game, cell)
        yield from self._examiner.think()
        self.shortage = self.shortage or self._examiner.shortage

    def _hint(self) -> Hint:
        assert self._examiner is not None and self._examiner.hint is not None
        return self._examiner.hint

    def _is_toss_up(self) -> bool:
        """Whether the cell is in a chain of either-ors whose two ways look alike from outside."""
        assert self._examiner is not None
        knowledge, proved = self._examiner.knowledge, self._examiner.proved
        chain, sides = [self._cell], {self._cell: 1}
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
