"""The picture that opens a lesson, one sentence and its cells at a time."""

from __future__ import annotations

from minesweeper import events
from minesweeper.actions import BACK, FLAG, HINT, RESET, REVEAL
from minesweeper.language import _
from minesweeper.lessons import BEST_GUESS, MINE_COUNT, game_of
from minesweeper.play.run import GIVEN, Run
from minesweeper.scene import CLUE, GHOST, SAFE, SHARED
from minesweeper.screens.board import RunBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.lessons import Lesson
    from minesweeper.screens.context import Context
    from minesweeper.screens.learn.course import Course

_MARKS = {"@": CLUE, "B": CLUE, "M": GHOST, "v": SAFE, "V": SAFE, "/": SHARED, "%": SHARED}


class LessonPicture(RunBoard):
    """REVEAL goes on, FLAG goes back, and RESET skips to the task."""

    roaming = False

    def __init__(self, context: Context, course: Course, number: int, lesson: Lesson) -> None:
        super().__init__(context, Run(game_of(lesson.drawing), 0, GIVEN))
        self.name = lesson.title
        self.counting = lesson.needs in (MINE_COUNT, BEST_GUESS)
        self._course = course
        self._number = number
        self._lesson = lesson
        self.begin(self._setting_up, True)

    def handle(self, action: int, payload: int) -> None:
        if action in (REVEAL, HINT) and self._subject >= 0:
            if self.cursor == self._subject:
                self.context.news.append(events.REVEAL)
                self._turn(self._place + 1)
            else:
                self.point(self._subject)
        elif action in (REVEAL, HINT):
            self._turn(self._place + 1)
        elif action in (FLAG, BACK):
            self._turn(self._place - 1)
        elif action == RESET:
            self._course.play(self._number, self._lesson)
        else:
            super().handle(action, payload)

    def _setting_up(self) -> Iterator[None]:
        """This is a job so that the other lessons' pictures are freed before this one is drawn."""
        from minesweeper.lessons.pictures import PICTURES

        self._picture = PICTURES[self._number]
        self._turn(0)
        self.context.navigator.lighten()
        return iter(())

    def _turn(self, place: int) -> None:
        steps, traits = self._picture, self.context.traits
        if place < 0:
            self._course.leave()
        elif place == len(steps):
            self._course.play(self._number, self._lesson)
        else:
            self._place = place
            drawing, self.note = steps[place][0], _(steps[place][1])
            self._draw(drawing)
            if self._subject >= 0:
                keys = _("{0}: open")
            else:  # If a touch screen is switched to flagging, a tap on a cell would go back.
                keys = _("Tap the note: next") if traits.touch else _("{0}: next")
            self.keys = f"{place + 1}/{len(steps)}   " + keys.format(*traits.buttons)

    def _draw(self, drawing: str) -> None:
        self.game = game_of(drawing)
        self.cells, self.cols = self.game.cells, self.game.cols
        self.mines_left = self.game.mines_left
        self.changed.extend(range(len(self.cells)))
        cells = drawing.replace(" ", "")
        self.marks = {index: _MARKS[cell] for index, cell in enumerate(cells) if cell in _MARKS}
        self._subject = cells.find("V")  # The cell that the player is to open, if any.
        for cell in "@VvMF/":
            if cell in cells:
                self.point(cells.index(cell))
                break
