"""Works round a fault in CircuitPython 9 and 10 that would crash the board.

The firmware adds areas to the heap on demand, and releases one that it finds empty. It takes an
area for empty if only its first block is in use, and so can release a live object. An anchor is
a small list that stays in an area for good, and reaches past that block.
"""

from __future__ import annotations

import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Piece = list["Piece | int | None"]  # Its first item is the piece that was made before it.

_MOST_PIECES = const(256)  # A board with megabytes need not be filled.


def drop_anchors(anchors: list[object]) -> None:
    """Fill the heap, so that every area is added now, and keep a few of the pieces."""
    large = _fill(256)  # 1 kB each.
    if sys.platform == "Espressif":
        # Its nvm and Wi-Fi allocate outside the heap, so the last areas and the scraps go back.
        _keep_some(large, 28, 10, anchors, first=28)
        return
    small = _fill(8)  # Scraps too small for those become areas too, and are filled last.
    _keep_some(large, 28, 10, anchors)  # Only the last area is smaller than 28 kB.
    _keep_some(small, 4, 8, anchors)


def _fill(items: int) -> Piece:
    """The last of as many pieces as fit. They are chained, as a list of them could not grow."""
    last: Piece = [None]
    try:
        for _ in range(_MOST_PIECES):
            piece: Piece = [None] * items
            piece[0], last = last, piece
    except MemoryError:
        return last  # The heap is full, as it should be.
    return last


def _keep_some(
    last: Piece, spacing: int, count: int, anchors: list[object], first: int = 0
) -> None:
    piece: Piece | int | None = last
    for number in range(spacing * count):
        if not isinstance(piece, list):
            return
        earlier = piece[0]
        if number >= first and number % spacing == 0:
            piece.clear()  # It shrinks where it lies.
            piece.extend(range(8))  # Two blocks or more.
            anchors.append(piece)
        piece = earlier
