"""One level's statistics in one mode."""

from __future__ import annotations

import struct

_LAYOUT = "<IIHHIH"
_SIZE = struct.calcsize(_LAYOUT)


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
        """Weigh a win's time and its 3BV/s in hundredths. True for a new best time."""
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
