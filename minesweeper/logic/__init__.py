"""Works out what follows from a position: proofs, verdicts and odds.

It is given only what a player sees, so it cannot give a hidden mine away. Long work is written
as generators, which the game's loop steps between polls. `outcome` runs one to its end.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from minesweeper.grid import Grid

    Cell = tuple[int, int]  # A row and a column.
    Result = TypeVar("Result")
    Steps = Generator[None, None, Result]

# A position's cell is one of these, or if it is open, its number from 0 to 8.
COVERED, FLAG = 9, 10
# The rules by which a cell can be proved, simplest first.
FIRST_REVEAL, ONE_NUMBER, TWO_NUMBERS, FRONTIER, MINE_COUNT = range(5)
# A work array has a byte for every cell. A position uses one, and a reasoner three.
WORK_ARRAYS = 4


class Position:
    """What a player sees at one moment. Nothing here changes it."""

    is_dealt = True  # Until the mines are dealt, any cell is safe to open.
    is_past = False  # Whether the game has ended since, which changes only the coach's words.
    work: list[bytearray] | None = None  # Three arrays, for one reasoner at a time.

    def __init__(self, grid: Grid, cells: bytes | bytearray, mines: int | None) -> None:
        """`mines` is the board's total, or None if that is not known."""
        self.grid = grid
        self.cells = cells
        self.mines = mines


class Hint:
    """`kind` is "safe", "mine", "wrong flag" or "guess". Every cell is a (row, col).

    The proof is the `clues`, given that `mines` and `safes` are proved already, and if
    `uses_count`, the number of mines. `shared` are the other cells that two clues touch.
    `risk` is a guess's chance of a mine: None for other kinds, and past the work limit.
    """

    def __init__(self, kind: str, cell: Cell, rule: int) -> None:
        self.kind = kind
        self.cell = cell
        self.rule = rule
        self.risk: float | None = None
        self.clues: list[Cell] = []
        self.mines: list[Cell] = []
        self.safes: list[Cell] = []
        self.shared: list[Cell] = []
        self.uses_count = False
        self.pattern: str | None = None

    def __repr__(self) -> str:
        return f"Hint(kind='{self.kind}', cell={self.cell}, clues={self.clues}, risk={self.risk})"


class Verdict:
    """`kind` is "safe", "mine", "needless guess" or "forced guess".

    `risk` is the cell's chance of a mine, or None past the work limit. `hint` is its proof.
    For a guess, `hint` gives the nearest safe cell, or else the safest. A `toss_up` is a 50/50
    that no other move could ever resolve, even if it need not be taken yet.
    """

    def __init__(self, kind: str, risk: float | None, hint: Hint, toss_up: bool = False) -> None:
        self.kind = kind
        self.risk = risk
        self.hint = hint
        self.toss_up = toss_up

    def __repr__(self) -> str:
        return f"Verdict(kind='{self.kind}', risk={self.risk}, hint={self.hint})"


def outcome(steps: Steps[Result]) -> Result:
    """Take all the steps at once, and return their result."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]
