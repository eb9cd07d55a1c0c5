"""Everything that the game remembers, and when it is written."""

from __future__ import annotations

import struct

from minesweeper.records import (
    BACKLIGHT,
    CUSTOM_SIZE,
    FRESH_START,
    LAST_LEVEL,
    LESSONS_DONE,
    LOGIC,
    OPTIONS,
    SAVES,
    STATS,
    STICK_AXES,
    TOUCH_EDGES,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items, Store

_LAYOUT = "<IIHHIH"
_SIZE = struct.calcsize(_LAYOUT)

_LAYOUTS = {
    LAST_LEVEL: "B",
    CUSTOM_SIZE: "<BBH",
    FRESH_START: "B",
    STICK_AXES: "BBB",
    TOUCH_EDGES: "<Bhhhh",
    LOGIC: "B",
    BACKLIGHT: "B",
    LESSONS_DONE: "<H",
}


class Stats:
    """A best of 0 means none yet. Shorter items read as zeros, and longer ones keep their tail."""

    def __init__(self, data: bytes = b"") -> None:
        fields: tuple[int, ...] = struct.unpack_from(_LAYOUT, data + bytes(_SIZE))
        self.played, self.won, self.streak, self.best_streak, self.best_ms, self.best_rate = fields
        self.tail = data[_SIZE:]
        if self.best_ms == 1:  # Release 1.0.0 stored these for a win by the first reveal.
            self.best_ms = 0
        if self.best_rate == 0xFFFF:
            self.best_rate = 0

    def count(self, won: bool) -> None:
        """Add a finished game."""
        self.played += 1
        self.won += won
        self.streak = min(self.streak + 1, 0xFFFF) if won else 0
        self.best_streak = max(self.best_streak, self.streak)

    def offer(self, ms: int, rate: int) -> bool:
        """Keep a win's time and its 3BV/s, in hundredths, if best. True for a new best time."""
        self.best_rate = max(self.best_rate, min(rate, 0xFFFE))
        ms = max(2, ms)
        if self.best_ms and ms >= self.best_ms:
            return False
        self.best_ms = ms
        return True

    def pack(self) -> bytes:
        """The stored item."""
        counts = (self.played, self.won, self.streak, self.best_streak)
        return struct.pack(_LAYOUT, *(counts + (self.best_ms, self.best_rate))) + self.tail


def stats_key(level: int, mode: int) -> int:
    """The item that holds a level's statistics in one mode."""
    return STATS[mode // 2 * 64 + level * 2 + mode % 2]


class RecordBook:
    """Items are changed in memory. `write` stores them, once `due` says that it is worth it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._items: Items = {}
        self._changed: Items = {}  # Each with the value that the store still has.
        self.unread = ""  # Why the store could not be read. It is cleared once a read succeeds.
        try:
            self._items = store.load()
        except OSError as error:
            self.unread = str(error)
        self.due = bool(self.unread)
        self.locked = store.newer

    @property
    def unsaved(self) -> bool:
        """Whether anything is waiting to be written."""
        return bool(self._changed or self.unread)

    def get(self, key: int) -> bytes:
        """An item, or nothing."""
        return self._items.get(key, b"")

    def put(self, key: int, value: bytes, urgent: bool = False) -> None:
        """Change an item. Where writes wear the flash, only an urgent one makes a write due."""
        if value != self.get(key):
            self._changed.setdefault(key, self.get(key))
            self._items[key] = value
            self.due = self.due or urgent or self.store.cheap

    def numbers(self, key: int) -> tuple[int, ...]:
        """The numbers in an item that has a layout, or none."""
        data, layout = self.get(key), _LAYOUTS[key]
        return struct.unpack_from(layout, data) if len(data) >= struct.calcsize(layout) else ()

    def put_numbers(self, key: int, *numbers: int, urgent: bool = False) -> None:
        """Change an item's numbers, and keep whatever a later version put after them."""
        data = struct.pack(_LAYOUTS[key], *numbers)
        self.put(key, data + self.get(key)[len(data) :], urgent)

    def remove(self, key: int) -> None:
        """Drop an item, urgently."""
        self.put(key, b"", True)

    def saves(self) -> list[tuple[int, ...]]:
        """The slot, the level and the time of each saved game, without the code that opens one."""
        return [
            (slot,) + struct.unpack_from("<B12xI", self.get(slot)[:17] + bytes(17))
            for slot in SAVES
            if self.get(slot)
        ]

    def stats(self, level: int, mode: int) -> Stats:
        """A copy of a level's statistics."""
        return Stats(self.get(stats_key(level, mode)))

    def clear(self) -> None:
        """Forget all statistics. This also lets a newer version's data be overwritten."""
        for key in STATS:
            self.remove(key)
        if self.locked:
            self.locked = False
            self.due = True
            self._changed.setdefault(OPTIONS, self.get(OPTIONS))

    def write(self) -> None:
        """Store what has changed. After an OSError it is all still there for the next try."""
        self.due = False
        if self.unread:
            from minesweeper.records.merging import with_stored

            self._items = with_stored(self._items, self.store.load())
            self.unread, self.locked = "", self.store.newer
        if self._changed:
            if self.locked:
                raise OSError("a newer version wrote them; upgrade, or clear the records")
            self.store.save(self._items, self._changed)
            self._changed.clear()

    def tidy(self, cells: int) -> None:
        """Let the store make ready for a game. Call this when a power cut is least likely."""
        if not (self.locked or self.unread):
            self.store.tidy(self._items, cells)
