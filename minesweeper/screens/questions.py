"""Small pages that tell the player one thing, or ask them one question."""

from __future__ import annotations

from minesweeper.actions import POINT, REVEAL
from minesweeper.language import _
from minesweeper.screens.dialog import Dialog, save_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

THIS_GAME = -1


class Message(Dialog):
    """A page of text that any button closes. `where` tells the footer which screen is next."""

    def __init__(self, context: Context, title: str, text: str, where: str = "") -> None:
        super().__init__(context, title)
        self._text = text
        self.footer = self.traits.buttons[0] + ": " + (where or _("menu"))

    def build(self) -> None:
        self.add_text(self._text)


class Confirm(Dialog):
    """Choosing `yes` gives `answer`. The page opens on `no`, so a repeated press loses nothing."""

    def __init__(
        self,
        context: Context,
        title: str,
        no: str,
        yes: str,
        answer: int = 1,
        cost: str = "",
    ) -> None:
        super().__init__(context, title)
        self._no, self._yes, self._answer, self._cost = no, yes, answer, cost or _("for good")
        self._guard_ms = context.traits.guard_ms
        self._shown = self._pointed = False

    def build(self) -> None:
        self.add(self._no, "", self.back)
        self.add_answer(self._yes, self._answer, self._cost)

    def rest(self) -> None:
        self._shown = True

    def tick(self, ms: int) -> None:
        if self._shown:
            self._guard_ms = max(0, self._guard_ms - ms)

    def doze(self) -> None:
        self.selected = 0

    def handle(self, action: int, payload: int) -> None:
        """Ignore an early click, which may be half of a double one. It is a POINT and a REVEAL."""
        ends_click = self._pointed and action == REVEAL
        self._pointed = action == POINT and self._guard_ms > 0
        if not (self._pointed or ends_click):
            super().handle(action, payload)


class GiveUpWhich(Confirm):
    """Answers with a saved game's slot, or with THIS_GAME for the game that is `in_play`."""

    def __init__(self, context: Context, in_play: bool) -> None:
        super().__init__(
            context, _("Give up which game?"), _("None: go back"), _("This game"), THIS_GAME
        )
        self._in_play = in_play

    def build(self) -> None:
        self.add(self._no, "", self.back)
        scores, room = self.context.scores, self.traits.columns - len(_("Saved")) - 1
        for slot, _level, ms in scores.saved_games():
            self.add_answer(_("Saved"), slot, save_name(scores.book.get(slot), ms, room))
        if self._in_play:
            self.add_answer(self._yes, self._answer)
        self.add("")
        self.add_text(_("It counts as not won."))
