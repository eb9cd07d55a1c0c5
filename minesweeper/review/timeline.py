"""Any position of a logged game, without playing it again."""

from __future__ import annotations

from array import array

from micropython import const

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.play.run import Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Move

_NEVER = const(0xFFFF)


class Timeline:
    """Moves count from 0, and position n is the board before move n. Run `tracing` first."""

    def __init__(self, run: Run) -> None:
        assert run.log is not None
        self.run = run
        self.log = log = run.log
        self.length = log.count
        # Whether the log's last move ended the game.
        self.ends = run.game.over and not log.overflowed
        self.is_traced = False
        # The first position in which each cell is open.
        self.opened = array("H", range(len(run.game.cells)))
        for cell in range(len(self.opened)):
            self.opened[cell] = 0 if log.start and log.start[cell] & REVEALED else _NEVER

    def tracing(self) -> Iterator[None]:
        """Make the moves once, to see what each of them opened."""
        again, log = Run(self.game_at(0), 0), self.log
        cells = again.game.cells
        for move in range(self.length):
            for changed in again.move(self.kind_of(move), log.cells[move]):
                for cell in changed:
                    if cells[cell] & REVEALED and (cells[cell] & MISTAKE or not cells[cell] & MINE):
                        self.opened[cell] = move + 1
                yield
        self.is_traced = True

    def kind_of(self, move: int) -> Move:
        """What the player did."""
        if self.log.is_flag(move):
            return "flag"
        return "chord" if self.opened[self.log.cells[move]] <= move else "reveal"

    def targets(self, move: int) -> list[int]:
        """The covered cells that a move acted on, with any mine first."""
        cell, game = self.log.cells[move], self.run.game
        if self.kind_of(move) != "chord":
            return [cell]
        cells = [
            cell + step for step in game.grid.steps(cell) if self.opened[cell + step] == move + 1
        ]
        return sorted(cells, key=lambda near: (not game.cells[near] & MINE, near))

    def game_at(self, position: int) -> Game:
        """A new game in the given position."""
        last = self.run.game
        game = Game(last.rows, last.cols, last.mines, last.seed, last.no_guess, last.logic)
        game.laid, game.first, game.planted = True, last.first, last.planted
        is_the_end = self.ends and position == self.length
        game.work = last.work
        game.restore(last.cells if is_the_end else self._wind(game.cells, position))
        return game

    def _wind(self, cells: bytearray, position: int) -> bytearray:
        """Fill the blank `cells` with the board at a position."""
        log, opened, final = self.log, self.opened, self.run.game.cells
        if log.start:
            cells[:] = log.start
        for move in range(position):
            if log.is_flag(move):
                cells[log.cells[move]] ^= FLAGGED
        for cell in range(len(cells)):
            if opened[cell] <= position:
                cells[cell] = final[cell] & COUNT | REVEALED
            else:
                cells[cell] = final[cell] & (MINE | COUNT) | cells[cell] & FLAGGED
        return cells
