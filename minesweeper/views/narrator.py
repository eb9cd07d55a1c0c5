"""Hints and results on the console, for a rig that cannot show much text."""

from __future__ import annotations

from minesweeper.report import say
from minesweeper.scene import Board

__all__ = ("NarratorView",)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Scene


def _say_if_new(text: str, said: str) -> str:
    if text and text != said:
        say(text)
    return text


class NarratorView:
    """Prints each note once, and the figures of each finished game."""

    def __init__(self) -> None:
        self._note = self._keys = self._summary = ""

    def update(self, scene: Scene, now: int) -> bool:
        """Print what is new."""
        board = scene.screen
        if isinstance(board, Board):
            self._summary = _say_if_new(board.summary, self._summary)
            self._keys = _say_if_new(board.note and board.keys, self._keys)
            self._note = _say_if_new(board.note, self._note)
        return False

    def close(self) -> None:
        """Nothing is held."""
