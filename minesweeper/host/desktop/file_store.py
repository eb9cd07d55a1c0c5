"""Records in a file, for computers, which have no nvm."""

from __future__ import annotations

import shutil
from binascii import crc32
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from minesweeper.host import files
from minesweeper.records import frames
from minesweeper.records.book import LESSONS_DONE, PLAYED_ON, SAVES, STATS
from minesweeper.records.history import RECENT_GAMES, History
from minesweeper.records.stats import Stats
from minesweeper.report import say

if TYPE_CHECKING:
    from minesweeper.interfaces import Items

MAX_BYTES = 1 << 20
_LOCK_SECONDS = 5


def _merge_stats(base: bytes, mine: bytes, theirs: bytes) -> bytes:
    """Add what this game did since `base` to what another game has stored meanwhile."""
    before, own, merged = Stats(base), Stats(mine), Stats(theirs)
    if own.played < before.played:  # Cleared here.
        return mine
    history, own_history, best_before = History(merged), History(own), History(before).best
    for time in own_history.best:
        if time not in best_before:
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


class FileStore:
    """Each save locks, reads, merges and replaces, so two games at once both count."""

    cheap = True

    def __init__(self, path: Path) -> None:
        self.newer = False
        self._path = path
        self._base: Items = {}  # What the file held when this game last saw it.
        self._own_saves = dict.fromkeys(SAVES, b"")  # Those that this game may delete.

    def load(self) -> Items:
        """Everything that is stored and intact."""
        try:
            scan, damaged = self._read()
            self.newer, self._base = scan.newer, scan.items
            self._own_saves = {slot: scan.items.get(slot, b"") for slot in SAVES}
            if damaged:
                with self._lock():
                    self._set_aside("damaged")
                    files.replace(self._path, frames.pack_apart(scan.items))
        except OSError as error:
            say(f"the records in {self._path} need attention: {error}")
        return dict(self._base)

    def save(self, items: Items, changed: set[int]) -> None:
        """Store the `changed` items, and bring the statistics in `items` up to date."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock():
            scan, damaged = self._read()
            if scan.newer and not self.newer:
                raise OSError("a newer version has written them meanwhile")
            if damaged or scan.newer:
                self._set_aside("damaged" if damaged else "newer")
            stored = self._merge(items, changed, scan.items)
            files.replace(self._path, frames.pack_apart(stored))
        self.newer = False
        self._own_saves = {slot: items.get(slot, b"") for slot in SAVES}
        self._base = stored
        items.update({key: stored.get(key, b"") for key in STATS})

    def tidy(self, items: Items) -> None:
        """A file never fills up."""

    def _merge(self, items: Items, changed: set[int], stored: Items) -> Items:
        merged = dict(stored)
        for slot in SAVES:
            if changed & {slot, slot + PLAYED_ON}:
                self._merge_save(slot, items, merged)
        for key in changed - {slot + offset for slot in SAVES for offset in (0, PLAYED_ON)}:
            base, mine, theirs = (each.get(key, b"") for each in (self._base, items, stored))
            if key == LESSONS_DONE:
                mine = bytes(a | b for a, b in zip_longest(mine, theirs, fillvalue=0))
            merged[key] = (
                _merge_stats(base, mine, theirs) if key in STATS and theirs != base else mine
            )
        return merged

    def _merge_save(self, slot: int, items: Items, merged: Items) -> None:
        """Another window's save is never deleted, and is replaced only if no slot is free."""
        own, game = self._own_saves[slot], items.get(slot, b"")
        places = [place for place in SAVES if own and merged.get(place) == own]
        if game and game != own:
            places += [place for place in (slot, *SAVES) if not merged.get(place)] + [slot]
        if places:
            merged[places[0]], merged[places[0] + PLAYED_ON] = (
                game,
                items.get(slot + PLAYED_ON, b""),
            )

    def _lock(self) -> FileLock:
        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS)

    def _read(self) -> tuple[frames.Scan, bool]:
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            data = b""
        scan = frames.Scan(data if len(data) <= MAX_BYTES else b"")
        return scan, scan.intact != len(data) and not scan.newer

    def _set_aside(self, why: str) -> None:
        with self._path.open("rb") as file:
            mark = crc32(file.read(MAX_BYTES))
        aside = self._path.with_name(f"{self._path.name}.{why}-{mark:08x}")
        shutil.copyfile(self._path, aside)
        say(f"the {why} records file is kept as {aside}")
