"""A game under way, as bytes. See docs/formats.md."""

from __future__ import annotations

import struct

from minesweeper.game import Game
from minesweeper.game.cells import FLAGGED, MINE, REVEALED
from minesweeper.game.rules import LOGICS
from minesweeper.levels import FIRST_ADDED, MOST_LEVELS, level_of
from minesweeper.play.run import GIVEN, Run

_LAYOUT = "<BBBBBIHHIH"
_SIZE = struct.calcsize(_LAYOUT)
_NO_GUESS, _DEALT, _FLAGLESS, _PLANTED = 1, 2, 16, 64
_GRADE = 4  # The unit of an index into LOGICS.
_QUESTION = REVEALED | FLAGGED  # No cell is both, so that stands for a question mark.


def pack(run: Run) -> bytes:
    """The run, with the top three bits of each cell, eight cells to three bytes."""
    game = run.game
    kind = (_NO_GUESS if game.no_guess else 0) | (_DEALT if run.dealt else 0)
    kind |= LOGICS.index(game.logic) * _GRADE | run.flagless * _FLAGLESS | game.planted * _PLANTED
    board = (run.level, game.rows, game.cols, kind, run.unranked, game.seed, game.first or 0)
    progress = (run.cursor, run.ms, min(run.clicks, 0xFFFF))
    data = bytearray(struct.pack(_LAYOUT, *(board + progress)))
    for start in range(0, game.grid.size, 8):
        bits = shift = 0
        for cell in game.cells[start : start + 8]:
            if not cell & _QUESTION and run.doubts and start + shift // 3 in run.doubts:
                cell |= _QUESTION
            bits |= cell >> 5 << shift
            shift += 3
        data.extend(bits.to_bytes(3, "little"))
    return bytes(data)


def level_in(data: bytes) -> int:
    """A saved game's level today. That of an added level that has been removed is CUSTOM."""
    if data[0] < FIRST_ADDED or len(data) < _SIZE:
        return data[0]
    mines = 0
    for at in range(_SIZE, _SIZE + (data[1] * data[2] + 7) // 8 * 3, 3):
        bits = int.from_bytes(data[at : at + 3], "little") & 0o44444444
        while bits:
            mines, bits = mines + 1, bits & bits - 1
    return level_of(data[1], data[2], mines)


def mode_of(data: bytes) -> tuple[int, int] | None:
    """A saved game's level and mode; None if it counts for no records."""
    if len(data) < _SIZE or data[0] >= MOST_LEVELS or data[4] & GIVEN:
        return None
    grade = data[3] // _GRADE & 3
    return (level_in(data), (data[3] & _NO_GUESS) + grade) if grade < len(LOGICS) else None


def unpack(data: bytes) -> Run:
    """The run that `pack` was given. Raises ValueError if no game could have written this."""
    if len(data) < _SIZE or len(data) < _SIZE + (data[1] * data[2] + 7) // 8 * 3:
        raise ValueError("it is cut short")
    level, rows, cols, kind, unranked, seed, first, cursor, ms, clicks = struct.unpack_from(
        _LAYOUT, data
    )
    if level >= MOST_LEVELS:
        raise ValueError("its level is from a newer version")
    if (grade := kind // _GRADE & 3) >= len(LOGICS):
        raise ValueError("its grade is from a newer version")
    cells, doubts = _cells_in(data, rows * cols)
    mines = sum(cell // MINE for cell in cells)
    game = Game(rows, cols, mines, seed, bool(kind & _NO_GUESS), LOGICS[grade])
    game.restore(cells)
    if game.state == "lost":
        raise ValueError("it has an open mine")
    if max(first, cursor) >= len(cells) or game.over:
        raise ValueError("it is not a game under way")
    game.first, game.state, game.planted = first, "playing", bool(kind & _PLANTED)
    run = Run(game, level_in(data), unranked)
    run.dealt, run.cursor, run.ms, run.clicks = bool(kind & _DEALT), cursor, ms, clicks
    run.flagless, run.doubts = bool(kind & _FLAGLESS), doubts
    return run


def _cells_in(data: bytes, count: int) -> tuple[bytearray, set[int]]:
    """The cells without their counts, and those that have a question mark."""
    cells, doubts = bytearray(count), set()
    for index in range(count):
        if not index & 7:
            at = _SIZE + index // 8 * 3
            bits = int.from_bytes(data[at : at + 3], "little")
        cell, bits = (bits & 7) << 5, bits >> 3
        if cell & _QUESTION == _QUESTION:
            doubts.add(index)
            cell &= MINE
        cells[index] = cell
    return cells, doubts
