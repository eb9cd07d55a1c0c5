"""Hints and results on the console, for a rig that cannot show much text."""

from __future__ import annotations

from minesweeper.modules import load
from minesweeper.report import say
from minesweeper.screens.screen import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NarratorView:
    """Prints each note once, and the figures of each finished game."""

    def __init__(self) -> None:
        self._note = ""

    def update(self, scene: Any, now: int) -> bool:
        """Print what is new."""
        if "counted" in scene.events:
            figures = load("screens.results", "figures")(scene.last_run)
            say(", ".join(" ".join(figure) for figure in figures))
        if isinstance(scene.screen, Board) and scene.screen.note != self._note:
            self._note = scene.screen.note
            if self._note:
                say(self._note)
        return False

    def close(self) -> None:
        """Nothing is held."""
