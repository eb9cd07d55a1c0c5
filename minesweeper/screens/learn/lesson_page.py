"""The page over a lesson's board: its task, and where to go from it."""

from __future__ import annotations

from minesweeper.lessons import fill_in
from minesweeper.scene import COOL
from minesweeper.screens import LEAVE, NEXT, PLAY_BACK, RESTART, RESUME, RESUME_WITH_HINT
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game.rules import State
    from minesweeper.lessons import Lesson
    from minesweeper.screens.context import Context


class LessonPage(Dialog):
    """Answers the board with the player's choice."""

    def __init__(self, context: Context, lesson: Lesson, state: State, is_last: bool) -> None:
        self._lesson = lesson
        self._state = state
        self._is_last = is_last
        titles = {"won": "Well done!", "ready": "Your turn"}
        super().__init__(context, titles.get(state, lesson.title))
        if state == "won":
            self.face, self.caption = COOL, lesson.title

    def build(self) -> None:
        """The choices come first, where even the smallest display shows them."""
        buttons = self.traits.buttons
        if self._state != "won":
            self.add_answer("Try it" if self._state == "ready" else "Resume", RESUME)
        elif not self._is_last:
            self.add_answer("Next lesson", NEXT)
        if self._state == "playing":
            self.add_answer("Hint", RESUME_WITH_HINT)
        if self._state != "ready":
            self.add_answer("Fresh position", RESTART)
        self.add_answer("See it again", PLAY_BACK)
        self.add_answer("All lessons", LEAVE)
        if self._state != "won":
            way = (
                f"{buttons[0].lower()} the face" if buttons[2] == "Face" else f"press {buttons[2]}"
            )
            self.add("")
            self.add_text(fill_in(self._lesson.task, buttons))
            self.add("")
            self.add_text(
                f"A wrong move does no harm here. For a hint, {way} to come back to this page."
            )

    def onward(self) -> None:
        self.navigator.back(RESUME)

    def back(self) -> None:
        self.navigator.back({"playing": RESUME, "ready": PLAY_BACK}.get(self._state, LEAVE))
