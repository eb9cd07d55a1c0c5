"""A level's best times, recent games and wins with hints, which are stored after its statistics."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.records.book import Stats

BEST_TIMES = 5
RECENT_GAMES = 16
_MARK = b"H"
_HINTED = b"h"


class History:
    """Each of `best` is a time in ms, and whether no flag was planted. A `recent` loss is 0.

    A recent win is a byte that grows by one for each 5% more time, which is enough for a chart.
    Wins with hints are counted in `hinted`, and nowhere else.
    """

    def __init__(self, stats: Stats) -> None:
        self.best: list[tuple[int, bool]] = []
        self.recent = b""
        self.hinted = 0
        self._stats = stats
        self._rest = tail = stats.tail
        if tail[:1] == _MARK and len(tail) >= 3 and len(tail) >= 3 + 4 * tail[1] + tail[2]:
            times = struct.unpack_from(f"<{tail[1]}I", tail, 3) if tail[1] else ()
            self.best = [(time >> 1, bool(time & 1)) for time in times]
            start = 3 + 4 * len(times)
            self.recent, self._rest = tail[start : start + tail[2]], tail[start + tail[2] :]
        if self._rest[:1] == _HINTED and len(self._rest) >= 5:
            self.hinted, self._rest = struct.unpack_from("<I", self._rest, 1)[0], self._rest[5:]
        if stats.best_ms and not (self.best and self.best[0][0] <= stats.best_ms):
            self.offer(stats.best_ms, False)  # Release 1.0.0 stored a best time, but no list.

    def add(self, ms: int | None) -> None:
        """Count a win that took `ms`, or a loss if that is None, here and in the statistics."""
        self._stats.count(ms is not None)
        size, limit = 1, 500
        while ms is not None and limit < ms and size < 255:
            size, limit = size + 1, limit + limit // 20
        self.recent = (self.recent + bytes((0 if ms is None else size,)))[-RECENT_GAMES:]

    def offer(self, ms: int, flagless: bool) -> None:
        """Add a win to the best times, if it is quick enough."""
        self.best = sorted(self.best + [(min(max(2, ms), 0x7FFFFFFF), flagless)])[:BEST_TIMES]

    def pack(self) -> bytes:
        """The stored item: the statistics as they are now, and then this history."""
        times = b"".join(struct.pack("<I", ms << 1 | flagless) for ms, flagless in self.best)
        sizes = bytes((len(self.best), len(self.recent)))
        hinted = _HINTED + struct.pack("<I", self.hinted) if self.hinted else b""
        self._stats.tail = _MARK + sizes + times + self.recent + hinted + self._rest
        return self._stats.pack()
