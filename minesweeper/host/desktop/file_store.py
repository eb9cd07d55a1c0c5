"""Records in a file, for computers, which have no nvm."""

from __future__ import annotations

import os
import shutil
from binascii import crc32
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from minesweeper.game.cells import MINE
from minesweeper.host import files
from minesweeper.host.desktop import tallies
from minesweeper.play import saved_game
from minesweeper.records import ADDED_LEVELS, LESSONS_DONE, PLAYED_ON, SAVES, STATS, frames
from minesweeper.records.merging import merge_bits, merge_stats
from minesweeper.records.renumbering import renumbered
from minesweeper.records.scan import Scan
from minesweeper.report import say

if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.interfaces import Items

MAX_BYTES = 1 << 20
RESTORED = 0xD1  # An item with a mark for each backup whose games the statistics have.
_LOCK_SECONDS = 5
_FIGURES = (*STATS, ADDED_LEVELS, tallies.ITEM, RESTORED)


def board_of(save: bytes) -> bytes:
    """What stays the same as a saved game is played on."""
    try:
        return board_in(saved_game.unpack(save).game)
    except ValueError:
        return save  # A newer version's game is like no other.


def board_in(game: Game) -> bytes:
    """The same, of any game."""
    return f"{game.cols} {game.seed} ".encode() + bytes(cell & MINE for cell in game.cells)


class FileStore:
    """Each save locks, reads, merges and replaces, so two games at once both count."""

    cheap = True
    has_news = False

    def __init__(self, path: Path) -> None:
        self.newer = False
        self._path = Path(os.path.realpath(path))  # A link stays one.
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
            say(f"the records in {self._path} need attention: {error.strerror or error}")
        return dict(self._base)

    def save(self, items: Items, changed: Items) -> None:
        """Store the `changed` items, and bring the statistics in `items` up to date."""
        try:
            self._save(items, set(changed))
        except Timeout:
            raise OSError("another copy of the game has locked the records") from None
        except OSError as error:
            raise OSError(files.cause_of(error, self._path.parent)) from error

    def stored(self) -> Items:
        """As `load`, but any trouble raises OSError."""
        scan, _ = self._read()
        if scan.newer:
            raise OSError(f"{self._path} is from a newer version of the game; upgrade to read it")
        return scan.items

    def rewrite(self, change: Callable[[Items], Items]) -> None:
        """Put what `change` makes of the stored items in their place. Raises OSError."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._lock():
            data = frames.pack_apart(change(self.stored()))
            if self._read()[1]:
                self._set_aside("damaged")
            files.replace(self._path, data)

    def figures_now(self, table: bytes) -> Items:
        """The statistics with all that others have added, for the added levels in `table`."""
        scan, damaged = self._read()
        if damaged or scan.newer:  # The next save deals with that.
            return {}
        self._base = renumbered(scan.items, table)
        return {key: self._base.get(key, b"") for key in _FIGURES}

    def saves_now(self) -> Items:
        """The saved games and the tallies, with all that other copies have done to them.

        Each game has the number that this copy knows it by, however far it has been played since.
        """
        stored = self.stored()
        others = [place for place in SAVES if stored.get(place)]
        places: dict[int, int] = {}
        for mark_of in (bytes, board_of):
            for slot, own in self._own_saves.items():
                if own and slot not in places:
                    alike = (place for place in others if mark_of(stored[place]) == mark_of(own))
                    if place := next(alike, 0):
                        places[slot] = place
                        others.remove(place)
        places.update(zip((slot for slot in SAVES if not self._own_saves[slot]), others))
        saves = {
            slot + offset: stored.get(places[slot] + offset, b"") if slot in places else b""
            for slot in SAVES
            for offset in (0, PLAYED_ON)
        }
        self._own_saves = {slot: saves[slot] for slot in SAVES}
        return saves | {tallies.ITEM: stored.get(tallies.ITEM, b"")}

    def tidy(self, items: Items, cells: int) -> None:
        """A file never fills up."""

    def _save(self, items: Items, changed: set[int]) -> None:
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
        items.update({key: stored.get(key, b"") for key in _FIGURES})

    def _merge(self, items: Items, changed: set[int], stored: Items) -> Items:
        # Another copy may have other added levels, or the same ones in another order.
        table = items.get(ADDED_LEVELS, b"")
        before, stored = renumbered(self._base, table), renumbered(stored, table)
        merged = dict(stored)
        for slot in SAVES:
            if changed & {slot, slot + PLAYED_ON}:
                self._merge_save(slot, items, merged)
        for key in changed - {slot + offset for slot in SAVES for offset in (0, PLAYED_ON)}:
            base, mine, theirs = (each.get(key, b"") for each in (before, items, stored))
            if key == ADDED_LEVELS or (key in STATS and mine == base):
                continue  # It has only been renumbered.
            if key == LESSONS_DONE:
                mine = merge_bits(mine, theirs)
            elif key == tallies.ITEM:
                mine = tallies.merge(base, mine, theirs)
            merged[key] = (
                merge_stats(base, mine, theirs) if key in STATS and theirs != base else mine
            )
        return merged

    def _merge_save(self, slot: int, items: Items, merged: Items) -> None:
        """Another window's save is never deleted or replaced: this one takes a free slot."""
        own, game = self._own_saves[slot], items.get(slot, b"")
        places = [place for place in SAVES if own and merged.get(place) == own]
        if game and game != own:
            places += [place for place in (slot, *SAVES) if not merged.get(place)]
            if not places:
                raise OSError("other copies of the game have taken every place")
        if places:
            merged[places[0]], merged[places[0] + PLAYED_ON] = (
                game,
                items.get(slot + PLAYED_ON, b""),
            )

    def _lock(self) -> FileLock:
        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS)

    def _read(self) -> tuple[Scan, bool]:
        try:
            data = files.read_start(self._path, MAX_BYTES + 1)
        except FileNotFoundError:
            data = b""
        scan = Scan(data if len(data) <= MAX_BYTES else b"")
        return scan, scan.intact != len(data) and not scan.newer

    def _set_aside(self, why: str) -> None:
        with self._path.open("rb") as file:
            mark = crc32(file.read(MAX_BYTES))
        aside = self._path.with_name(f"{self._path.name}.{why}-{mark:08x}")
        shutil.copyfile(self._path, aside)
        say(f"the {why} records file is kept as {aside}")
