"""The way between the list of lessons and their boards, so that neither keeps the other loaded."""

from __future__ import annotations

from minesweeper import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.lessons import Lesson
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


def _titles() -> list[str]:
    from minesweeper.lessons.course import LESSONS

    return [lesson.title for lesson in LESSONS]


def _lesson(number: int) -> Lesson:
    from minesweeper.lessons.course import LESSONS

    return LESSONS[number]


class Course:
    """Opens the list and the lessons."""

    def __init__(self, context: Context) -> None:
        self.length = 0
        self._context = context

    def contents(self) -> Screen:
        """The list."""
        titles = memory.briefly(_titles)
        self.length = len(titles)
        from minesweeper.screens.learn.lesson_list import LessonList

        return LessonList(self._context, titles, self.start)

    def start(self, number: int) -> None:
        """Go to a lesson."""
        self._context.navigator.go(lambda: self._board(number))

    def leave(self) -> None:
        """Go to the list."""
        self._context.navigator.go(self.contents)

    def _board(self, number: int) -> Screen:
        lesson = memory.briefly(_lesson, number)
        from minesweeper.screens.learn.lesson import LessonBoard

        return LessonBoard(self._context, self, number, lesson)
