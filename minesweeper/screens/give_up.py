"""Asks which saved game to give up."""

from __future__ import annotations

from minesweeper.screens.confirm import Confirm
from minesweeper.screens.save_rows import save_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

THIS_GAME = -1


class GiveUpWhich(Confirm):
    """Answers with a slot, or with THIS_GAME if one is `in_play`."""

    def __init__(self, context: Context, in_play: bool) -> None:
        super().__init__(context, "Give up which game?", "None: go back", "This game", THIS_GAME)
        self._in_play = in_play

    def build(self) -> None:
        self.add(self._no, "", self.back)
        for slot, level, ms in self.context.scores.saved_games():
            self.add_answer(
                "Saved", slot, save_name(level, ms, self.traits.columns - len("Saved "))
            )
        if self._in_play:
            self.add_answer(self._yes, self._answer)
        self.add("")
        self.add_text("It counts as not won.")
