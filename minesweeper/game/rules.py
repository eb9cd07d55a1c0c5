"""One game: revealing, flagging, chording, winning and losing."""

from __future__ import annotations

import os

from minesweeper.game.cells import COUNT, FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.grid import Grid, check_number
from minesweeper.logic import COVERED, FLAG, Position, outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterable, Iterator
    from typing import Literal

    from minesweeper.logic import Hint, Verdict

    State = Literal["ready", "playing", "won", "lost"]

LOGICS = ("standard", "gentle", "tricky")  # Their order is stored, and in board codes.
_CELLS_PER_STEP = 16
_BLANKS_PER_STEP = 6


class TooDenseError(ValueError):
    """No board without guesses, or none of its grade, was found. The game is still untouched."""


class Game:
    """A board and its state: "ready", "playing", "won" or "lost".

    `reveal`, `flag` and `chord` return the indices of the cells that they changed.
    `revealing` and `chording` are the same moves as generators, for a loop that cannot
    wait; `changed` grows as they run.
    """

    def __init__(
        self,
        rows: int,
        cols: int,
        mines: int,
        seed: int | None = None,
        no_guess: bool = False,
        logic: str = "standard",
    ) -> None:
        self.grid = Grid(rows, cols)
        check_number("mines", mines, 0, self.grid.size - 1)
        if logic == "normal":  # The menu's word.
            logic = "standard"
        if logic not in (LOGICS if no_guess else LOGICS[:1]):
            raise ValueError(f"logic must be standard, or with no_guess gentle or tricky: {logic}")
        # Whether generator 4 deals a tricky board. A given seed keeps its board of generator 3.
        self.planted = seed is None and logic == "tricky"
        if seed is None:
            seed = int.from_bytes(os.urandom(4), "big")
        self.rows = rows
        self.cols = cols
        self.mines = mines
        self.seed = seed & 0xFFFFFFFF
        self.no_guess = no_guess
        self.logic = logic
        self.tries = 0  # The boards that a tricky deal has looked at, while it is looking.
        self.cells = bytearray(self.grid.size)
        self.state: State = "ready"
        self.laid = False
        self.first: int | None = None  # The index of the first reveal.
        self.mines_left = mines
        self.safe_left = self.grid.size - mines
        self.changed: list[int] = []
        # If there are work arrays, each position and each move reuses them, overwriting the last.
        self.work: list[bytearray] | None = None

    @classmethod
    def from_layout(cls, rows: int, cols: int, mines: Iterable[tuple[int, int]]) -> Game:
        """A game on a given board, where even the first reveal may hit a mine."""
        places = list(mines)
        game = cls(rows, cols, len(places), 0)
        for row, col in places:
            index = game.grid.index(row, col)
            if game.cells[index] & MINE:
                raise ValueError(f"two mines lie at row {row}, column {col}")
            game.lay(index)
        game.laid = True
        return game

    def __repr__(self) -> str:
        from minesweeper.game.printing import text_of

        return text_of(self)

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self.state == "won" or self.state == "lost"

    @property
    def bbbv(self) -> int | None:
        """The board's 3BV, or None until the mines are laid."""
        from minesweeper.game.bbbv import count_bbbv

        if not self.laid:
            return None
        return min(count_bbbv(self.grid, bytearray(self.cells), self.grid.size - self.mines, False))

    def cell(self, row: int, col: int) -> int:
        """The packed byte of a cell."""
        return self.cells[self.grid.index(row, col)]

    def seen(self, row: int, col: int) -> int | str:
        """What a player sees of a cell: its number, "covered", "flag", or after a loss "mine"."""
        cell = self.cell(row, col)
        if cell & REVEALED:
            return "mine" if cell & MINE else cell & COUNT
        return "flag" if cell & FLAGGED else "covered"

    def reveal(self, row: int, col: int) -> list[int]:
        """Open a covered cell without a flag. Raises TooDenseError if a no-guess deal fails."""
        return self._finish(self.revealing(self.grid.index(row, col)))

    def chord(self, row: int, col: int) -> list[int]:
        """Open the unflagged neighbours of a number that has exactly that many flags round it."""
        return self._finish(self.chording(self.grid.index(row, col)))

    def flag(self, row: int, col: int) -> list[int]:
        """Plant or lift a flag."""
        index = self.grid.index(row, col)
        if self.over or self.cells[index] & REVEALED:
            return []
        self.cells[index] ^= FLAGGED
        self.mines_left += -1 if self.cells[index] & FLAGGED else 1
        return [index]

    def copy_of_cells(self) -> bytearray:
        """If the game has work arrays, this is the first of them, and lasts until the next copy."""
        cells = self.work[0] if self.work else bytearray()
        cells[:] = self.cells
        return cells

    def position(self) -> Position:
        """What the player sees. For a lost game, it is what they saw before the fatal move."""
        cells = self.copy_of_cells()
        for index in self.changed if self.state == "lost" else ():
            cells[index] &= ~REVEALED
        for index in range(len(cells)):
            cell = cells[index]
            if cell & (MINE | REVEALED) == REVEALED:
                cells[index] = cell & COUNT
            else:
                cells[index] = FLAG if cell & FLAGGED else COVERED
        position = Position(self.grid, cells, self.mines)
        position.is_dealt, position.is_past = self.laid, self.over
        position.work = self.work and self.work[1:]
        return position

    def hint(self, near: tuple[int, int] | None = None, safe_only: bool = False) -> Hint | None:
        """The simplest next move, close to `near` if there is a choice. None after the game."""
        from minesweeper.logic.hints import Adviser

        if self.over:
            return None
        row, col = near or (self.rows // 2, self.cols // 2)
        return outcome(Adviser(self.position(), self.grid.index(row, col), not safe_only).think())

    def why(self, row: int, col: int) -> Hint | None:
        """The proof that a covered cell is safe or a mine, or None if there is none."""
        verdict = self.judge(row, col)
        return verdict.hint if verdict and verdict.kind in ("safe", "mine") else None

    def judge(self, row: int, col: int) -> Verdict | None:
        """The verdict on opening a cell, as things stood before any fatal move. None if open."""
        from minesweeper.logic.hints import Judge

        position, cell = self.position(), self.grid.index(row, col)
        return None if position.cells[cell] < COVERED else outcome(Judge(position, cell).judging())

    def odds(self) -> list[float | None] | None:
        """Each cell's chance of a mine, row by row: None if open. None past the work limit."""
        from minesweeper.logic.odds import weighing

        risks: list[float | None] = [None] * len(self.cells)

        def tell(cells: Collection[int], risk: float) -> None:
            for cell in cells:
                risks[cell] = risk

        return risks if outcome(weighing(self.position(), tell)) else None

    def revealing(self, index: int) -> Iterator[None]:
        """`reveal`, in steps."""
        self.changed = []
        if self.over or self.cells[index] & (REVEALED | FLAGGED):
            return
        if not self.laid:
            yield from self._dealing(index)
        if self.first is None:
            self.first = index
        self.state = "playing"
        yield from self._opening(index, (0,))

    def chording(self, index: int) -> Iterator[None]:
        """`chord`, in steps."""
        self.changed = []
        if self.over or not self.cells[index] & REVEALED:
            return
        steps = self.grid.steps(index)
        flags = 0
        for step in steps:
            flags += bool(self.cells[index + step] & FLAGGED)
        if flags == self.cells[index] & COUNT:
            yield from self._opening(index, steps)

    def _finish(self, move: Iterator[None]) -> list[int]:
        for _ in move:
            pass
        return self.changed

    def _dealing(self, first: int) -> Iterator[None]:
        from minesweeper.game.dealing import choose_mines, refusal

        mines: set[int] = set()
        if not (yield from choose_mines(self, first, mines)):
            raise TooDenseError(refusal(self))
        for count, index in enumerate(mines):
            if count % _CELLS_PER_STEP == 0:
                yield
            self.lay(index)
        self.laid = True

    def lay(self, index: int) -> None:
        """Put one of the game's mines in place. For code that builds boards."""
        cells = self.cells
        cells[index] |= MINE
        for step in self.grid.steps(index):
            cells[index + step] += 1

    def restore(self, cells: bytes | bytearray) -> None:
        """Take up a stored position. Unless the game is `laid`, the stored counts are ignored."""
        own = self.cells
        own[:] = cells if self.laid else bytes(cell & ~COUNT for cell in cells)
        for index in () if self.laid else range(len(own)):
            if own[index] & MINE:
                self.lay(index)
        opened = flags = shown_mines = 0
        for cell in own:
            if cell & FLAGGED:
                flags += 1
            elif cell & REVEALED:
                opened += 1
                if cell & MINE:
                    shown_mines += 1
        self.laid, self.mines_left = True, self.mines - flags
        self.safe_left = len(own) - self.mines - opened + shown_mines
        if shown_mines:
            self.state = "lost"
        else:
            self.state = "won" if not self.safe_left else "playing" if opened else "ready"

    def _opening(self, centre: int, steps: tuple[int, ...]) -> Iterator[None]:
        """Open cells breadth first, so that a flood spreads outward."""
        cells, changed = self.cells, self.changed
        blanks: list[int] = []  # Open blanks whose neighbours are still to be opened.
        hit = False
        done = 0
        while True:
            for step in steps:
                index = centre + step
                if not cells[index] & (REVEALED | FLAGGED):
                    changed.append(index)
                    if cells[index] & MINE:
                        cells[index] |= REVEALED | MISTAKE
                        hit = True
                    else:
                        cells[index] |= REVEALED
                        self.safe_left -= 1
                        if not cells[index] & COUNT:
                            blanks.append(index)
            if not blanks:
                break
            centre = blanks.pop(0)
            steps = self.grid.steps(centre)
            done += 1
            if done % _BLANKS_PER_STEP == 0:
                yield
        if hit or not self.safe_left:
            yield
            self._end("lost" if hit else "won")

    def _end(self, state: State) -> None:
        cells = self.cells
        for index in range(len(cells)):
            covered = cells[index] & (MINE | REVEALED | FLAGGED)
            if covered == MINE:
                cells[index] |= FLAGGED if state == "won" else REVEALED
                self.changed.append(index)
            elif covered == FLAGGED:
                cells[index] |= MISTAKE
                self.changed.append(index)
        if state == "won":
            self.mines_left = 0
        self.state = state
