"""Works round a fault in CircuitPython 9 and 10 that would crash the board.

The firmware adds areas to the heap as it fills, and releases an area that it finds empty. It
also takes an area for empty if only its first 16 bytes are in use, and so can release a live
object. An anchor is a small list that stays in an area for good, and reaches past those bytes.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Piece = list[object]  # Its first item is the piece that was made before it.

_LEFT_FOR_PARTS = const(24_000)  # Bytes left for drivers that take memory from outside the heap.
_MOST_BYTES = const(256_000)  # A board with megabytes need not be filled.
_MOST_PIECES = const(256)


def anchor_first_areas(anchors: list[object]) -> None:
    """Add the areas that start-up will fill. Each is twice the size of the one before."""
    for size in (7_000, 15_000, 30_000, 60_000):
        if gc.mem_free() > size + _LEFT_FOR_PARTS:  # type: ignore[attr-defined]
            _keep(_fill(size // 4, 1), range(1), anchors)


def anchor_other_areas(anchors: list[object]) -> None:
    """Fill the heap, so that every area is added now, and keep a few of the pieces."""
    large = _fill(1372)
    # An ESP32's nvm and Wi-Fi need room, so the last areas get no anchor and are released.
    if sys.platform == "Espressif":
        _keep(large, range(5, 50, 5), anchors)
        return
    medium, small = _fill(256), _fill(8)
    _keep(large, range(0, 50, 5), anchors)  # Only the last area is smaller than five large pieces.
    _keep(medium, range(1), anchors)
    _keep(small, range(0, 32, 4), anchors)  # Scraps become areas too, and are filled last.


def _fill(items: int, most: int = _MOST_PIECES) -> Piece | None:
    """The last of as many pieces as fit. They are chained, as a list of them could not grow."""
    last = None
    gc.disable()  # Otherwise the firmware would collect in vain before it added each area.
    try:
        for _ in range(min(most, _MOST_BYTES // (4 * items))):
            piece: Piece = [None] * items
            piece[0], last = last, piece
    except MemoryError:
        return last  # The heap is full, as it should be.
    finally:
        gc.enable()
    return last


def _keep(piece: object, places: range, anchors: list[object]) -> None:
    """Make anchors of the pieces at these places, counted back from `piece`."""
    for place in range(places[-1] + 1):
        if not isinstance(piece, list):
            return
        earlier = piece[0]
        if place in places:
            piece.clear()  # A list shrinks where it lies.
            piece.extend(range(8))
            anchors.append(piece)
        piece = earlier
