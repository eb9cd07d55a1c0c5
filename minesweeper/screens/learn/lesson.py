"""A lesson's task. A move that is not part of it is explained, and never made."""

from __future__ import annotations

import os

from minesweeper import events, lessons
from minesweeper.actions import BACK, CHORD, FLAG, HINT, RESET, REVEAL, RIGHT
from minesweeper.game.cells import MINE, REVEALED
from minesweeper.lessons import Task
from minesweeper.play.run import GIVEN, Run
from minesweeper.records import LESSONS_DONE
from minesweeper.scene import CLUE, COOL, GHOST
from minesweeper.screens import NEXT, PLAY_BACK, RESTART, RESUME, RESUME_WITH_HINT
from minesweeper.screens.board import Notes, RunBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.lessons import Lesson
    from minesweeper.play.run import Move
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context
    from minesweeper.screens.learn.course import Course


class LessonBoard(RunBoard):
    """Opens beneath the lesson's page, and sets up the position when that page closes."""

    def __init__(self, context: Context, course: Course, number: int, lesson: Lesson) -> None:
        super().__init__(context, Run(lessons.game_of(lesson.drawing), 0, GIVEN))
        self.name = lesson.title
        self._notes = Notes(self)
        self._course = course
        self._number = number
        self._lesson = lesson
        self._task = Task(lesson, lesson.drawing, self.game, [], [])
        self._open_page()

    def handle(self, action: int, payload: int) -> None:
        if action in (RESET, BACK) or (self.state == "won" and action in (REVEAL, FLAG, HINT)):
            self._open_page()
        elif self.state == "won" or not self._task.targets:
            return
        elif action == HINT:
            self._ask_for_hint()
        elif action in (REVEAL, CHORD) and self.cells[self.cursor] & REVEALED:
            self._try("chord")
        elif action in (REVEAL, FLAG):
            self._try("flag" if action == FLAG else "reveal")
        else:
            super().handle(action, payload)
            if action <= RIGHT and not self._notes.told:
                self._resume()

    def returned(self, answer: int) -> None:
        if answer == NEXT:
            self._course.start(self._number + 1)
        elif answer == PLAY_BACK:
            self._course.start(self._number)
        elif answer == RESTART:
            self._notes.clear()
            self.think(self._dealing, True)
        elif answer not in (RESUME, RESUME_WITH_HINT):
            self._course.leave()
        elif not self._task.targets:
            self.think(lambda: self._setting_up(self._task.drawing), True)
        elif answer == RESUME_WITH_HINT:
            self._ask_for_hint()

    def _open_page(self) -> None:
        def page() -> Screen:
            from minesweeper.screens.learn.lesson_page import LessonPage

            is_last, begun = self._number + 1 == self._course.length, bool(self._task.targets)
            return LessonPage(self.context, self._lesson, self.state if begun else "ready", is_last)

        self.job = None
        self.context.navigator.open(page)

    def _dealing(self) -> Iterator[None]:
        from minesweeper.lessons.positions import drift

        self.note = "Dealing..."
        seed = int.from_bytes(os.urandom(3), "big")
        yield from self._setting_up((yield from drift(self._lesson, self._task.drawing, seed)))

    def _setting_up(self, drawing: str) -> Iterator[None]:
        from minesweeper.lessons.positions import Exercise

        position = Exercise(self._lesson, drawing)
        yield from position.set_up()
        self._task = position.task()
        self.game = self.run.game = position.game
        self.cells = self.game.cells
        self.changed.extend(range(len(self.cells)))
        # Start on an open cell, as a covered one might give the answer away.
        self.point(drawing.replace(" ", "").index("o"))
        self._read_game()
        self._set_task()

    def _set_task(self) -> None:
        self.mark({})
        self._notes.pages.clear()
        self.counting = self._lesson.needs in (lessons.MINE_COUNT, lessons.BEST_GUESS)
        opening = f"Mines left: {self.mines_left}. " * self.counting  # An OLED has no counter.
        self.say(opening + lessons.fill_in(self._lesson.task, self.context.traits.buttons))

    def _resume(self) -> None:
        """Show the task again in place of the reply to a move, which may hide cells."""
        if not self.job:
            self._set_task()
            if self.marks and self.context.traits.columns < 30:
                # On a narrow display, a note makes room for itself by hiding unmarked cells.
                self.note = ""

    def say(self, text: str) -> None:
        """Show a note. Proofs use the starting position, so unmark cells opened since then."""
        self.note = text
        for cell, mark in list(self.marks.items()):
            if mark != CLUE and self.cells[cell] & REVEALED:
                del self.marks[cell]
        if self._lesson.way == lessons.NO_FLAGS:  # Marked mines take the place of flags.
            for cell in self._task.mines:
                self.marks[cell] = GHOST
                self.changed.append(cell)

    def _ask_for_hint(self) -> None:
        """Explain the cursor's cell if the advice relies on it, or show the next page or hint."""
        why = self.cursor if self._notes.asks_why() else -1
        if why >= 0 or not self._notes.turn_page():
            self._notes.clear()
            self.think(lambda: self._hinting(why))

    def _hinting(self, why: int) -> Iterator[None]:
        from minesweeper.lessons.answers import hinting

        self._notes.show((yield from hinting(self._task, why, self.context.traits.buttons)))
        self._notes.told, self.hint_unseen = [self.cursor], True

    def _try(self, move: Move) -> None:
        self._notes.clear()
        self.think(lambda: self._trying(move, self.cursor), True)

    def _trying(self, move: Move, cell: int) -> Iterator[None]:
        task, buttons = self._task, self.context.traits.buttons
        if not task.allows(move, cell):
            from minesweeper.lessons.answers import refusal

            self._notes.show((yield from refusal(task, move, cell, buttons)))
            return
        if move == "reveal" and self.cells[cell] & MINE:
            self.mark({cell: GHOST})
            self._finish("That was the best guess, though this time it is a mine. ")
            return
        for cells in self.run.move(move, cell):
            self.changed.extend(cells)
        self.context.news.append(events.FLAG if move == "flag" else events.REVEAL)
        self._read_game()
        if not task.left() or self._lesson.needs == lessons.BEST_GUESS:
            self._finish("")
        else:
            opening = "" if cell in task.left() else "Right! "  # Lifting a flag earns no praise.
            self.say(f"{opening}{len(task.left())} more to find.")

    def _finish(self, remark: str) -> None:
        options = self.context.options
        done = options.recall(LESSONS_DONE, 0)[0] | 1 << self._number
        options.remember(LESSONS_DONE, done, urgent=True)
        self.state, self.face, self.counting, self.hold_for_hint = "won", COOL, False, False
        self.say(f"Well done! {remark}({self.context.traits.buttons[0]}: next)")
