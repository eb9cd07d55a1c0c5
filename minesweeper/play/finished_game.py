"""A finished game with its moves, as bytes. See docs/formats.md."""

from __future__ import annotations

import struct
from binascii import crc32

from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.game.rules import LOGICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Run

MAGIC = b"MSGAME"
VERSION = 1
HEADER = "<6sBBBBBBIHIIIH"
# GRADE is the unit of an index into LOGICS.
NO_GUESS, DEALT, GRADE, OVERFLOWED, TURNED, PLANTED = 1, 2, 4, 16, 32, 64
START_SHIFT = 5  # A cell's state as the log began lies under its final one.


def pieces(run: Run, turned: bool = False) -> Iterator[bytes]:
    """In pieces that a board has room for. Only a computer reads them back."""
    check = 0
    for piece in _content(run, turned):
        check = crc32(piece, check)
        yield piece
    yield struct.pack("<I", check)


def _content(run: Run, turned: bool) -> Iterator[bytes]:
    game, log = run.game, run.log
    assert log is not None
    kind = game.no_guess * NO_GUESS | run.dealt * DEALT | log.overflowed * OVERFLOWED
    kind |= LOGICS.index(game.logic) * GRADE | turned * TURNED | game.planted * PLANTED
    board = (run.level, game.rows, game.cols, kind, run.unranked, game.seed, game.first or 0)
    yield struct.pack(
        HEADER, MAGIC, VERSION, *board + (run.ms, run.clicks, log.start_ms, log.count)
    )
    for at in range(0, len(game.cells), 96):
        piece = bytearray(cell & 0xF0 for cell in game.cells[at : at + 96])
        for place, cell in enumerate(log.start[at : at + 96]):
            piece[place] |= (cell & (REVEALED | FLAGGED)) >> START_SHIFT
        yield bytes(piece)
    for at in range(0, log.count, 24):
        moves = range(at, min(at + 24, log.count))
        yield b"".join(struct.pack("<HH", log.cells[move], log.gaps[move]) for move in moves)
