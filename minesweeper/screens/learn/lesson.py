"""A lesson's task. Any move that does no harm is made, and any other is explained."""

from __future__ import annotations

import os

from minesweeper import events, lessons
from minesweeper.actions import BACK, CHORD, FLAG, HINT, RESET, REVEAL, RIGHT
from minesweeper.game.cells import FLAGGED, MINE, REVEALED
from minesweeper.language import N_, _, ngettext
from minesweeper.lessons import Task
from minesweeper.play.run import GIVEN, Run
from minesweeper.records import LESSONS_DONE
from minesweeper.scene import CLUE, COOL, GHOST, NORMAL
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

# By the lesson's way. {0}, {1} and {2} are the rig's names for REVEAL, FLAG and RESET.
_KEYS = {lessons.FLAG: N_("{1}: flag   {2}: help"), lessons.CHORD: N_("{0}: chord   {2}: help")}


class LessonBoard(RunBoard):
    """While its task has no targets, a button sets the position up again."""

    def __init__(self, context: Context, course: Course, number: int, lesson: Lesson) -> None:
        super().__init__(context, Run(lessons.game_of(lesson.drawing), 0, GIVEN))
        self.name = lesson.title
        self._notes = Notes(self)
        self._course = course
        self._number = number
        self._lesson = lesson
        self._task = Task(lesson, lesson.drawing, self.game, [], [])
        self._set_up()

    def handle(self, action: int, payload: int) -> None:
        if action in (RESET, BACK) or (self.state == "won" and action in (REVEAL, FLAG, HINT)):
            self._open_page()
        elif self.state == "won":
            return
        elif not self._task.targets:
            if action in (REVEAL, FLAG, HINT):
                self._set_up()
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
            self._set_up()
        elif answer == RESUME_WITH_HINT:
            self._ask_for_hint()

    def _open_page(self) -> None:
        def page() -> Screen:
            from minesweeper.screens.learn.lesson_page import LessonPage

            is_last = self._number + 1 == self._course.length
            return LessonPage(self.context, self._lesson, self.state == "won", is_last)

        self.job = None
        self.context.navigator.open(page)

    def _set_up(self) -> None:
        self.think(lambda: self._setting_up(self._task.drawing), True)

    def _dealing(self) -> Iterator[None]:
        from minesweeper.lessons.positions import drift

        self.note = _("Dealing...")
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
        self._notes.clear()
        self.counting = self._lesson.needs in (lessons.MINE_COUNT, lessons.BEST_GUESS)
        opening = _("Mines left: {0}.").format(self.mines_left) + " "  # An OLED has no counter.
        self.say(opening * self.counting + self._lesson.task)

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
        if "/" not in self.keys:  # A page of a proof has its own.
            self._name_keys(_(_KEYS.get(self._lesson.way, N_("{0}: open   {2}: help"))))
        for cell, mark in list(self.marks.items()):
            if mark != CLUE and self.cells[cell] & REVEALED:
                del self.marks[cell]
        if self._lesson.way == lessons.NO_FLAGS:  # Marked mines take the place of flags.
            for cell in self._task.mines:
                self.marks[cell] = GHOST
                self.changed.append(cell)

    def _name_keys(self, keys: str) -> None:
        self.keys = keys.format(*self.context.traits.buttons)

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
        task, before = self._task, len(self._task.left())
        is_guess = self._lesson.needs == lessons.BEST_GUESS and move != "flag"
        if is_guess and cell in task.targets and self.cells[cell] & MINE:
            self.mark({cell: GHOST})
            self._finish(_("Well done! That was the best guess, though this time it is a mine."))
            return
        if not task.allows(move, cell):
            from minesweeper.lessons.answers import refusal

            self._notes.show((yield from refusal(task, move, cell)))
            return
        is_lifting = self.cells[cell] & FLAGGED
        is_luck = not (is_lifting or cell in task.targets or cell in task.mines)
        if is_luck and not is_guess:
            from minesweeper.coach import judging

            is_luck = move != "chord" and (
                (yield from judging(self.game.position(), cell)).kind not in ("safe", "mine")
            )
        for cells in self.run.move(move, cell):
            self.changed.extend(cells)
        self.context.news.append(events.FLAG if move == "flag" else events.REVEAL)
        self._read_game()
        left = 0 if is_guess else len(task.left())
        if is_lifting:
            self._set_task()
        elif is_luck and left:
            self.say(_("Right, but only by luck: nothing proved it.") + " " + self._lesson.task)
        elif is_luck:
            self.state, self.face, task.targets = "playing", NORMAL, []
            self.say(
                _("Safe, but only by luck: other cells had less risk.")
                if is_guess
                else _("Safe, but only by luck: nothing proved it.")
            )
            self._name_keys(_("{0}: try again"))
        elif not left:
            self._finish(_("Well done!"))
        elif left < before:
            self.say(
                ngettext("Right! {0} more to find.", "Right! {0} more to find.", left).format(left)
            )
        else:
            self.say(_("That is right too.") + " " + self._lesson.task)

    def _finish(self, praise: str) -> None:
        options = self.context.options
        done = options.recall(LESSONS_DONE, 0)[0] | 1 << self._number
        options.remember(LESSONS_DONE, done, urgent=True)
        self.state, self.face, self.counting, self.hold_for_hint = "won", COOL, False, False
        self.say(praise)
        self._name_keys(_("{0}: next"))
