"""A board from its first look to its last move."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import BACK, CHORD, FLAG, HINT, JUMP, NEW_GAME, RESET, REVEAL, RIGHT
from minesweeper.game.cells import REVEALED
from minesweeper.levels import LEVELS
from minesweeper.screens import PLAY_PLAIN, RESTART, RESUME_WITH_HINT
from minesweeper.screens.game.moves import (
    COUNTED,
    NEW,
    OVER,
    PLAYING,
    SEEKING,
    STOPPED,
    MovingBoard,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Reason, Run
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context
    from minesweeper.screens.game.ending import Ending

_TAP_MS = const(120)  # RESET that is held for longer is probably meant for a hint.
_THINKING_AFTER_MS = const(300)
_SEEKING_MS = const(500)  # Between two reports of a long deal.
_PAGE_MS = const(7000)  # A loss's verdict turns its own pages, as every button has another use.


def new_game(context: Context, level: int, rows: int, cols: int, mines: int) -> Play:
    """An untouched board."""
    run = context.options.next_run(level, rows, cols, mines, context.controls.noise)
    return Play(context, run).started()


class Play(MovingBoard):
    """Its phase says what each action means. It keeps the clock, and leads to the pages."""

    is_game = True
    _ending: Ending

    def __init__(self, context: Context, run: Run, note: str = "") -> None:
        super().__init__(context, run)
        if not run.log:
            context.moves.take_up(run)
        self.level, self.name = run.level, LEVELS[run.level][0]
        self.seconds = min(999, run.ms // 1000)
        self.note = note
        self._shown_ms = 0  # Of the note.
        self._waited_ms = 0  # For a hint or a deal.
        self._held_ms = 0  # Of RESET.
        self._guard_ms = 0  # Just after resuming, REVEAL may be a double press, and is ignored.
        self.doubts = run.doubts
        self.stick_jumps = context.options.is_on("JUMP")

    def started(self, opening: int | None = None) -> Play:
        """This board, as the player takes it up; with its `opening` reveal, if it has one."""
        self._context.scores.begin(self.run)
        self._context.news.append(events.START)
        if self.state == "playing":
            self._guard_ms = self._context.traits.guard_ms // 2
        if opening is not None:
            self._point(opening)
            self._reveal()
        return self

    def handle(self, action: int, payload: int) -> None:
        if self._phase == COUNTED:
            if action == HINT:
                self._turn_page()
            elif not self._ending.handle(action, payload):
                super().handle(action, payload)
        elif self._phase == SEEKING:
            if action in (FLAG, RESET, BACK):
                self._stop_seeking()
        elif self._phase != OVER:
            if self.run.log:
                self.run.log.press(self.run, action)
            self._handle_in_play(action, payload)

    def tick(self, ms: int) -> None:
        self._waited_ms = self._waited_ms + ms if self.job and not self.blocking else 0
        if self._phase == PLAYING:
            self.run.ms += ms
            self._guard_ms = max(0, self._guard_ms - ms)
            self.seconds = min(999, self.run.ms // 1000)
            held_before = self._held_ms
            self._held_ms = held_before + ms if self._context.controls.held & 1 << RESET else 0
            if held_before <= _TAP_MS < self._held_ms and not self.job:
                self._think_ahead(self)
            elif self._waited_ms > _THINKING_AFTER_MS and not self._held_ms:
                # A note that must be compiled would double the wait. An hourglass shows.
                self.note = "" if self._context.navigator.compiles else "Thinking..."
        elif self._phase == COUNTED:
            self._shown_ms += ms
            # An OLED shows each page a few words at a time.
            if self._shown_ms > _PAGE_MS * (3 if self._context.traits.mono else 1):
                self._turn_page()
            self.note = self._ending.note_after(ms)
        elif self._phase == SEEKING and self._waited_ms > _SEEKING_MS * (1 if self.note else 2):
            self._waited_ms, self.progress = 0, self.game.tries % 64
            flag = self._context.traits.buttons[1]
            self.note = f"Seeking a tricky board: try {self.game.tries}. {flag} cancels"

    def rest(self) -> None:
        super().rest()
        if self._phase == NEW:
            self.begin(self._fetching_the_dealer, False)
        elif self._phase == STOPPED:
            self._phase = PLAYING
        elif self._phase == OVER:
            self.begin(self._counting, True)
        elif self._phase == COUNTED and self._ending.wants_verdict():
            if self.state == "won":
                self._say(self._ending.congratulations())
            else:
                self.begin(self._judging, False, self._do_without_advice)

    def pause(self, why: Reason, remark: str = "") -> None:
        """Save the game and hide it."""

        def page() -> Screen:
            from minesweeper.screens.game.pause import Pause

            pause = Pause(self._context, self.run, remark, bool(self._steps))
            if self._warned_of_hints and not self._context.traits.hint_shortcut:
                self._think_ahead(pause)  # This page is the rig's only way to a hint.
            return pause

        self.put_down(why)
        self._context.navigator.open(page)

    def returned(self, answer: int) -> None:
        if self._phase == COUNTED:
            self._ending.returned(answer)
        elif answer == RESTART:
            self._context.scores.count(self.run)
            self._play(None)
        elif answer == PLAY_PLAIN:
            self.game.no_guess, self.game.logic = self.game.logic != "standard", "standard"
            self.started(self.cursor)
        elif self.state == "playing":
            self.cursor = self.run.cursor  # The odds' screen moves it.
            self.started()
            if answer == RESUME_WITH_HINT:
                self._warned_of_hints = True
                self._ask_for_hint()

    def doze(self) -> None:
        if self.state == "playing":
            self.pause("idle")

    def put_down(self, why: Reason = "exit") -> None:
        """Finish what is in hand, and keep the game or its result."""
        if self.job and self.blocking:
            self.job.finish()
        elif self.job:
            self._clear_advice()
        self.job, self.blocking = None, False
        if self._phase == PLAYING:
            self._phase = STOPPED
        if self.game.state == "playing" and not self.run.counted:
            if self.run.log:
                self.run.log.put_down_at = (self.run.ms, self.run.clicks)
            self._context.scores.save(self.run, why)
        elif self.game.over:
            for _ in self._scoring():
                pass

    def replay(self) -> Iterator[bytes]:
        from minesweeper.play.finished_game import pieces

        turns = self._context.traits.turns
        return pieces(self.run, bool(turns and turns(self.rows, self.cols)))

    def _handle_in_play(self, action: int, payload: int) -> None:
        if action == REVEAL or (action == CHORD and self.cells[self.cursor] & REVEALED):
            if self._guard_ms:
                self._guard_ms = self._context.traits.guard_ms // 2
            else:
                self._reveal()
        elif action == FLAG:
            self._flag()
        elif action == HINT:
            self._ask_for_hint()
        elif action == JUMP:
            self._jump()
        elif action == RESET and payload == NEW_GAME:
            self._offer_new_game()
        elif action in (RESET, BACK) and self.state == "playing":
            self.pause("pause")
        elif action in (RESET, BACK):
            self._context.navigator.home()
        else:
            if action <= RIGHT:
                self._guard_ms = 0
            super().handle(action, payload)

    def _offer_new_game(self) -> None:
        """A game under way is kept until the player has been asked."""

        def question() -> Screen:
            from minesweeper.screens.confirm import Confirm

            return Confirm(self._context, "Give this game up?", "Keep it", "New game", RESTART)

        if self.state == "playing":
            self.put_down("idle")
            self._context.navigator.open(question)
        else:
            self._play(None)

    def _judging(self) -> Iterator[None]:
        from minesweeper.coach.judging import judging

        self._show((yield from judging(self.game)))
        self._context.navigator.lighten()  # No hint can follow, and the verdict needs the room.

    def _say(self, text: str) -> None:
        self._shown_ms = 0
        self.note = self._ending.with_verdict(text) if self._phase == COUNTED else text

    def _scoring(self) -> Iterator[None]:
        if not self.run.counted:
            yield from self.run.weighing()
            self._context.scores.count(self.run)

    def _counting(self) -> Iterator[None]:
        yield from self._scoring()
        from minesweeper.screens.game.ending import Ending

        ending = Ending(self._context, self.run, self._play)
        self.note, self.summary = ending.note_after(0), ending.summary()
        self._ending, self._phase = ending, COUNTED

    def _play(self, run: Run | None, opening: int | None = None) -> None:
        """Leave this board for another run, or for a new one at its level."""
        context, size = self._context, (self.level, self.rows, self.cols, self.game.mines)
        context.navigator.go(
            lambda: Play(context, run).started(opening) if run else new_game(context, *size)
        )
