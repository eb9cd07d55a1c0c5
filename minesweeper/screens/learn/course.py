"""Leads between the list, a lesson's picture and its task, so that none keeps another loaded."""

from __future__ import annotations

from minesweeper.lessons.course import LESSONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


class Course:
    """Opens the list and the lessons."""

    length = len(LESSONS)

    def __init__(self, context: Context) -> None:
        self._context = context

    def contents(self) -> Screen:
        """The list."""
        from minesweeper.screens.learn.lesson_list import LessonList

        return LessonList(self._context, [lesson.title for lesson in LESSONS], self.start)

    def start(self, number: int) -> None:
        """Go to a lesson's picture."""
        self._context.navigator.go(lambda: self._picture(number))

    def play(self, number: int) -> None:
        """Go to a lesson's task."""
        self._context.navigator.go(lambda: self._board(number))

    def leave(self) -> None:
        """Go to the list."""
        self._context.navigator.go(self.contents)

    def _picture(self, number: int) -> Screen:
        from minesweeper.screens.learn.lesson_picture import LessonPicture

        return LessonPicture(self._context, self, number)

    def _board(self, number: int) -> Screen:
        from minesweeper.screens.learn.lesson import LessonBoard

        return LessonBoard(self._context, self, number, LESSONS[number])
