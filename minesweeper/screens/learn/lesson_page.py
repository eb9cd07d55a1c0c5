"""The page over a lesson's board: what it teaches, and where to go from it."""

from __future__ import annotations

from minesweeper.scene import COOL
from minesweeper.screens import LEAVE, NEXT, RESTART, RESUME, RESUME_WITH_HINT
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
        super().__init__(context, "Well done!" if state == "won" else lesson.title)
        if state == "won":
            self.face, self.caption = COOL, lesson.title

    def build(self) -> None:
        if self._state != "won":
            self.add_text(self._lesson.text.format(*self.traits.buttons))
            self.add("")
            self.add_answer("Try it" if self._state == "ready" else "Resume", RESUME)
        elif not self._is_last:
            self.add_answer("Next lesson", NEXT)
        if self._state == "playing":
            self.add_answer("Hint", RESUME_WITH_HINT)
        self.add_answer("Fresh position", RESTART)
        self.add_answer("All lessons", LEAVE)

    def onward(self) -> None:
        self.navigator.back(RESUME)

    def back(self) -> None:
        self.navigator.back(RESUME if self._state == "playing" else LEAVE)
