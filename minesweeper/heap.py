"""Works round a fault in the firmware's collector."""

from __future__ import annotations

_MOST_PIECES = 64  # Of 4 kB: more than the game needs, for boards with megabytes.


def claim() -> list[object]:
    """Grow the heap to its full size, and return the object that keeps it so.

    CircuitPython 9 and 10 add the last stretch of heap on demand, and release it when only
    its first block is in use. A list that has shrunk to that block then crashes the board.
    Anything alive further in prevents it.
    """
    pieces: list[list[object]] = [[]] * _MOST_PIECES
    last: list[object] = []
    for number in range(_MOST_PIECES):
        try:
            last = pieces[number] = [None] * 1000
        except MemoryError:
            break  # It is full, so the last piece lies in the last stretch.
    last.clear()  # This shrinks it where it lies, and the next line makes it two blocks.
    last.extend(range(8))
    pieces.clear()
    return last
