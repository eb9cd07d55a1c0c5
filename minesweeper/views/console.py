"""The lines on the serial console that tell how a game is going."""

from __future__ import annotations

from minesweeper import __version__, events
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.interfaces import Scene


class ConsoleView:
    """Programs read these lines, so their wording is fixed."""

    def __init__(self, free: Callable[[], int]) -> None:
        self._free = free  # The heap's bytes, or on a computer 0.

    def update(self, scene: Scene, now: int) -> bool:
        """Print this pass's news."""
        for event in scene.events:
            if event == events.READY:
                free = self._free()
                say(f"ready {__version__}" + (f" {free} bytes free" if free else ""))
            elif event in (events.HINT, events.WON, events.LOST, events.NEW_BEST, events.SAVED):
                say(event)
        return False

    def close(self) -> None:
        """Nothing is held."""
