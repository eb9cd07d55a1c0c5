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
    """Moves count from 0, and position n is the board before move n. Trace it first."""

    def __init__(self, run: Run) -> None:
        assert run.log is not None
        self.run = run
        self.log = log = run.log
        self.length = log.count
        self.ends = run.game.over and not log.overflowed  # Whether its last move is the game's.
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
        """The covered cells that a move staked something on; a mine first."""
        cell, game = self.log.cells[move], self.run.game
        if self.kind_of(move) != "chord":
            return [cell]
        cells = [
            cell + step for step in game.grid.steps(cell) if self.opened[cell + step] == move + 1
        ]
        return sorted(cells, key=lambda near: (not game.cells[near] & MINE, near))

    def game_at(self, position: int) -> Game:
        """A new game that stands there."""
        last, log, opened = self.run.game, self.log, self.opened
        game = Game(last.rows, last.cols, last.mines, last.seed, last.no_guess, last.logic)
        game.grid, game.laid, game.first = last.grid, True, last.first
        cells, final = game.cells, last.cells
        if self.ends and position == self.length:
            cells[:] = final
            game.state, game.mines_left, game.safe_left = (
                last.state,
                last.mines_left,
                last.safe_left,
            )
            return game
        if log.start:
            cells[:] = log.start
        for move in range(position):
            if log.is_flag(move):
                cells[log.cells[move]] ^= FLAGGED
        revealed = 0
        for cell in range(len(cells)):
            if opened[cell] <= position:
                cells[cell] = final[cell] & COUNT | REVEALED
                revealed += 1
            elif cells[cell] & FLAGGED:
                cells[cell] = final[cell] & (MINE | COUNT) | FLAGGED
                game.mines_left -= 1
            else:
                cells[cell] = final[cell] & (MINE | COUNT)
        game.safe_left -= revealed
        game.state = "playing" if revealed else "ready"
        return game
