"""Works round a fault in CircuitPython 9 and 10 that would crash the board.

The firmware adds areas to the heap on demand, and releases one that it finds empty. It takes an
area for empty if only its first block is in use, and so can release a live object. An anchor is
a small list that stays in an area for good, and reaches past that block.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Piece = list[object]  # Its first item is the piece that was made before it.

_MOST_BYTES = const(256_000)  # A board with megabytes need not be filled.
_MOST_PIECES = const(256)


def drop_anchors(anchors: list[object], reserve_items: int) -> list[object]:
    """Fill the heap, so that every area is added now, and keep a few of the pieces.

    Returns the last large piece, for a reserve. A heap fills from below, so while that room is
    lent it is the last to be cut up by small objects.
    """
    large = _fill(reserve_items)
    if sys.platform == "Espressif":  # Its nvm and Wi-Fi need room outside the heap.
        _keep(large, range(5, 50, 5), anchors)  # So the last areas are given back.
        return []
    medium, small = _fill(256), _fill(8)
    _keep(large, range(1, 50, 5), anchors)  # Only the last area is smaller than five of these.
    _keep(medium, range(1), anchors)
    _keep(small, range(0, 32, 4), anchors)  # Scraps become areas too, and are filled last.
    large[0] = None
    return large if len(large) > 1 else []


def _fill(items: int) -> Piece:
    """The last of as many pieces as fit. They are chained, as a list of them could not grow."""
    last: Piece = [None]
    gc.disable()  # Or it would collect in vain before it added each area.
    try:
        for _ in range(min(_MOST_PIECES, _MOST_BYTES // (4 * items))):
            piece: Piece = [None] * items
            piece[0], last = last, piece
    except MemoryError:
        return last  # The heap is full, as it should be.
    finally:
        gc.enable()
    return last


def _keep(piece: object, places: range, anchors: list[object]) -> None:
    """Make anchors of the pieces at these places, counted back from this one."""
    for place in range(places[-1] + 1):
        if not isinstance(piece, list):
            return
        earlier = piece[0]
        if place in places:
            piece.clear()  # It shrinks where it lies.
            piece.extend(range(8))  # Two blocks or more.
            anchors.append(piece)
        piece = earlier
