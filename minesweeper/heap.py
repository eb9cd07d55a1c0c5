"""Works round a fault in the firmware's collector."""

from __future__ import annotations

_MOST_PIECES = 64  # Of 4 kB: more than the game needs, for boards with megabytes.
_PIECES_PER_ANCHOR = 7  # Only the last stretch is smaller than this.


def claim() -> list[list[object]]:
    """Grow the heap to its full size, and return the objects that keep it so.

    CircuitPython 9 and 10 add stretches of heap on demand, and release one when only its
    first block is in use. A list that has shrunk to that block then crashes the board.
    Anything alive further in prevents it.
    """
    pieces: list[list[object]] = [[]] * _MOST_PIECES
    count = 0
    while count < _MOST_PIECES:
        try:
            pieces[count] = [None] * 1000
        except MemoryError:
            break  # Full, so the last piece lies in the last stretch.
        count += 1
    for piece in pieces:
        piece.clear()  # This shrinks it where it lies.
    anchors = [pieces[number] for number in range(count - 1, -1, -_PIECES_PER_ANCHOR)]
    for anchor in anchors:
        anchor.extend(range(8))  # Two blocks, in case it is first in its stretch.
    return anchors
