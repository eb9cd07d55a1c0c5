"""Decides what is in a board's heap, which cannot hold all the code at once.

1. A screen imports what it needs, and that code is unloaded when the screen closes.
2. When the heap runs out, `attempt` frees all that it can and tries once more. Failing that,
   `afford` lets the caller tell the player what they cannot have.
3. If the game cannot go on, main.py saves it and starts afresh.

To unload a module is to take it out of `sys.modules`. An object that is still in use keeps its
own code alive. A computer unloads nothing, and nor does a board with plenty of heap.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    Argument = TypeVar("Argument")

_PLENTY = const(250_000)  # With this much heap, all the code can stay.
# The heap is never compacted, so it can have room but no large piece. A spare piece is kept for
# the retry. It is the size of the largest tiles' sheet, so each fits where the other has been.
_SPARE_BYTES = const(5472)
_MOST_MODULES = const(130)  # `sys.modules` never has more slots than this.
_MOST_SCREENS = const(99)  # No stack of screens is so deep.

retries = 0  # How often the heap has run out since start-up.
_heap = 0
_unloads = False
# The spare is a list, as `clear` frees a list's room at once. The collector takes any number that
# looks like an address for a reference, so a bytearray that is dropped may linger.
_spare: list[None] = []
_anchors: list[object] = []
_depth_of: dict[str, int] = {}  # For each module that a screen holds, that screen's depth.
_drop_picture: Callable[[], None] | None = None


def start() -> int:
    """Call before anything else is loaded. Returns the size of the heap, as `free` gives it."""
    global _heap, _unloads
    _heap = free()
    _unloads = 0 < _heap < _PLENTY
    if _heap:
        from minesweeper.memory.anchors import anchor_first_areas

        anchor_first_areas(_anchors)
        _restock(1)  # Until the game is running, this is room for the error page.
    return _heap


def claim_heap(drop_picture: Callable[[], None]) -> None:
    """Call once the rig is connected, with a way to free the picture when the heap runs out."""
    global _drop_picture
    _drop_picture = drop_picture
    _spare.clear()
    if _heap:
        from minesweeper.memory.anchors import anchor_other_areas

        anchor_other_areas(_anchors)
        forget(("minesweeper.memory.",))
        rest()


def free() -> int:
    """A board's free bytes, or 0 on a computer."""
    if not hasattr(gc, "mem_free"):
        return 0
    gc.collect()
    return int(gc.mem_free())


def hold(depth: int) -> None:
    """Keep the code that is loaded now for as long as `depth` screens are open."""
    for name in sys.modules if _unloads else ():
        _depth_of.setdefault(name, depth)


def let_go(depth: int) -> None:
    """Unload every module that the first `depth` screens do not hold."""
    _unload_beyond(depth)
    if _unloads and not _spare:
        rest()  # The heap will not be emptier than this, so a large piece is likeliest now.


def forget(prefixes: tuple[str, ...]) -> None:
    """Unload the modules whose names start with any of the `prefixes`."""
    if _unloads:
        _unload([name for name in sys.modules if any(map(name.startswith, prefixes))])


def rest() -> None:
    """For a quiet moment: collect garbage now, so that no move has to, and restock the spare."""
    if _heap:
        gc.collect()
    if _unloads and not _spare:
        # A heap fills from below, so the last piece that fits is the last to be cut up when it is
        # freed. An ESP32's heap must not be filled, as its Wi-Fi shares the memory.
        _restock(1 if sys.platform == "Espressif" else _heap // _SPARE_BYTES)
        gc.collect()


def attempt(action: Callable[[Argument], Result], argument: Argument, retry: bool = True) -> Result:
    """Call `action`. If the heap runs out, free all that can be freed and call it once more.

    Work that takes many calls has one `retry` in all. There is one argument, as `*arguments`
    would allocate in every pass of the loop.
    """
    try:
        return action(argument)
    except MemoryError:
        if not retry:
            raise
    _make_room()
    return action(argument)


def afford(action: Callable[[Argument], object], argument: Argument, retry: bool = True) -> bool:
    """`attempt` something that the player can do without. Returns False if they must."""
    try:
        attempt(action, argument, retry)
    except MemoryError:
        _make_room()
        say("low memory")
        return False
    return True


def _restock(most: int) -> None:
    """Make up to `most` pieces, and keep the last as the spare. If none fits, `rest` retries."""
    global _spare
    pieces = []
    try:
        for _ in range(most):
            pieces.append(_spare)
            _spare = [None] * (_SPARE_BYTES // 4)
    except MemoryError:
        pass  # The heap is full, as it should be.
    for piece in pieces:
        if piece is not _spare:
            piece.clear()


def _make_room() -> None:
    global retries, _spare
    retries += 1
    if _drop_picture:
        _drop_picture()
    _spare.clear()
    _unload_beyond(_MOST_SCREENS)
    _drop_failed_imports()
    gc.collect()
    _spare = []  # The cleared list still has a stub at the start of the piece.


def _unload_beyond(depth: int) -> None:
    if _depth_of:  # Until the first `hold`, any module may still be needed.
        _unload([name for name in sys.modules if _depth_of.get(name, depth + 1) > depth])


def _unload(names: list[str]) -> None:
    for name in names:
        module = sys.modules.pop(name)
        _depth_of.pop(name, None)
        # A package has its modules as attributes, which would keep them alive.
        package, _, child = name.rpartition(".")
        if getattr(sys.modules.get(package), child, None) is module:
            del sys.modules[package].__dict__[child]


def _drop_failed_imports() -> None:
    """Work round a fault in the firmware, which keeps a module alive after its import has failed.

    It marks the module's slot in `sys.modules` as unused, but leaves the module there, where the
    garbage collector still finds it. An integer key goes to the slot with its own number, so
    adding and deleting each integer overwrites every unused slot.
    """
    modules: dict[Any, Any] = sys.modules
    try:
        for slot in range(_MOST_MODULES if _heap else 0):
            modules[slot] = None
            del modules[slot]
    except MemoryError:
        return  # The table tried to grow, so it has no unused slot.
