"""Decides what is in a board's heap. A board cannot hold all the code at once, so:

1. An import inside an opener or a job is let go when its screen closes.
2. When the heap runs out, `attempt` lets go of what can be loaded again, and retries. If that
   fails, `afford` leaves the player with less, and says so.
3. Any other MemoryError reaches main.py, which saves the game and starts afresh.

To let a module go is to take it out of `sys.modules`. An object that is still in use keeps its
own code alive. A computer lets nothing go.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

from minesweeper.memory import reserve
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    Result = TypeVar("Result")
    Argument = TypeVar("Argument")

_PLENTY = const(250_000)  # With this much heap, all the code can stay.
_ELBOW_ROOM = const(12_000)  # With less free, a job would spend its time collecting garbage.
_ROOM_TO_COMPILE = const(50_000)  # What a copy made by hand wants free for a hint.
_MOST_MODULES = const(130)  # That `sys.modules` ever has places for.
# As depths: spare code, which is kept for speed until the heap is short. The last goes first.
_OF_PLAY = const(-1)
_BETWEEN_SCREENS = const(-2)
_OF_PAGES = const(-3)

_IS_SOURCE = __file__.endswith(".py")  # A copy made by hand, which is compiled at each import.

_heap = 0
_depth_of: dict[str, int] = {}  # For a module that is held: how many screens were open then.
_last_idle = _OF_PLAY  # Of the spare code. To unload what is in use would free nothing.
_drop_picture: Callable[[], None] | None = None
_retries = 0  # Since all last went well. A job or a view may fail again a few passes later.
_anchors: list[object] = []


def start() -> int:
    """Call before anything else is loaded. Returns the size of the heap, as `free` gives it."""
    global _heap
    _heap = free()
    if _heap:
        reserve.move_to([None] * reserve.ITEMS)  # Until `keep_spare`, it is for the error page.
    return _heap


def free() -> int:
    """A board's free bytes; 0 on a computer."""
    if not hasattr(gc, "mem_free"):
        return 0
    gc.collect()
    return int(gc.mem_free())


def hold(depth: int, in_play: bool = False) -> None:
    """Keep the code that is loaded now for as long as so many screens are open."""
    global _last_idle
    _last_idle = _BETWEEN_SCREENS if in_play else _OF_PLAY
    attempt(_hold, depth)


def let_go(depth: int) -> None:
    """Unload all but the code that is held for so many screens."""
    global _retries
    _retries = 0
    _unload(lambda name: _is_loose(name) or _depth_of.get(name, depth) > depth)


def forget(prefixes: tuple[str, ...]) -> None:
    """Unload the modules whose names start so."""
    _unload(lambda name: any(name.startswith(prefix) for prefix in prefixes))


def keep_spare(
    of_play: Callable[[], None],
    between_screens: Callable[[], None],
    of_pages: Callable[[], None],
    drop_picture: Callable[[], None],
) -> None:
    """Name what to give up when the heap is short: the code that three calls load, and a picture.

    Call it once, when the first screen is up. That screen's code counts as that of pages.
    """
    global _drop_picture
    _drop_picture = drop_picture
    for name in sys.modules:
        if _depth_of.get(name) != 0:
            _depth_of[name] = _OF_PAGES
    if _heap:  # The parts have taken what they need from outside the heap by now.
        attempt(_drop_anchors, _anchors)
        _unload(_is_loose)
        free()
    for depth, load in enumerate((of_play, between_screens, of_pages), 1):
        try:
            load()
        except MemoryError:  # No room is made for it: it is loaded when it is wanted.
            _drop_failed_imports()
        hold(-depth)


def tidy(collect: bool, reclaim: bool = False) -> None:
    """For a quiet moment. To `collect` now spares a later move the 25 ms that it takes.

    To `reclaim` is only to take back what `borrow` gave, whose buffer has been dropped.
    """
    global _retries
    if reclaim:
        reserve.reclaim()
    elif collect or _retries:
        _retries = 0
        compiles = _IS_SOURCE and _last_idle != _OF_PLAY
        room = _ROOM_TO_COMPILE if compiles else _ELBOW_ROOM
        kind = _OF_PAGES
        while kind <= _last_idle and 0 < free() < room:
            _let_spare_go(kind)
            kind += 1
        if kind > _last_idle and free() < room - _ELBOW_ROOM // 2:
            _unload(_is_loose)
            free()
        reserve.set_aside()


def attempt(
    action: Callable[[Argument], Result], argument: Argument, large: bool = False
) -> Result:
    """Call `action`, and if the heap runs out, make room and call it again.

    It takes one argument, as `*arguments` would allocate in every pass of the loop.
    An action that needs a `large` buffer for a moment is given the reserve first.
    """
    while True:
        try:
            result = action(argument)
            break
        except MemoryError as error:
            _drop_failed_imports()
            if _retries == len(_WAYS_TO_MAKE_ROOM):
                raise
            shortage = error
        if not (large and reserve.spend()):
            _make_room(shortage)
    if large:
        reserve.set_aside()
    return result


def borrow(make: Callable[..., Result], *arguments: int) -> Result:
    """Make a large buffer that will last: if need be, in the reserve's room."""
    try:
        return make(*arguments)
    except MemoryError as error:
        if not reserve.lend(error):
            raise
    return make(*arguments)


def afford(
    action: Callable[[Argument], object], argument: Argument, large: bool = False, tell: bool = True
) -> bool:
    """`attempt` something that the player can do without. False if they must."""
    global _retries
    retries_before = _retries
    try:
        attempt(action, argument, large)
    except MemoryError:
        _retries = retries_before  # Whatever is done instead gets tries of its own.
        if tell:
            say("low memory")
        return False
    return True


def _drop_anchors(anchors: list[object]) -> None:
    from minesweeper.memory.anchors import drop_anchors

    reserve.move_to(drop_anchors(anchors, reserve.ITEMS))


def _drop_failed_imports() -> None:
    """A board leaves a half-loaded module in an unused place of `sys.modules`, and so alive.

    An integer key goes to the place with its number, so this overwrites every unused one.
    """
    modules: dict[Any, Any] = sys.modules
    try:
        for place in range(_MOST_MODULES if _heap else 0):
            modules[place] = None
            del modules[place]
    except MemoryError:
        return  # It would have had to grow, so it has no unused place.


def _hold(depth: int) -> None:
    for name in sys.modules:
        _depth_of.setdefault(name, depth)


def _make_room(shortage: MemoryError) -> None:
    """Give up the next thing. A retry keeps the code that it has loaded, as far as it can."""
    global _retries
    while not _WAYS_TO_MAKE_ROOM[_retries](shortage) and _retries < len(_WAYS_TO_MAKE_ROOM) - 1:
        _retries += 1
    _retries += 1


def _is_loose(name: str) -> bool:
    """Whether no screen holds a module. Before the first `hold`, any of them may be needed."""
    return bool(_depth_of) and name not in _depth_of


def _let_spare_go(depth: int) -> bool:
    """That of this kind, and of the kinds that go before it."""
    return _unload(lambda name: _depth_of.get(name, 0) <= depth)


def _unload(is_unwanted: Callable[[str], bool]) -> bool:
    """False if there was nothing to unload."""
    names = list(filter(is_unwanted, sys.modules)) if 0 < _heap < _PLENTY else []
    for name in names:
        module = sys.modules.pop(name)
        if _depth_of.get(name, -1) >= 0:  # Spare code stays again once it is loaded again.
            del _depth_of[name]
        # A package has its modules as attributes, which would keep them alive.
        package, _, child = name.rpartition(".")
        if getattr(sys.modules.get(package), child, None) is module:
            del sys.modules[package].__dict__[child]
    return bool(names)


def _let_pages_go(_: MemoryError) -> bool:
    """A failed compile is slow and usually lacks one piece, so source gets that piece at once."""
    return _let_spare_go(_OF_PAGES) | (_IS_SOURCE and reserve.spare_for_compiler())


def _let_idle_code_go(_: MemoryError) -> bool:
    return _let_spare_go(_last_idle) | _unload(_is_loose)


def _give_up_picture(_: MemoryError) -> bool:
    if _drop_picture:
        _drop_picture()
    _unload(lambda name: _depth_of.get(name) == _OF_PLAY and ".views." in name)
    reserve.reclaim()
    return True


def _use_some_reserve(shortage: MemoryError) -> bool:
    return _let_spare_go(_last_idle) | reserve.spare(shortage)


def _use_reserve(_: MemoryError) -> bool:
    return reserve.spend()


def _give_up_all(shortage: MemoryError) -> bool:
    return _give_up_picture(shortage) | _let_idle_code_go(shortage) | reserve.spend()


# One for each retry, in order. Each says whether it has freed anything.
_WAYS_TO_MAKE_ROOM: Sequence[Callable[[MemoryError], bool]] = (
    [_let_pages_go, _let_idle_code_go, _give_up_picture]
    + [_let_idle_code_go] * 2  # To paint afresh loads code that only the sheets need.
    + [_use_some_reserve] * 5  # A hint needs several buffers the size of its board.
    + [_use_reserve, _give_up_all]
)
