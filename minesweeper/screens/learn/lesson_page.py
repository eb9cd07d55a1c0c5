"""The page over a lesson's board: its task, and where to go from it."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.scene import COOL
from minesweeper.screens import LEAVE, NEXT, PLAY_BACK, RESTART, RESUME, RESUME_WITH_HINT
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.lessons import Lesson
    from minesweeper.screens.context import Context


class LessonPage(Dialog):
    """Answers the board with the player's choice."""

    def __init__(self, context: Context, lesson: Lesson, won: bool, is_last: bool) -> None:
        super().__init__(context, _("Well done!") if won else lesson.title)
        self._lesson = lesson
        self._won = won
        self._is_last = is_last
        if won:
            self.face, self.caption = COOL, lesson.title

    def build(self) -> None:
        """The choices come first, where even the smallest display shows them."""
        if not self._won:
            self.add_answer(_("Resume"), RESUME)
            self.add_answer(_("Hint"), RESUME_WITH_HINT)
        elif not self._is_last:
            self.add_answer(_("Next lesson"), NEXT)
        self.add_answer(_("Fresh position"), RESTART)
        self.add_answer(_("See it again"), PLAY_BACK)
        self.add_answer(_("All lessons"), LEAVE)
        if not self._won:
            self.add("")
            self.add_text(self._lesson.task)

    def onward(self) -> None:
        self.navigator.back(RESUME)

    def back(self) -> None:
        self.navigator.back(LEAVE if self._won else RESUME)
