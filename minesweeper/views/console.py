"""The lines on the serial console that tell how a game is going."""

from __future__ import annotations

import gc

from minesweeper import __version__
from minesweeper.report import say
from minesweeper.screens.screen import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.interfaces import Settings


class ConsoleView:
    """On a rig that cannot show much text, it also narrates hints and results."""

    def __init__(self, settings: Settings) -> None:
        self._narrate = settings["narrate"]
        self._note = ""

    def update(self, scene: Any, now: int) -> bool:
        """Print this pass's news."""
        for event in scene.events:
            if event == "ready":
                say(f"ready {__version__}{_free_heap()}")
            elif event in ("won", "lost", "new best", "saved"):
                say(event)
            elif event == "counted" and self._narrate:
                from minesweeper.screens.results import figures

                say(", ".join(" ".join(figure) for figure in figures(scene.last_run)))
        if self._narrate and isinstance(scene.screen, Board) and scene.screen.note != self._note:
            self._note = scene.screen.note
            if self._note:
                say(self._note)
        return False

    def close(self) -> None:
        """Nothing is held."""


def _free_heap() -> str:
    if not hasattr(gc, "mem_free"):
        return ""
    gc.collect()
    return f" {gc.mem_free()} bytes free"
