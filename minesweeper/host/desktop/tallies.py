"""How many games each recent run of the program has counted.

This item is stored in the same write as the statistics. So it tells whether a game that a killed
program has left is in them.
"""

from __future__ import annotations

import struct
from binascii import crc32

from minesweeper.records.book import RecordBook

ITEM = 0xD0
_ENTRY = struct.Struct("<II")
_MOST_PROGRAMS = 32


def of(book: RecordBook, program: str) -> int:
    """The games that a program has counted."""
    return _unpack(book.get(ITEM)).get(crc32(program.encode()), 0)


def note(book: RecordBook, program: str, games: int) -> None:
    """The program has now counted so many."""
    book.put(ITEM, merge(b"", _ENTRY.pack(crc32(program.encode()), games), book.get(ITEM)))


def merge(base: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Add what this program has noted since `base` to what is stored."""
    before, merged = _unpack(base), _unpack(theirs)
    for program, games in _unpack(mine).items():
        if games != before.get(program):
            merged[program] = max(games, merged.pop(program, 0))
    return b"".join(_ENTRY.pack(*entry) for entry in list(merged.items())[-_MOST_PROGRAMS:])


def _unpack(item: bytes) -> dict[int, int]:
    return dict(_ENTRY.iter_unpack(item[: len(item) - len(item) % _ENTRY.size]))
