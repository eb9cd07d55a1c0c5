"""What the thinking ends in: a hint with the cells of its proof, or a verdict on one cell."""

from __future__ import annotations

from minesweeper.game.rounds import FRONTIER, IS_MINE, MINE_COUNT, ONE_NUMBER, TWO_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.game.rounds import Rounds


class Hint:
    """`kind` is "safe", "mine", "wrong flag" or "guess". Every cell is a (row, col).

    The proof is the `clues`, given that `mines` and `safes` are proved already, and if
    `uses_count`, the number of mines. `shared` are the other cells that two clues touch.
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
        self.mines: list[tuple[int, int]] = []
        self.safes: list[tuple[int, int]] = []
        self.shared: list[tuple[int, int]] = []
        self.uses_count = False
        self.pattern: str | None = None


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


def written_out(rounds: Rounds, rule: int, kind: str, cell: int, clues: Sequence[int]) -> Hint:
    """A proof of this round as a hint, while what it leans on is all that is decided."""
    knowledge, cols = rounds.knowledge, rounds.knowledge.grid.cols
    hint = Hint(kind, divmod(cell, cols), [divmod(c, cols) for c in clues], rule)
    hint.uses_count = rule == MINE_COUNT
    touched = [clue + step for clue in clues for step in knowledge.grid.steps(clue)]
    for near in range(len(rounds.proved)) if hint.uses_count else sorted(set(touched)):
        if knowledge.undecided[near]:
            if near != cell and touched.count(near) > 1:
                hint.shared.append(divmod(near, cols))
        elif not knowledge.visible[near]:
            is_mine = rounds.proved[near] == IS_MINE
            if rule != ONE_NUMBER or is_mine != (kind == "mine"):
                (hint.mines if is_mine else hint.safes).append(divmod(near, cols))
    if rule == TWO_NUMBERS:
        from minesweeper.game.patterns import name_of

        hint.pattern = name_of(knowledge, clues, touched)
        hint.rule = TWO_NUMBERS if len(clues) == 2 else FRONTIER
    return hint
