"""A lesson's board. A move that is not proved is explained, and taken back."""

from __future__ import annotations

import os

from minesweeper import events, lessons
from minesweeper.actions import BACK, CHORD, FLAG, HINT, RESET, REVEAL
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.play.run import GIVEN, Run
from minesweeper.records.book import LESSONS_DONE
from minesweeper.scene import COOL, GHOST
from minesweeper.screens import NEXT, RESTART, RESUME, RESUME_WITH_HINT
from minesweeper.screens.coached import CoachedBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.lessons import Lesson
    from minesweeper.play.run import Move
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context
    from minesweeper.screens.learn.course import Course


class LessonBoard(CoachedBoard):
    """Opens under its page, and sets its position up when the page has closed."""

    def __init__(self, context: Context, course: Course, number: int, lesson: Lesson) -> None:
        super().__init__(context, Run(lessons.game_of(lesson.drawing), 0, GIVEN))
        self.name = lesson.title
        self._course = course
        self._number = number
        self._lesson = lesson
        self._drawing = lesson.drawing
        self._targets: list[int] = []
        self._open_page()

    def handle(self, action: int, payload: int) -> None:
        cell = self.cells[self.cursor]
        if action in (RESET, BACK) or (self.state == "won" and action in (REVEAL, FLAG)):
            self._open_page()
        elif self.state == "won" or not self._targets:
            return
        elif action == HINT or (action == REVEAL and self.marks.get(self.cursor) == GHOST):
            self._ask_for_hint()
        elif action in (REVEAL, CHORD) and cell & REVEALED:
            self._try("chord")
        elif action == REVEAL and not cell & FLAGGED:
            self._try("reveal")
        elif action == FLAG and not cell & REVEALED:
            self._try("flag")
        else:
            super().handle(action, payload)

    def returned(self, answer: int) -> None:
        if answer == NEXT:
            self._course.start(self._number + 1)
        elif answer == RESTART:
            self._clear_advice()
            self.begin(self._dealing, True, self._do_without_advice)
        elif answer not in (RESUME, RESUME_WITH_HINT):
            self._course.leave()
        elif not self._targets:
            self.begin(self._setting_up, True, self._do_without_advice)
        elif answer == RESUME_WITH_HINT:
            self._ask_for_hint()

    def _open_page(self) -> None:
        def page() -> Screen:
            from minesweeper.screens.learn.lesson_page import LessonPage

            is_last, begun = self._number + 1 == self._course.length, bool(self._targets)
            return LessonPage(
                self._context, self._lesson, self.state if begun else "ready", is_last
            )

        self.job = None
        self._context.navigator.open(page)

    def _dealing(self) -> Iterator[None]:
        from minesweeper.lessons.practice import drift

        self.note = "Dealing..."
        seed = int.from_bytes(os.urandom(3), "big")
        self._drawing = yield from drift(self._lesson, self._drawing, seed)
        yield from self._setting_up()

    def _setting_up(self) -> Iterator[None]:
        from minesweeper.lessons.positions import Position

        position = Position(self._lesson, self._drawing)
        yield from position.set_up()
        self.game = self.run.game = position.game
        self.cells, self._targets = self.game.cells, position.targets
        self.changed.extend(range(len(self.cells)))
        self._read_game()
        self._set_task()
        self._context.navigator.lighten()

    def _set_task(self) -> None:
        self.note = self._lesson.task.format(*self._context.traits.buttons)
        self.counting = self._lesson.needs in (lessons.MINE_COUNT, lessons.BEST_GUESS)

    def _try(self, move: Move) -> None:
        self._clear_advice()
        self.begin(lambda: self._trying(move, self.cursor), True, self._do_without_advice)

    def _trying(self, move: Move, cell: int) -> Iterator[None]:
        way = self._lesson.way
        is_task = cell in self._targets and (move == "flag") == (way == lessons.FLAG)
        if not (is_task or self.cells[cell] & (REVEALED | FLAGGED)):
            from minesweeper.coach.judging import weighing

            verdict = yield from weighing(self.game, cell)
            if verdict.kind != ("mine" if move == "flag" else "safe"):
                from minesweeper.coach.verdict import on_flagging, on_opening

                self._show((on_flagging if move == "flag" else on_opening)(self.game, verdict))
                self.note = "Undone. " + self.note
                return
        if move == "reveal" and way == lessons.CHORD:
            self.note = "Undone. That is safe, but chord: press on the number beside it"
            return
        for cells in self.run.move(move, cell):
            self.changed.extend(cells)
        self._context.news.append(events.FLAG if move == "flag" else events.REVEAL)
        self._read_game()
        self._set_task()
        if self._is_done():
            options = self._context.options
            done = options.recall(LESSONS_DONE, 0)[0] | 1 << self._number
            options.remember(LESSONS_DONE, done, urgent=True)
            self.state, self.face, self.counting, self.hold_for_hint = "won", COOL, False, False
            self.note = f"Well done! {self._context.traits.buttons[0]} goes on"

    def _is_done(self) -> bool:
        wanted = FLAGGED if self._lesson.way == lessons.FLAG else REVEALED
        enough = any if self._lesson.needs == lessons.BEST_GUESS else all
        return enough(self.cells[cell] & wanted for cell in self._targets)
