"""Joins records that were changed in two places."""

from __future__ import annotations

from minesweeper.records import ADDED_LEVELS, LESSONS_DONE, OPTIONS, PLAYED_ON, SAVES, STATS
from minesweeper.records.book import Stats
from minesweeper.records.history import RECENT_GAMES, History
from minesweeper.records.renumbering import renumbered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items


def merge_stats(base: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Add what this game did since `base` to what is stored."""
    before, own, merged = Stats(base), Stats(mine), Stats(theirs)
    history, own_history, earlier = History(merged), History(own), History(before)
    # This game has cleared the statistics since `base`.
    if own.played < before.played or own_history.hinted < earlier.hinted:
        return mine
    history.hinted += own_history.hinted - earlier.hinted
    for time in own_history.best:
        if time not in earlier.best:
            history.offer(*time)
    played, won = own.played - before.played, own.won - before.won
    merged.played += played
    merged.won += won
    merged.streak = min(0xFFFF, merged.streak + won) if won == played else own.streak
    merged.best_streak = max(merged.best_streak, merged.streak)
    if won < played and own.best_streak > before.best_streak:
        merged.best_streak = max(merged.best_streak, own.best_streak)
    if own.best_ms != before.best_ms:
        merged.best_ms = min(own.best_ms, merged.best_ms or own.best_ms)
    if own.best_rate != before.best_rate:
        merged.best_rate = max(own.best_rate, merged.best_rate)
    if played:
        history.recent = (history.recent + own_history.recent[-played:])[-RECENT_GAMES:]
    return history.pack()


def merge_bits(mine: bytes, theirs: bytes) -> bytes:
    """The bits that are set in either."""
    bits = int.from_bytes(mine, "little") | int.from_bytes(theirs, "little")
    return bits.to_bytes(max(len(mine), len(theirs)), "little")


def with_stored(items: Items, stored: Items) -> Items:
    """Merge `items`, made while the store was unreadable, with the `stored` items."""
    stored = renumbered(stored, items.get(ADDED_LEVELS, b""))
    merged = dict(stored)
    for key, mine in items.items():
        theirs = stored.get(key, b"")
        if key in STATS:
            merged[key] = merge_stats(b"", mine, theirs)
        elif key != ADDED_LEVELS:
            merged[key] = merge_bits(mine, theirs) if key in (OPTIONS, LESSONS_DONE) else mine
    # A game in play knows its slot, so the stored games move to the free slots.
    free = [slot for slot in SAVES if slot not in items]
    for slot in SAVES:
        for key in (slot, slot + PLAYED_ON):
            merged[key] = items.get(key, b"")
    for slot, place in zip([slot for slot in SAVES if stored.get(slot)], free):
        merged[place], merged[place + PLAYED_ON] = stored[slot], stored.get(slot + PLAYED_ON, b"")
    return {key: value for key, value in merged.items() if value}
