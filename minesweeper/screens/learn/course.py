"""Leads between the list, a lesson's picture and its task, so that none keeps another loaded."""

from __future__ import annotations

from minesweeper.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.lessons import Lesson
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


class Course:
    """Opens the list and the lessons."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.length = 0  # Known once a lesson has started.

    def contents(self) -> Screen:
        """The list."""
        from minesweeper.lessons.course import LESSONS
        from minesweeper.screens.learn.lesson_list import LessonList

        return LessonList(self._context, [_(lesson.title) for lesson in LESSONS], self.start)

    def start(self, number: int) -> None:
        """Go to a lesson's picture."""
        self._context.navigator.go(lambda: self._picture(number))

    def play(self, number: int, lesson: Lesson) -> None:
        """Go to a lesson's task."""
        self._context.navigator.go(lambda: self._board(number, lesson))

    def leave(self) -> None:
        """Go to the list."""
        self._context.navigator.go(self.contents)

    def _picture(self, number: int) -> Screen:
        from minesweeper.lessons.course import LESSONS
        from minesweeper.screens.learn.lesson_picture import LessonPicture

        self.length = len(LESSONS)
        return LessonPicture(self._context, self, number, LESSONS[number])

    def _board(self, number: int, lesson: Lesson) -> Screen:
        from minesweeper import lessons
        from minesweeper.screens.learn.lesson import LessonBoard

        # The picture's lesson would keep a second copy of its module in a board's heap.
        title, task = _(lesson.title), _(lesson.task)
        lesson = lessons.Lesson(title, task, lesson.needs, lesson.drawing, lesson.way)
        return LessonBoard(self._context, self, number, lesson)
