"""Millisecond ticks that wrap, as `supervisor.ticks_ms` gives them.

adafruit_ticks does the same, but the terminal rig has to play with no library on the drive.
"""

from __future__ import annotations

import sys

__all__ = ("TICKS_MASK", "since", "ticks_ms")

TICKS_MASK = (1 << 29) - 1

if sys.implementation.name == "circuitpython":
    from supervisor import ticks_ms
else:
    from time import monotonic_ns

    def ticks_ms() -> int:
        """Milliseconds since an arbitrary moment."""
        return monotonic_ns() // 1_000_000 & TICKS_MASK


def since(then: int, now: int) -> int:
    """Milliseconds from `then` to `now`; negative if `then` is up to a minute later."""
    return ((now - then + 60_000) & TICKS_MASK) - 60_000
