"""A game's moves and their times, in a buffer of fixed size."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run


class MoveLog:
    """Only moves that changed something. One that is no flag opened its cell, or chorded there."""

    def __init__(self, capacity: int = 512) -> None:
        self.cells = array("H", range(capacity))
        # Twice the hundredths of a second since the move before, and 1 for a flag.
        self.gaps = array("H", self.cells)
        self.count = 0
        self.overflowed = False
        self.start = b""  # The cells before the first of them, if the game was under way by then.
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
        """What one gap cannot hold is left for the next, so that the times never drift."""
        if self.count == len(self.cells):
            self.overflowed = True
            return
        hundredths = min((ms - self.end_ms) // 10, 0x7FFF)
        self.cells[self.count], self.gaps[self.count] = cell, hundredths << 1 | is_flag
        self.count += 1
        self.end_ms += hundredths * 10

    def press(self, run: Run, action: int) -> None:
        """The board is about to act on this. A computer's log keeps the wasted clicks too."""

    def take_hint(self) -> None:
        """A computer's log counts them."""

    def is_flag(self, move: int) -> bool:
        """Whether a move planted or lifted one."""
        return self.gaps[move] & 1 == 1

    def gap_ms(self, move: int) -> int:
        """How long the player took over a move."""
        return (self.gaps[move] >> 1) * 10

    def ms_after(self, moves: int) -> int:
        """The game's time once so many were made."""
        return self.start_ms + sum(self.gap_ms(move) for move in range(moves))
