"""Keeps an added level's statistics with its size and mines, whatever its number is today.

The ADDED_LEVELS item says whose statistics lie at each number. See docs/formats.md.
"""

from __future__ import annotations

import struct

from minesweeper.levels import FIRST_ADDED, LEVELS, MOST_LEVELS
from minesweeper.records import ADDED_LEVELS, STATS
from minesweeper.records.book import stats_key
from minesweeper.report import SetupError, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items
    from minesweeper.records.book import RecordBook

_SIZE = "<BBH"


def make_way(book: RecordBook) -> None:
    """Move the book's statistics to the numbers that the added levels have now."""
    if len(LEVELS) > MOST_LEVELS:
        raise SetupError(f"levels.py has room for {MOST_LEVELS} levels; remove one")
    wanted = bytes((len(LEVELS) - FIRST_ADDED,))
    for level in LEVELS[FIRST_ADDED:]:
        wanted += struct.pack(_SIZE, *level[1:])
    if book.get(ADDED_LEVELS).startswith(wanted):
        return
    items = {key: book.get(key) for key in STATS if book.get(key)}
    items[ADDED_LEVELS] = book.get(ADDED_LEVELS)
    moved = renumbered(items, wanted)
    for size in _played(items):
        if size not in _sizes(moved[ADDED_LEVELS]):
            rows, cols, mines = struct.unpack(_SIZE, size)
            say(f"dropping the records of the old level {cols}x{rows}/{mines}, to make room")
    for key in list(items) + list(moved):
        book.put(key, moved.get(key, b""))


def renumbered(items: Items, table: bytes) -> Items:
    """`items`, with the levels that are in use in `table`, an ADDED_LEVELS item, at its numbers.

    The other levels that have statistics follow, for as long as there are numbers.
    """
    wanted = table[: 1 + 4 * table[0]] if table else b""
    if items.get(ADDED_LEVELS, b"").startswith(wanted):
        return items
    played, sizes = _played(items), _sizes(wanted)
    sizes += [size for size in _sizes(items.get(ADDED_LEVELS, b"")) if size in played]
    moved = {key: items[key] for key in items if not _is_added(key)}
    moved[ADDED_LEVELS], level = wanted[:1], FIRST_ADDED
    for place, size in enumerate(sizes):
        if level < MOST_LEVELS and (place < wanted[0] or size in played):
            for mode, stats in enumerate(played.pop(size, [])):
                if stats:
                    moved[stats_key(level, mode)] = stats
            moved[ADDED_LEVELS] += size
            level += 1
    return moved


def _sizes(table: bytes) -> list[bytes]:
    return [table[at : at + 4] for at in range(1, len(table) - 3, 4)][: MOST_LEVELS - FIRST_ADDED]


def _played(items: Items) -> dict[bytes, list[bytes]]:
    """The statistics in each mode, for each size that has any."""
    played = {}
    for level, size in enumerate(_sizes(items.get(ADDED_LEVELS, b"")), FIRST_ADDED):
        stats = [items.get(stats_key(level, mode), b"") for mode in range(4)]
        if any(stats):
            played[size] = stats
    return played


def _is_added(key: int) -> bool:
    return key in STATS and (key - STATS[0]) // 2 % MOST_LEVELS >= FIRST_ADDED
