"""Lays a board's heap out for the long run. Used once, and then unloaded."""

from __future__ import annotations

import os
import sys

from micropython import const

from minesweeper.memory import briefly, free, is_small, piece_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Chain = list["Chain | None"]

_PIECE = const(1024)
_MOST_PIECES = const(256)  # More than the game needs, for boards with megabytes.
_PIECES_FOR_NAMES = const(11)
_NAMES_CHUNK = const(128)  # A name this long is sure to start a new one.
_MOST_SCRAPS = const(2000)
_LINK = const(32)  # Bytes.
_PIECES_PER_ANCHOR = const(28)  # Only the last stretch of heap is smaller than this.
# Those rigs load most of these as they start.
_FOR_OTHER_RIGS = (
    "arrow finger finished_game flash_slots pointer rectangle splash target_layer touch_calibration"
)


def finish_small_heap(tables: list[dict[int, bytes]]) -> None:
    """After `claim`, make now what would otherwise be made later, when the heap is full."""
    _widen(sys.modules, 58)
    for table in tables:
        _widen(table, 29)
    _learn_names()


def _widen(table: dict[Any, Any], size: int) -> None:
    """Grow a lasting table now. Later it would move to wherever a full heap had room."""
    spares = range(len(table) - size, 0)
    for spare in spares:
        table[spare] = None
    for spare in spares:
        del table[spare]


def _learn_names() -> None:
    """Load once each module that play can come to, so that its names lie together.

    Names are never freed. Those that came later would cut a small heap into crumbs.
    """
    briefly(__import__, "minesweeper.play.second_try")
    top = (sys.modules["minesweeper"].__file__ or "").rpartition("/")[0]
    panel = ("views/panel",) if "minesweeper.views.panel" in sys.modules else ()
    for folder in ("screens", "coach", "lessons", "review", "game", "records") + panel:
        for file in os.listdir(f"{top}/{folder}"):
            name = f"minesweeper/{folder}/{file[:-4]}".replace("/", ".")
            is_wanted = file.endswith(".mpy") and file[:-4] not in _FOR_OTHER_RIGS.split()
            if is_wanted and file[0] not in "._" and name not in sys.modules:
                briefly(__import__, name)


def claim(anchors: list[object], size: int, poll: Callable[[], None]) -> bytearray | None:
    """Grow the heap to its full size, add the `anchors` that keep it so, and return its top.

    CircuitPython 9 and 10 add stretches of heap on demand, and release one when only its first
    block is in use. A list that has shrunk to that block then crashes the board. Anything alive
    further in prevents it.
    """
    pieces: list[list[int] | None] = [None] * _MOST_PIECES
    count, top, long_name = 0, None, "?" * _NAMES_CHUNK
    while count < _MOST_PIECES:
        poll()  # Any piece may cost a collection.
        try:
            pieces[count] = [0] * (_PIECE // 4)
        except MemoryError:
            break  # Full, so the last piece lies in the last stretch.
        count += 1
    for place in range(count - 1, -1, -_PIECES_PER_ANCHOR):
        anchor = pieces[place] or []
        anchor.clear()  # This shrinks it where it lies.
        anchor.extend(range(8))  # Two blocks, in case it is first in its stretch.
        anchors.append(anchor)
    for freed in range(min(count, 3 * size // _PIECE)):
        count -= 1
        pieces[count] = None
        poll()
        if freed * _PIECE > size and (top := piece_of(size)):
            break
    scraps = _claim_scraps(poll)
    if is_small():
        # The firmware grows its newest chunk of names in place, so start one under the top.
        for place in range(max(0, count - _PIECES_FOR_NAMES), count):
            pieces[place] = None
        hasattr(os, long_name)
    scraps = _few_of(scraps)
    pieces.clear()
    free()  # Before anything can land behind that chunk.
    anchors.append(scraps)
    poll()
    return top


def _claim_scraps(poll: Callable[[], None]) -> Chain:
    """Fill what is left with a chain. Stretches too small for a piece get its last links."""
    last: Chain = [None]
    try:
        for _ in range(_MOST_SCRAPS):
            poll()
            last = [last]
    except MemoryError:
        pass  # Full, as it should be.
    return last


def _few_of(last: Chain) -> Chain:
    kept = link = last
    for place in range(1, _PIECE // _LINK):
        link = link[0] or link
        if place % 4 == 0:
            kept[0] = link
            kept = link
    kept[0] = None
    return last
