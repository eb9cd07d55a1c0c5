"""What a player can see of a board."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from minesweeper import logic
from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.grid import Grid
from minesweeper.host.cell_names import cell_name

_AS_SEEN = bytes(
    cell & COUNT if cell & REVEALED else logic.FLAG if cell & FLAGGED else logic.COVERED
    for cell in range(256)
)


@dataclass
class Position:
    """`cells` are the engine's bytes, with no mine in them. `mines` is the total, if known."""

    grid: Grid
    cells: bytes
    mines: int | None = None
    notes: list[str] = field(default_factory=list)  # On how its text was read.

    def covered(self) -> list[int]:
        """With a flag or without."""
        return [index for index, cell in enumerate(self.cells) if not cell & REVEALED]

    def flags(self) -> list[int]:
        """Where the player has put them, rightly or not."""
        return [index for index, cell in enumerate(self.cells) if cell & FLAGGED]

    def name(self, cell: int) -> str:
        """Its row and column, from 1."""
        return cell_name(*divmod(cell, self.grid.cols))

    def names(self, cells: Iterable[int], most: int = 30) -> str:
        """The first few in reading order, and how many more there are."""
        cells = sorted(cells)
        rest = f" and {len(cells) - most} more" if len(cells) > most else ""
        return " ".join(map(self.name, cells[:most])) + rest

    def seen(self) -> logic.Position:
        """As the reasoner and the coach take it."""
        return logic.Position(self.grid, self.cells.translate(_AS_SEEN), self.mines)

    def game(self, mines: int) -> Game:
        """For the views, which never look under a tile. It cannot be played."""
        game = Game(self.grid.rows, self.grid.cols, min(mines, self.grid.size - 1), 0)
        game.laid = True
        game.restore(self.cells)
        game.state = "playing"
        return game
