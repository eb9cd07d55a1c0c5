"""The lines on the serial console that tell how a game is going."""

from __future__ import annotations

from minesweeper import __version__, events, memory
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Scene


class ConsoleView:
    """Programs read these lines, so their wording is fixed."""

    def update(self, scene: Scene, now: int) -> bool:
        """Print this pass's news."""
        for event in scene.events:
            if event == events.READY:
                free = memory.free()
                say(f"ready {__version__}" + (f" {free} bytes free" if free else ""))
            elif event in (events.HINT, events.WON, events.LOST, events.NEW_BEST, events.SAVED):
                say(event)
        return False

    def close(self) -> None:
        """Nothing is held."""
