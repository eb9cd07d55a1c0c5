"""The one table from a cell's byte to what is shown for it."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.scene import CLUE, GHOST, KNOWN_SAFE, SAFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board

# Tiles 0 to 8 are the counts.
COVERED, FLAG, MINE_SHOWN, MINE_HIT, WRONG_FLAG, PROVED_SAFE = range(9, 15)
GHOST_FLAG, PROVED_FLAG, SHADED, QUESTION = range(15, 19)  # The second is a ghost on a real flag.
MARKED = 19  # MARKED + a count is that number, marked as a hint's clue.
GLYPHS = ".12345678_F*@!+gG~?.12345678"


def _tile(cell: int) -> int:
    if cell & FLAGGED:
        return WRONG_FLAG if cell & MISTAKE else FLAG
    if not cell & REVEALED:
        return COVERED
    if cell & MINE:
        return MINE_HIT if cell & MISTAKE else MINE_SHOWN
    return min(8, cell & COUNT)


TILE_OF = bytes(_tile(cell) for cell in range(256))


def tile_at(board: Board, index: int) -> int:
    """The tile for a cell, with any mark that a hint has put on it."""
    tile = TILE_OF[board.cells[index]]
    if tile == COVERED and index in board.sunken:
        return 0
    if index not in board.marks:
        return QUESTION if tile == COVERED and index in board.doubts else tile
    mark, flagged = board.marks[index], board.cells[index] & FLAGGED
    if mark == CLUE:
        return MARKED + tile if tile < COVERED else tile
    if mark == GHOST:
        return PROVED_FLAG if flagged else GHOST_FLAG
    return PROVED_SAFE if mark in (SAFE, KNOWN_SAFE) else SHADED
