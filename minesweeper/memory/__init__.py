"""The one place that decides what is in a board's memory.

A board cannot hold all the code at once. Imports are ordinary, but they stand inside the function
that opens a screen or starts a job, and what `sys.modules` gained is let go when that ends. An
object that is still in use keeps its own code alive. A computer lets nothing go.
"""

from __future__ import annotations

import builtins
import gc
import sys

from micropython import const

from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import ModuleType
    from typing import TypeVar, TypeVarTuple, Unpack

    from minesweeper.interfaces import Scene, Task, View
    from minesweeper.loop.app import App
    from minesweeper.views.panel.sheets import Sheet

    Result = TypeVar("Result")
    Argument = TypeVar("Argument")
    Arguments = TypeVarTuple("Arguments")

LEAST_KB = 126  # For the default rig, deployed. docs/performance.md has the method.
_RESERVE = const(4400)  # In one piece: a sheet, the log's erase, or the error page.
_LARGE_RESERVE = const(5600)  # For the largest sheet.
# What is given up for room, in this order. The sheets need large pieces, so they go last.
_THE_RESERVE = const(0)
_THE_PICTURE = const(1)
_UNUSED_CODE = const(2)
_THE_SHEETS = const(3)
_ELBOW_ROOM = const(400)
_MOST_STUMBLES = const(3)
_SMALL = const(150_000)
_PLENTY = const(250_000)  # With this much, all the code can stay.

heap = 0  # Free bytes as the game began; 0 on a computer.
_needed: list[tuple[str, ...]] = []  # The game's own modules, then with each screen's in turn.
_handy: tuple[str, ...] = ()  # Those that are kept only for speed,
_forsaken: tuple[str, ...] = ()  # and the same, once their room has been wanted.
_spares: dict[str, tuple[object, Sheet]] = {}
_reserve: bytearray | None = None
_short = False  # Whether room has been made, and is still wanted.
_stumbles = 0  # Of the views, since the last quiet moment.
_picture: list[Callable[[], None]] = []
_movable: list[dict[int, bytes]] = []
_anchors: list[object] = []
_plain_import = builtins.__import__


def free() -> int:
    """A board's free bytes; 0 on a computer."""
    if not hasattr(gc, "mem_free"):
        return 0
    gc.collect()
    return int(gc.mem_free())


def start() -> None:
    """Call before anything else is loaded."""
    global heap
    heap = free()
    hold(0)
    _set_reserve_aside()


def is_small() -> bool:
    """Whether this board must give up a little speed for room."""
    return 0 < heap < _SMALL


def is_plentiful() -> bool:
    """Whether there is room for all the code at once, as on a computer."""
    return not 0 < heap < _PLENTY


def fits_large_sheets() -> bool:
    """Compiling source cuts a heap up, so that it is as short of large pieces as a small one."""
    return is_plentiful() or not (is_small() or __file__.endswith(".py"))


def hold(depth: int) -> None:
    """Keep what is loaded now for as long as this many screens are open."""
    _needed[depth:] = [attempt(tuple, sys.modules)]


def let_go(depth: int) -> None:
    """Unload all that was loaded since `hold(depth)`."""
    global _short
    _short = False
    del _needed[depth + 1 :]
    if not is_plentiful():
        attempt(_unload_all_but, _needed[-1])


def briefly(action: Callable[[Unpack[Arguments]], Result], *arguments: Unpack[Arguments]) -> Result:
    """Call `action`, and unload what it imported."""
    depth = len(_needed)
    hold(depth)
    try:
        return action(*arguments)
    finally:
        let_go(depth)
        _needed.pop()


def keep(load: Callable[[], None], for_speed: bool = False) -> None:
    """Call `load`, and keep what it imported: for good, or `for_speed` until room runs short."""
    global _handy
    before = tuple(sys.modules)
    load()
    loaded = tuple(name for name in sys.modules if name not in before)
    _needed[:] = [needed + loaded for needed in _needed]
    _handy += loaded if for_speed else ()


def lay_out(poll: Callable[[], None]) -> None:
    """Once the lasting code is loaded, ready the heap for the long run."""
    if heap:
        briefly(_lay_out, poll)


def slim() -> None:
    """After building something: a small heap lets go of the code that it took."""
    if is_small():
        _unload_all_but(_needed[-1])


def discard(module: ModuleType) -> None:
    """Empty an unloaded module: one stale word on the stack would keep all that it imported."""
    if heap:
        module.__dict__.clear()


def recall(slot: str, key: object) -> Sheet | None:
    """The sheet that was last given to `remember`, if it has this key. Any other is dropped."""
    if slot in _spares and _spares[slot][0] != key:
        del _spares[slot]
        _set_reserve_aside()  # It may have been spent on that one.
    return _spares[slot][1] if slot in _spares else None


def remember(slot: str, key: object, sheet: Sheet) -> Sheet:
    """Keep a sheet until its slot is wanted for another, or the heap for anything."""
    _spares[slot] = (key, sheet)
    return sheet


def clear_up(picture_too: bool = False) -> None:
    """Between two screens, when least is in use. A small heap's next objects must land low."""
    if is_small():
        for drop in _picture if picture_too else ():
            drop()
        gc.collect()
        if picture_too and _movable:
            afford(_move_down, _movable[0], True)
    _set_reserve_aside()


def tidy() -> None:
    """For a quiet moment: collecting takes a board 15 ms, which no move should wait for."""
    global _stumbles
    _stumbles = 0
    free()


def may_drop_picture(drop: Callable[[], None]) -> None:
    """Name what frees the objects behind the display's picture. The display keeps its pixels."""
    _picture[:] = [drop]


def may_move(items: dict[int, bytes]) -> None:
    """Name lasting bytes that are made while the heap is full, and so would cut up its top."""
    _movable[:] = [items]


def make_room(up_to: int = _THE_SHEETS) -> None:
    """Let go of the reserve, and of what can be made or loaded again."""
    global _reserve, _short, _forsaken
    _reserve, _short = None, True
    for drop in _picture if up_to >= _THE_PICTURE else ():
        drop()
    if up_to >= _UNUSED_CODE and heap and _needed:
        _forsaken = _handy
        _unload_all_but(_needed[-1])
    if up_to >= _THE_SHEETS:
        _spares.clear()
    free()  # Or what comes next would pass the new holes over, and cut up the large ones.


def attempt(action: Callable[[Unpack[Arguments]], Result], *arguments: Unpack[Arguments]) -> Result:
    """Call `action`. While the heap runs out, make more room and call it again."""
    for up_to in range(_first_to_go(), _THE_SHEETS + 1):
        try:
            return action(*arguments)
        except MemoryError:
            make_room(up_to)
    return action(*arguments)


def attempt_update(view: View, scene: Scene, now: int) -> bool:
    """`attempt` for every pass of the loop: a tuple of arguments would allocate."""
    global _stumbles
    while True:
        try:
            return view.update(scene, now)
        except MemoryError:
            # Counted across passes, as a picture that is drawn afresh may fail at the same step.
            _stumbles += 1
            if _stumbles > _MOST_STUMBLES:
                raise
            make_room(_THE_PICTURE + _stumbles)  # A half-made picture is no use.


def make_elbow_room() -> None:
    """Before a press is handled, which cannot be tried again but takes little."""
    if _short:
        attempt(bytearray, _ELBOW_ROOM)


def afford(
    action: Callable[[Argument], object], argument: Argument, can_wait: bool = False
) -> bool:
    """`attempt` something that the player can do without. False if they must, or if it waits."""
    try:
        attempt(action, argument)
    except MemoryError:
        if not can_wait:
            say("low memory")
        return False
    return True


def attempt_job(task: Task, instead: Callable[[], None] | None) -> Iterator[None]:
    """`attempt` for a generator. With something to do `instead`, it is `afford`."""
    is_large = instead is not None and is_small()
    for up_to in range(_first_to_go(), _THE_SHEETS + 2):
        try:
            steps = task()
            if is_large:
                free()  # The last try's work is only now out of reach.
            yield from steps
            break
        except MemoryError:
            if up_to <= _THE_SHEETS:
                make_room(up_to)
                is_large = True
            elif instead:
                say("low memory")
                instead()
            else:
                raise
    if is_large and heap:
        _unload_all_but(_needed[-1])  # The picture needs the room.


def last_resort(play: Callable[[App], None], app: App) -> None:
    """If `play` runs out of heap for good, start afresh, provided that the app agrees.

    A reload frees even the names of unloaded modules, and mends a heap that lies in pieces.
    """
    try:
        play(app)
    except MemoryError:
        make_room()
        if not (heap and app.rescue()):
            raise
        import supervisor

        say("low memory")
        supervisor.reload()


def ran_out(error: BaseException) -> bool:
    """Whether `error` means that this board's heap is too small."""
    return heap > 0 and isinstance(error, MemoryError)


def is_listening() -> bool:
    """Whether this poll comes amid an import, where there is no stack to spare for a view."""
    return builtins.__import__ is not _plain_import


class Listening:
    """Within `with`, `poll` runs around each import: a chain of them would outlast a flick."""

    def __init__(self, poll: Callable[[], None]) -> None:
        self._poll = poll
        self._hook = self._import
        # Each level of import takes stack, and CircuitPython 9 has little.
        self._levels = 2 if sys.implementation.version[0] < 10 else 4

    def __enter__(self) -> None:
        if heap:
            builtins.__import__ = self._hook  # type: ignore[assignment]

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if heap:
            builtins.__import__ = _plain_import

    def _import(self, *arguments: str) -> ModuleType:
        self._poll()
        self._levels -= 1
        builtins.__import__ = self._hook if self._levels else _plain_import  # type: ignore[assignment]
        try:
            module = _plain_import(*arguments)  # type: ignore[arg-type]
        finally:
            self._levels += 1
            builtins.__import__ = self._hook  # type: ignore[assignment]
        self._poll()
        return module


def _unload_all_but(needed: tuple[str, ...]) -> None:
    """One at a time, as there may be no room even for a list of them."""
    while name := _longest_name_but(needed):
        module = sys.modules.pop(name)
        package, _, child = name.rpartition(".")
        # Or an object from the package would keep this alive too.
        if getattr(sys.modules.get(package), child, None) is module:
            del sys.modules[package].__dict__[child]


def _longest_name_but(needed: tuple[str, ...]) -> str:
    """So a module comes before its package."""
    longest = ""
    for name in sys.modules:
        if (name not in needed or name in _forsaken) and len(name) > len(longest):
            longest = name
    return longest


def _move_down(items: dict[int, bytes]) -> None:
    for key in items:
        items[key] = bytes(memoryview(items[key]))
    gc.collect()


def _first_to_go() -> int:
    return _THE_PICTURE if _short else _THE_RESERVE


def _reserve_size() -> int:
    return _LARGE_RESERVE if fits_large_sheets() else _RESERVE


def _set_reserve_aside() -> None:
    global _reserve
    if not _short:
        _reserve = _reserve or piece_of(_reserve_size())


def piece_of(size: int) -> bytearray | None:
    """So many bytes of a board's heap, if it has them in one piece."""
    try:
        return bytearray(size) if heap else None
    except MemoryError:
        return None  # What it was spent on is still in use. The next screen asks again.


def _lay_out(poll: Callable[[], None]) -> None:
    global _reserve
    from minesweeper.memory import layout

    # The heap fills from below, so least lands in a reserve at the top while it is lent.
    _reserve = layout.claim(_anchors, _reserve_size(), poll) or _reserve
    if is_small():
        layout.finish_small_heap(_movable)
