"""The lines on the serial console that tell how a game is going."""

from __future__ import annotations

import gc

from minesweeper import __version__
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Scene


class ConsoleView:
    """Programs read these lines, so their wording is fixed."""

    def update(self, scene: Scene, now: int) -> bool:
        """Print this pass's news."""
        for event in scene.events:
            if event == "ready":
                say(f"ready {__version__}{_free_heap()}")
            elif event in ("won", "lost", "new best", "saved"):
                say(event)
        return False

    def close(self) -> None:
        """Nothing is held."""


def _free_heap() -> str:
    if not hasattr(gc, "mem_free"):
        return ""
    gc.collect()
    return f" {gc.mem_free()} bytes free"
