"""A finished game's board, a move at a time."""

from __future__ import annotations

from minesweeper.actions import BACK, DOWN, FLAG, HINT, LEFT, POINT, RESET, REVEAL, RIGHT, UP
from minesweeper.game.cells import FLAGGED
from minesweeper.language import N_, _
from minesweeper.levels import LEVELS
from minesweeper.play.run import Run
from minesweeper.screens import LESSON, NEXT, PLAY_BACK, RESUME_WITH_HINT, REVIEW
from minesweeper.screens.board import Notes, RunBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.review import Review
    from minesweeper.screens.context import Context

# By the kind of move, or at the end by the game's state.
_CAPTIONS = {
    "reveal": N_("#{1} Reveal at {0} s."),
    "chord": N_("#{1} Chord at {0} s."),
    "flag": N_("#{1} Flag at {0} s."),
    "unflag": N_("#{1} Flag lifted at {0} s."),
    "won": N_("Won at {0} s."),
    "lost": N_("Lost at {0} s."),
}


class ReviewBoard(RunBoard):
    """Shows the position before a move, with the cursor on that move.

    A subclass can `_go` to any position, see whether it is `_playing`, and set its `speed`.
    """

    roaming = False
    speed: float = 1  # The playback speed, where 1 is real time. It can change at any time.

    def __init__(self, context: Context, review: Review, choice: int) -> None:
        """`choice` is what the player chose on the review's page."""
        self._review, run = review, review.timeline.run
        super().__init__(context, Run(review.timeline.game_at(review.position), run.level))
        self.level, self.name = run.level, LEVELS[run.level][0]
        self._notes = Notes(self)
        self._seeking = 0  # 1 while seeking the next moment that matters, and -1 the previous one.
        self._playing = self._unexplained = self._pointed = False
        self._due_ms = 0  # During playback, when the next move is due by the game's clock, `_ms`.
        self._ms: float = 0
        self._lesson: int | None = None  # The lesson that the note offers after the last move.
        # A press that was meant to step on, or to stop, must not open that lesson.
        self._guard_ms = 0
        self._go(review.position)
        if action := {NEXT: DOWN, PLAY_BACK: REVEAL, RESUME_WITH_HINT: HINT}.get(choice):
            self.handle(action, 0)

    def handle(self, action: int, payload: int) -> None:
        """A mouse or a finger has no directions, so its REVEAL steps on, and its FLAG back."""
        position = self._review.position
        at_end, pointed = position == self._review.timeline.length, self._pointed
        self._pointed = action == POINT
        if pointed and action == FLAG:
            action = LEFT
        elif pointed and action == REVEAL and not at_end:
            action, self._guard_ms = RIGHT, self.context.traits.guard_ms
        if action == REVEAL and at_end and self._guard_ms:
            self._guard_ms = self.context.traits.guard_ms
        elif action == REVEAL and self._lesson is not None:
            self.context.navigator.back(LESSON)
        elif action in (LEFT, RIGHT):
            self._go(position + (1 if action == RIGHT else -1))
        elif action in (UP, DOWN):
            self._stop()
            self._seeking = 1 if action == DOWN else -1
        elif action == REVEAL and self._playing:
            self._go(position)
        elif action == REVEAL and not pointed:
            self._go(0 if at_end else position, True)
        elif action == HINT and not self._notes.turn_page():
            self._go(position)
            self._unexplained = True
        elif action in (FLAG, RESET, BACK):
            self.context.navigator.back(REVIEW)

    def tick(self, ms: int) -> None:
        self._guard_ms = max(0, self._guard_ms - ms)
        if self._playing:
            self._ms += ms * self.speed
        if self._playing and not self.job:
            self.seconds = int(self._ms) // 1000
            log, position = self._review.timeline.log, self._review.position
            while position < log.count and self._due_ms <= self._ms:
                position += 1
                self._due_ms += log.gap_ms(position) if position < log.count else 0
            if position == log.count:
                self._guard_ms = self.context.traits.guard_ms
            if position != self._review.position:
                self.begin(lambda: self._going(position), True)
        elif self._seeking and self.job:
            self.note = _("Looking...") + " " + self._review.progress()

    def rest(self) -> None:
        review = self._review
        if self._seeking:
            moment = review.moment(review.position, self._seeking)
            if moment is None:
                self.begin(review.working, False, review.give_up)
            else:
                self._go(moment)
        elif self._unexplained and review.position < review.timeline.length:
            self._unexplained = False
            self.think(self._explaining)
        elif self._unexplained and review.is_done():
            self._unexplained = False
            self.think(self._summing_up)
        elif self._unexplained:
            self.begin(review.working, False, review.give_up)

    def doze(self) -> None:
        self._stop()

    def _stop(self) -> None:
        self._playing = self._unexplained = self.blocking = False
        self._seeking, self._lesson = 0, None
        self._notes.clear()

    def _go(self, position: int, playing: bool = False) -> None:
        """Stop any work under way and show a position. If `playing`, play back from there."""
        timeline = self._review.timeline
        position = max(0, min(position, timeline.length))
        self._stop()
        if playing and position < timeline.length:
            self._playing, self._ms = True, timeline.log.ms_after(position)
            self._due_ms = self._ms + timeline.log.gap_ms(position)
        self.begin(lambda: self._going(position), True)

    def _going(self, position: int) -> Iterator[None]:
        timeline, cells = self._review.timeline, self.cells
        if not timeline.is_traced:
            yield from timeline.tracing()
        game = timeline.game_at(position)
        for start in range(0, len(cells), self.cols):
            if cells[start : start + self.cols] != game.cells[start : start + self.cols]:
                for cell in range(start, start + self.cols):
                    if cells[cell] != game.cells[cell]:
                        self.changed.append(cell)
                        cells[cell] = game.cells[cell]
                yield
        game.cells, self.game, self.run.game, self._review.position = cells, game, game, position
        self._read_game()
        # Even a finished board counts as playing, so that it has a cursor and no fanfare.
        self.state, self.hold_for_hint = "playing", True
        if timeline.length:
            self.point(timeline.log.cells[min(position, timeline.length - 1)])
        self._playing = self._playing and position < timeline.length
        if not self._playing:
            at_end = position == timeline.length
            self._unexplained = self._unexplained or at_end or self._review.matters(position)
            caption = self._caption()  # This call also sets the clock.
            self.say("" if self._unexplained and not at_end else caption)

    def say(self, text: str) -> None:
        """Show a note, and name the buttons, unless it is a page of a proof."""
        self.note, traits, position = text, self.context.traits, self._review.position
        if "/" in self.keys:
            return
        if traits.buttons[2] == _("Face"):  # A finger or a mouse.
            keys = _("{0}: step   {2}: more") if position else _("{0}: step   {1}: step back")
            keys = keys if self._lesson is None else _("{0}: lesson   {2}: more")
        elif self._lesson is not None:
            keys = _("{0}: lesson   {1}: more")
        elif position == 0 or self._review.matters(position):
            keys = _("Right: step   Down: jump")
        else:
            keys = "" if traits.mono else _("{0}: play   {1}: more")  # An OLED has no room.
        self.keys = keys.format(*traits.buttons)

    def _caption(self) -> str:
        timeline, move = self._review.timeline, self._review.position
        moves = min(move + 1, timeline.length)
        ms = timeline.run.ms if self.game.over else timeline.log.ms_after(moves)
        self.seconds, time = ms // 1000, f"{ms // 1000}.{ms // 100 % 10}"
        if move == timeline.length:
            kind: str = self.game.state
        else:
            kind = "unflag" if self.cells[self.cursor] & FLAGGED else timeline.kind_of(move)
        return _(_CAPTIONS.get(kind, N_("The last move was at {0} s."))).format(time, moves)

    def _explaining(self) -> Iterator[None]:
        from minesweeper.review.weighing import explaining

        advice = yield from explaining(self._review, self._review.position, self.game)
        advice.text = f"#{self._review.position + 1} {advice.text}"
        self._notes.show(advice)

    def _summing_up(self) -> Iterator[None]:
        from minesweeper.review.summary import practice

        text, task, self._lesson = practice(self._review)
        self.say(f"{self._caption()} {text} {task}".strip())
        yield
