"""Owns up that no board without guesses was found."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog
from minesweeper.screens.screen import PLAY_PLAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class TooDense(Dialog):
    """Offers a plain board with the same opening."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Too dense")
        self.navigator.ignore_presses()  # Those meant for the board must not answer the question.

    def build(self) -> None:
        self.add_text("No board without guesses was found for so many mines.")
        self.add("")
        self.add("Play a plain board", "", lambda: self.navigator.back(PLAY_PLAIN))
        self.add("Menu", "", self.back)

    def onward(self) -> None:
        self.selected = len(self.rows) - 2

    def back(self) -> None:
        self.navigator.home()
