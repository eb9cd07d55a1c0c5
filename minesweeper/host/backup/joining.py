"""Joins a backup's records with this computer's, so that a game that both have counts once.

The records hold only totals, so the two histories say which games are shared.
"""

from __future__ import annotations

import struct
from binascii import crc32
from collections import Counter, defaultdict
from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple

from minesweeper.host.desktop import tallies
from minesweeper.host.desktop.file_store import RESTORED, board_of
from minesweeper.host.desktop.recovery import is_later
from minesweeper.levels import FIRST_ADDED, MOST_LEVELS
from minesweeper.play.saved_game import mode_of, unpack
from minesweeper.records import ADDED_LEVELS, FRESH_START, LESSONS_DONE, PLAYED_ON, SAVES, STATS
from minesweeper.records.book import Stats, stats_key
from minesweeper.records.history import BEST_TIMES, History
from minesweeper.records.merging import merge_bits
from minesweeper.records.renumbering import renumbered

if TYPE_CHECKING:
    from minesweeper.host.history.rows import Row
    from minesweeper.interfaces import Items

_MOST_MARKS = 64
_SEEN = b"\1"  # Beside a save: the player may have seen more than it holds.
_NOT_CARRIED = {FRESH_START, tallies.ITEM, *SAVES, *(slot + PLAYED_ON for slot in SAVES)}

_Time = tuple[int, bool]  # A win's milliseconds, and whether it had no flag.


class Side(NamedTuple):
    """This computer's data, or the backup's."""

    items: Items
    rows: list[Row]
    own_rows: list[Row]  # Those that the other side lacks.
    ended: Container[bytes]  # Their boards, as far as a saved game could have one of them.
    untraced: set[tuple[int, int, int]]  # The rows, columns and 3BV of those with no replay.


def joined(mine: Side, theirs: Side) -> Items:
    """Options stay as they are here. Raises ValueError if there is no room for everything."""
    sizes = _sizes_in(mine.items)
    sizes += [size for size in _sizes_in(theirs.items) if size not in sizes]
    if len(sizes) > MOST_LEVELS - FIRST_ADDED:
        raise ValueError("its added levels and this computer's are too many for the records")
    stored = renumbered(theirs.items, bytes((len(sizes),)) + b"".join(sizes))
    items = {key: item for key, item in stored.items() if key not in _NOT_CARRIED}
    items |= {key: item for key, item in mine.items.items() if item}
    if sizes:
        items[ADDED_LEVELS] = (mine.items.get(ADDED_LEVELS) or b"\0")[:1] + b"".join(sizes)
    items[LESSONS_DONE] = merge_bits(items.get(LESSONS_DONE, b""), stored.get(LESSONS_DONE, b""))

    # The records are written before the history. The mark lets a restore that was cut short go on.
    marks = mine.items.get(RESTORED, b"")
    mark = struct.pack("<I", crc32(repr((sorted(theirs.items.items()), theirs.rows)).encode()))
    is_known = any(marks[at : at + 4] == mark for at in range(0, len(marks), 4))
    items[RESTORED] = marks if is_known else (marks + mark)[-4 * _MOST_MARKS :]
    shares_a_game = len(mine.own_rows) < len(mine.rows)
    are_strangers = bool(mine.rows and theirs.rows) and not (shares_a_game or is_known)
    only_here, only_there = (
        _by_item([] if is_known else side.own_rows, sizes) for side in (mine, theirs)
    )
    for key in STATS:
        if item := stored.get(key):
            here = mine.items.get(key, b"")
            items[key] = _joined_stats(here, item, only_here[key], only_there[key], are_strangers)

    # A saved game that has ended on the other side must not be counted a second time.
    for slot in SAVES:
        if mode_of(save := items.get(slot, b"")) and board_of(save) in theirs.ended:
            items[slot] = items[slot + PLAYED_ON] = b""
        elif _may_have_ended(save, theirs):
            items[slot + PLAYED_ON] = _SEEN
    for slot in SAVES:
        if (save := stored.get(slot, b"")) and board_of(save) not in mine.ended:
            mark = _SEEN if _may_have_ended(save, mine) else stored.get(slot + PLAYED_ON, b"")
            _add_save(items, save, mark)
    return items


def _may_have_ended(save: bytes, side: Side) -> bool:
    """Without a replay that is not sure. So the save is kept, but may set no best time."""
    if not side.untraced:
        return False
    try:
        run = unpack(save)
    except ValueError:
        return False  # There is no save, or it is a newer version's.
    for _ in run.weighing():
        pass
    return (run.game.rows, run.game.cols, run.bbbv) in side.untraced


def _sizes_in(items: Items) -> list[bytes]:
    table = items.get(ADDED_LEVELS, b"")
    return [table[at : at + 4] for at in range(1, len(table) - 3, 4)]


def _by_item(rows: list[Row], sizes: list[bytes]) -> dict[int, list[Row]]:
    """The games that each item of statistics counts."""
    added = {struct.unpack("<BBH", size): level for level, size in enumerate(sizes, FIRST_ADDED)}
    games = defaultdict(list)
    for row in rows:
        level = row.level if row.level < FIRST_ADDED else added.get((row.rows, row.cols, row.mines))
        if level is not None and not row.is_given:
            games[stats_key(level, row.mode)].append(row)
    return games


def _joined_stats(
    mine: bytes, theirs: bytes, only_here: list[Row], only_there: list[Row], are_strangers: bool
) -> bytes:
    """Games that were counted without a row are taken to be shared, except between strangers."""
    here, there = Stats(mine), Stats(theirs)
    totals, others = _totals(here), _totals(there)
    best, other_best = Counter(History(here).best), Counter(History(there).best)
    if are_strangers:
        totals, best = totals + others, best + other_best
    else:
        new_here, new_there = (Counter(map(_outcome, rows)) for rows in (only_here, only_there))
        totals = (totals + (new_there & others)) | (others + (new_here & totals))
        best = (best + _set_in(other_best, only_there)) | (other_best + _set_in(best, only_here))
    ends = [max((row.ended for row in rows), default=0) for rows in (only_here, only_there)]
    stats = there if ends[1] > ends[0] or not here.played else here  # Its streak goes on.
    won, lost, hinted = (min(totals[outcome], 1 << 30) for outcome in ("won", "lost", "hinted"))
    history = History(stats)
    history.best, history.hinted = sorted(best.elements())[:BEST_TIMES], hinted
    stats.won, stats.played = won, won + lost
    stats.best_streak = max(here.best_streak, there.best_streak)
    stats.best_rate = max(here.best_rate, there.best_rate)
    stats.best_ms = min(filter(None, (here.best_ms, there.best_ms)), default=0)
    return history.pack()


def _set_in(best: Counter[_Time], games: list[Row]) -> Counter[_Time]:
    """Those of the best times that these games have set. Two wins can take the same time."""
    times = Counter(max(2, game.ms) for game in games if game.won and not game.unranked)
    return best & Counter({time: times[time[0]] for time in best})


def _totals(stats: Stats) -> Counter[str]:
    return Counter(won=stats.won, lost=stats.played - stats.won, hinted=History(stats).hinted)


def _outcome(row: Row) -> str:
    return "lost" if not row.won else "won" if row.is_played else "hinted"


def _add_save(items: Items, save: bytes, mark: bytes) -> None:
    """Of two saves of one game, the later is kept."""
    if any(is_later(items.get(slot, b""), save) for slot in SAVES):
        return
    slots = [slot for slot in SAVES if is_later(save, items.get(slot, b""))]
    slots += [slot for slot in SAVES if not items.get(slot)]
    if not slots:
        raise ValueError("there is no room for its saved games; finish or give up some of yours")
    items[slots[0]], items[slots[0] + PLAYED_ON] = save, mark
