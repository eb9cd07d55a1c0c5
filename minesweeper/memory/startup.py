"""What a board's heap needs once its rig is connected. Unloaded with the start-up code."""

from __future__ import annotations

from micropython import const

from minesweeper import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_ROOM_TO_PLAY = const(37_500)  # What a game adds to a connected panel, beside the reserve.


def shrink_terminal() -> None:
    """Call once a display is set up: its console, which the game covers, has a 2 kB buffer."""
    if memory.is_small():
        import supervisor

        supervisor.reset_terminal(96, 36)


def shed_constructors(lasting: Iterable[object]) -> None:
    """No second object of any of these classes will be made, so their constructors can go."""
    for kind in {type(each) for each in lasting} if memory.heap else ():
        if "__init__" in kind.__dict__:
            # On a board, `del` alone leaves the value in the class's table.
            kind.__init__ = None  # type: ignore[assignment]
            del kind.__init__


def check_room() -> None:
    """Raise MemoryError while there is still room to say so."""
    if memory.heap and memory.free() < _ROOM_TO_PLAY:
        raise MemoryError("no room for a game")
