"""Lays a board's heap out for the long run. Used once, and then unloaded."""

from __future__ import annotations

from micropython import const

from minesweeper.memory import piece_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PIECE = const(1024)
_MOST_PIECES = const(256)  # More than the game needs, for boards with megabytes.
_PIECES_PER_ANCHOR = const(28)  # Only the last stretch of heap is smaller than this.


def claim(anchors: list[list[int]], size: int, poll: Callable[[], None]) -> bytearray | None:
    """Grow the heap to its full size, add the `anchors` that keep it so, and return its top.

    CircuitPython 9 and 10 add stretches of heap on demand, and release one when only its first
    block is in use. A list that has shrunk to that block then crashes the board. Anything alive
    further in prevents it.
    """
    pieces: list[list[int]] = [[]] * _MOST_PIECES
    count, top = 0, None
    while count < _MOST_PIECES:
        poll()  # Any piece may cost a collection.
        try:
            pieces[count] = [0] * (_PIECE // 4)
        except MemoryError:
            break  # Full, so the last piece lies in the last stretch.
        count += 1
    poll()
    for depth in range(count):
        if depth % _PIECES_PER_ANCHOR == 0:
            anchors.append(pieces[count - 1 - depth])
            anchors[-1].clear()  # This shrinks it where it lies.
            anchors[-1].extend(range(8))  # Two blocks, in case it is first in its stretch.
        pieces[count - 1 - depth] = anchors[-1]
        if top is None and size < depth * _PIECE < 3 * size:
            poll()
            top = piece_of(size)
    poll()
    return top
