"""One attempt at one board: the game, its clock, its cursor, and every move made in it."""

from __future__ import annotations

from array import array

from minesweeper.game.cells import FLAGGED, MINE
from minesweeper.game.rules import LOGICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Literal

    from minesweeper.game import Game

    Move = Literal["reveal", "chord", "flag"]
    Reason = Literal["pause", "idle", "exit"]  # Why a game is being saved.

# Why a run sets no best time. These bits are stored.
HINTED = 1
GIVEN = 2  # The board came from a code, a file or a finished game.
REPLAYED = 4  # Its save had been played on from before.
LUCKY = 8  # Its first reveal won it.


class Run:
    """What a saved game holds, and a result is made from."""

    def __init__(self, game: Game, level: int, unranked: int = 0) -> None:
        self.game = game
        self.level = level
        self.unranked = unranked
        self.dealt = not game.laid  # Whether the board comes from a seed, and so has a code.
        self.cursor = game.rows // 2 * game.cols + game.cols // 2
        self.ms = 0
        self.clicks = 0
        self.flagless = True
        self.doubts: set[int] = set()  # The cells with a question mark.
        self.log: MoveLog | None = None
        self.slot = 0  # The item that it is saved in, if any.
        # These are set once the game is over.
        self.bbbv = self.bbbv_done = 0
        self.counted = self.new_best = False

    @property
    def rate(self) -> int:
        """3BV a second, in hundredths."""
        return self.bbbv_done * 100_000 // max(1, self.ms)

    @property
    def mode(self) -> int:
        """The mode whose records the run counts in, as an index into `options.MODES`."""
        return self.game.no_guess + LOGICS.index(self.game.logic)

    def move(self, kind: Move, cell: int) -> Generator[list[int], None, None]:
        """Make a move in steps, each of which gives the cells that it changed.

        A reveal or a chord that fails or is closed halfway is undone.
        """
        game = self.game
        if kind == "flag":
            self.clicks, self.flagless = self.clicks + 1, False
            changed = game.flag(cell // game.cols, cell % game.cols)
            if self.log and changed:
                self.log.add(cell, True, self.ms)
            yield changed
            return
        before, told = game.copy_of_cells(), 0
        counts = (game.state, game.laid, game.first, game.mines_left, game.safe_left)
        try:
            for _ in game.chording(cell) if kind == "chord" else game.revealing(cell):
                yield game.changed[told:]
                if kind == "reveal" and not game.cells[cell] & MINE:
                    game.changed.clear()  # A flood's list is long, and only a loss needs it.
                told = len(game.changed)
            yield game.changed[told:]
            self.clicks += 1
            if counts[0] == "ready" and game.state == "won":
                self.unranked |= LUCKY
        except BaseException:
            game.cells[:] = before
            game.state, game.laid, game.first, game.mines_left, game.safe_left = counts
            raise
        if self.log and (game.safe_left, game.state) != (counts[4], counts[0]):
            self.log.add(cell, False, self.ms)

    def weighing(self) -> Iterator[None]:
        """Count the board's 3BV, and how much of it was done, in steps."""
        from minesweeper.game.bbbv import count_bbbv

        game, safe = self.game, len(self.game.cells) - self.game.mines
        for self.bbbv in count_bbbv(game.grid, game.copy_of_cells(), safe, False):
            yield
        self.bbbv_done = self.bbbv
        if game.safe_left:
            for left in count_bbbv(game.grid, game.copy_of_cells(), game.safe_left, True):
                self.bbbv_done = self.bbbv - left
                yield

    def score(self) -> str:
        """The mines that are correctly flagged, out of all."""
        flagged = sum(cell & (MINE | FLAGGED) == MINE | FLAGGED for cell in self.game.cells)
        return f"{flagged}/{self.game.mines}"

    def is_given(self) -> bool:
        """Whether the board was GIVEN, and so leaves the records alone."""
        return bool(self.unranked & GIVEN)

    def mark_replayed(self) -> None:
        """The player has seen more of this board than the run shows."""
        self.unranked |= REPLAYED

    def take_hint(self) -> None:
        """A hint costs the best time, unless it only says that the first reveal is safe."""
        if self.game.laid:
            self.unranked |= HINTED
            if self.log:
                self.log.take_hint()


class MoveLog:
    """The moves that changed something. Each is a flag, or else a reveal or a chord."""

    def __init__(self, capacity: int = 512) -> None:
        self.cells = array("H", range(capacity))
        # A gap is twice the hundredths of a second since the move before, plus 1 for a flag.
        self.gaps = array("H", self.cells)
        self.count = 0
        self.overflowed = False
        # The cells before the first logged move, if the game was under way by then.
        self.start = b""
        self.start_ms = self.end_ms = 0
        # The run's time and clicks as it was saved, by which Continue knows its log.
        self.put_down_at: tuple[int, ...] = ()

    def take_up(self, run: Run) -> None:
        """Log this run from now on, in the place of any other."""
        under_way = run.game.state == "playing"
        if not (under_way and self.put_down_at == (run.ms, run.clicks)):
            self.start = bytes(run.game.cells) if under_way else b""
            self.count, self.overflowed = 0, False
            self.start_ms = self.end_ms = run.ms
        self.put_down_at, run.log = (), self

    def add(self, cell: int, is_flag: bool, ms: int) -> None:
        """Log a move. Time that its gap cannot hold goes into the next, so times never drift."""
        if self.count == len(self.cells):
            self.overflowed = True
            return
        hundredths = min((ms - self.end_ms) // 10, 0x7FFF)
        self.cells[self.count], self.gaps[self.count] = cell, hundredths << 1 | is_flag
        self.count += 1
        self.end_ms += hundredths * 10

    def press(self, run: Run, action: int) -> None:
        """Called before the board acts on a press. Only a computer's log keeps wasted clicks."""

    def take_hint(self) -> None:
        """Only a computer's log counts hints."""

    def is_flag(self, move: int) -> bool:
        """Whether a move planted or lifted a flag."""
        return self.gaps[move] & 1 == 1

    def gap_ms(self, move: int) -> int:
        """How long the player took over a move."""
        return (self.gaps[move] >> 1) * 10

    def ms_after(self, moves: int) -> int:
        """The game's time after this many moves."""
        return self.start_ms + sum(self.gap_ms(move) for move in range(moves))
