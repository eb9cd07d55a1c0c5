"""Owns up that no board without guesses, or none of the wanted grade, was found."""

from __future__ import annotations

from minesweeper.language import N_, _
from minesweeper.screens import PLAY_PLAIN
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

# By the grade that was wanted: a title, what happened, and the offer.
_WORDS = {
    "standard": (
        N_("Too dense"),
        N_("No board without guesses was found for so many mines."),
        N_("Play a plain board"),
    ),
    "gentle": (
        N_("No gentle board"),
        N_("No gentle board was found for this size and so many mines."),
        N_("Play a normal one"),
    ),
    "tricky": (
        N_("No tricky board"),
        N_("No tricky board was found for this size and so many mines."),
        N_("Play a normal one"),
    ),
}


class TooDense(Dialog):
    """Offers a plain board, or a normal one, with the same opening."""

    def __init__(self, context: Context, logic: str) -> None:
        title, self._text, self._offer = _WORDS[logic]
        super().__init__(context, _(title))
        self.navigator.ignore_presses()  # Those meant for the board must not answer the question.

    def build(self) -> None:
        self.add_text(_(self._text))
        self.add("")
        self.add_answer(_(self._offer), PLAY_PLAIN)
        self.add(_("Menu"), "", self.back)

    def onward(self) -> None:
        self.selected = len(self.rows) - 2

    def back(self) -> None:
        self.navigator.home()
