"""Owns up that no board without guesses, or none of the wanted grade, was found."""

from __future__ import annotations

from minesweeper.screens import PLAY_PLAIN
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class TooDense(Dialog):
    """Offers a plain board, or a normal one, with the same opening."""

    def __init__(self, context: Context, logic: str) -> None:
        self._grade = "" if logic == "standard" else logic
        super().__init__(context, f"No {logic} board" if self._grade else "Too dense")
        self.navigator.ignore_presses()  # Those meant for the board must not answer the question.

    def build(self) -> None:
        if self._grade:
            self.add_text(f"No {self._grade} board was found for this size and so many mines.")
        else:
            self.add_text("No board without guesses was found for so many mines.")
        self.add("")
        label = "Play a normal one" if self._grade else "Play a plain board"
        self.add_answer(label, PLAY_PLAIN)
        self.add("Menu", "", self.back)

    def onward(self) -> None:
        self.selected = len(self.rows) - 2

    def back(self) -> None:
        self.navigator.home()
