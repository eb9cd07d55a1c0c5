"""The screen on which a game is played."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import BACK, CHORD, FLAG, HINT, JUMP, NEW_GAME, RESET, REVEAL, RIGHT
from minesweeper.game import TooDenseError
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.language import _
from minesweeper.levels import LEVELS
from minesweeper.logic import WORK_ARRAYS
from minesweeper.scene import NORMAL, PRESSED, Screen
from minesweeper.screens import PLAY_PLAIN, RESTART, RESUME_WITH_HINT
from minesweeper.screens.board import RunBoard
from minesweeper.screens.game.flagging import covered_neighbours, press_flag
from minesweeper.screens.game.hints import HintHelper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Move, Reason, Run
    from minesweeper.screens.context import Context
    from minesweeper.screens.game.ending import Ending

_TAP_MS = const(120)  # RESET that is held for longer is probably meant for a hint.
_THINKING_AFTER_MS = const(300)
_SEEKING_MS = const(500)  # The time between two progress reports of a long deal.
_FLOOD_SLICE_MS = const(4)  # A flood is drawn as it goes.

# The phases of a board, in their usual order.
_NEW = const(0)  # Untouched, and the dealer's code is yet to be loaded.
_READY = const(1)  # Waiting for the first reveal.
_SEEKING = const(2)  # A tricky deal is under way, and can be cancelled.
_PLAYING = const(3)  # The clock runs.
_STOPPED = const(4)  # Under way, but the clock waits until the board can be seen.
_OVER = const(5)  # Won or lost, and its last frame is being drawn.
_COUNTED = const(6)  # Its result is in the records.
_PHASE_OF = {"ready": _READY, "playing": _STOPPED, "won": _OVER, "lost": _OVER}


class Play(RunBoard):
    """Makes the moves and keeps the clock. `_phase` decides what each action means."""

    _ending: Ending

    def __init__(self, context: Context, run: Run, note: str = "") -> None:
        self.hints = HintHelper(self)
        super().__init__(context, run)
        # Make the work arrays now, as later the heap may have no pieces large enough.
        run.game.work = run.game.work or [bytearray(len(self.cells)) for _ in range(WORK_ARRAYS)]
        if not run.log:
            context.moves.take_up(run)
        self.level, self.name = run.level, LEVELS[run.level][0]
        self.seconds = run.ms // 1000
        self.note = note
        self._phase = _PHASE_OF[self.state] if run.game.laid else _NEW
        self._visited: list[int] = []  # The cells that jumps have reached since the last move.
        self._waited_ms = 0  # How long the player has waited for a hint or a deal.
        self._held_ms = 0  # How long RESET has been held.
        self._guard_ms = 0  # Just after resuming, REVEAL may be a double press, and is ignored.
        self.doubts = run.doubts

    def started(self, opening: int | None = None) -> Play:
        """Start or resume play, make the `opening` reveal if there is one, and return self."""
        self.stick_jumps = self.context.options.is_on("JUMP")  # It may change in a pause.
        self.context.scores.begin(self.run)
        self.context.news.append(events.START)
        if self.state == "playing":
            self._guard_ms = self.context.traits.guard_ms // 2
        if opening is not None:
            self.point(opening)
            self._reveal()
        return self

    def handle(self, action: int, payload: int) -> None:
        if self._phase == _COUNTED:
            if not self._ending.handle(action, payload):
                super().handle(action, payload)
        elif self._phase == _SEEKING:
            if action in (FLAG, RESET, BACK):
                self._stop_seeking()
        elif self._phase != _OVER:
            if self.run.log:
                self.run.log.press(self.run, action)
            self._handle_in_play(action, payload)

    def tick(self, ms: int) -> None:
        self._waited_ms = self._waited_ms + ms if self.job and not self.blocking else 0
        if self._phase == _PLAYING:
            self.run.ms += ms
            self._guard_ms = max(0, self._guard_ms - ms)
            self.seconds = self.run.ms // 1000
            held_before = self._held_ms
            self._held_ms = held_before + ms if self.context.controls.held & 1 << RESET else 0
            if held_before <= _TAP_MS < self._held_ms and not self.job:
                self.hints.think_ahead(self)
            elif self._waited_ms > _THINKING_AFTER_MS and not self._held_ms:
                self.note = _("Thinking...")
        elif self._phase == _COUNTED:
            self._ending.tick(ms)
        elif self._phase == _SEEKING and self._waited_ms > _SEEKING_MS * (1 if self.note else 2):
            self._waited_ms, self.progress = 0, self.game.tries % 64
            text = _("Seeking a tricky board: try {0}. {1} cancels")
            self.note = text.format(self.game.tries, self.context.traits.buttons[1])

    def rest(self) -> None:
        super().rest()
        if self._phase == _NEW:
            self.begin(self._fetching_the_dealer, False)
        elif self._phase == _STOPPED:
            self._phase = _PLAYING
        elif self._phase == _OVER:
            self.begin(self._counting, True)
        elif self._phase == _COUNTED:
            self._ending.rest()

    def pause(self, why: Reason, remark: str = "") -> None:
        """Save the game and hide it."""

        def page() -> Screen:
            from minesweeper.screens.game.pause import Pause

            pause = Pause(self.context, self.run, remark, bool(self.hints.pages))
            if self.hints.has_warned and not self.context.traits.hint_shortcut:
                self.hints.think_ahead(pause)  # This page is the rig's only way to a hint.
            return pause

        self.put_down(why)
        self.context.navigator.open(page)

    def returned(self, answer: int) -> None:
        if self._phase == _COUNTED:
            self._ending.returned(answer)
        elif answer == RESTART:
            self.context.scores.count(self.run)
            self._play_again()
        elif answer == PLAY_PLAIN:
            self.game.no_guess, self.game.logic = self.game.logic != "standard", "standard"
            self.started(self.cursor)
        elif self.state == "playing":
            self.cursor = self.run.cursor  # The odds screen may have moved the cursor.
            self.started()
            if answer == RESUME_WITH_HINT:
                self.hints.has_warned = True
                self.hints.ask()
            else:
                # The odds may have overwritten the unfinished hint's work arrays.
                self.hints.ahead = None

    def doze(self) -> None:
        if self.state == "playing" and self.job and self.blocking:
            # Finish the move first, as it may end the game and leave nothing to pause.
            self.put_down("idle")
        if self.state == "playing":
            self.pause("idle")

    def put_down(self, why: Reason = "exit") -> None:
        """Finish any move under way, and save the game or its result."""
        if self.job and self.blocking:
            self.job.finish()
        elif self.job:
            self.hints.clear()
        self.job, self.blocking = None, False
        if self._phase == _PLAYING:
            self._phase = _STOPPED
        if self.game.state == "playing" and not self.run.counted:
            if self.run.log:
                self.run.log.put_down_at = (self.run.ms, self.run.clicks)
            self.context.scores.save(self.run, why)
        elif self.game.over:
            for _step in self._scoring():
                pass

    def say(self, text: str) -> None:
        self.note = self._ending.with_verdict(text) if self._phase == _COUNTED else text

    def replay(self) -> Iterator[bytes]:
        from minesweeper.play.finished_game import pieces

        turns = self.context.traits.turns
        return pieces(self.run, bool(turns and turns(self.rows, self.cols)))

    def _handle_in_play(self, action: int, payload: int) -> None:
        if action == REVEAL or (action == CHORD and self.cells[self.cursor] & REVEALED):
            if self._guard_ms:
                self._guard_ms = self.context.traits.guard_ms // 2
            else:
                self._reveal()
        elif action == FLAG:
            self._flag()
        elif action == HINT:
            self.hints.ask()
        elif action == JUMP:
            self._jump()
        elif action == RESET and payload == NEW_GAME:
            self._offer_new_game()
        elif action in (RESET, BACK) and self.state == "playing":
            self.pause("pause")
        elif action in (RESET, BACK):
            self.context.navigator.home()
        else:
            if action <= RIGHT:
                self._guard_ms = 0
            super().handle(action, payload)

    def _flag(self) -> None:
        self.hints.clear()
        if self._jumps_on():
            self._jump()
        else:
            press_flag(self, self.hints)
            self._read_game()

    def _jumps_on(self) -> bool:
        """Whether REVEAL and FLAG jump, as they can on a finished number."""
        if self.cells[self.cursor] & REVEALED and self.context.options.is_on("JUMP"):
            return all(self.cells[cell] & FLAGGED for cell in covered_neighbours(self))
        return False

    def _jump(self) -> None:
        from minesweeper.game.unfinished import next_unfinished

        self.point(next_unfinished(self.game, self.cursor, self._visited))

    def _reveal(self) -> None:
        if self.hints.refuses_mine() or self.cells[self.cursor] & FLAGGED:
            return
        self.hints.clear()
        if self._jumps_on():
            self._jump()
        elif self.cells[self.cursor] & REVEALED:
            self.begin(lambda: self._revealing("chord"), True)
        else:
            self.face = NORMAL if self.game.laid else PRESSED
            self.begin(lambda: self._revealing("reveal"), True)

    def _fetching_the_dealer(self) -> Iterator[None]:
        """Import the dealer early, so that the first reveal need not wait."""
        import minesweeper.game.dealing  # noqa: F401

        self._phase = _READY
        yield

    def _revealing(self, kind: Move) -> Iterator[None]:
        game, navigator, opened = self.game, self.context.navigator, False
        dealing, move = not game.laid, self.run.move(kind, self.cursor)
        try:
            # If this job is a retry, the game may already be over.
            for cells in () if game.over else move:
                if cells:
                    self.changed.extend(cells)
                    opened, self.slice_ms = True, _FLOOD_SLICE_MS
                self.blocking = not game.tries
                if dealing:
                    self._phase = _SEEKING if game.tries else _READY
                yield
        except TooDenseError:
            navigator.open(self._too_dense)
        finally:
            self.slice_ms = Screen.slice_ms
            # Closing undoes an unfinished flood. CircuitPython does not close a dropped generator.
            move.close()
        self._read_game()
        self._visited.clear()
        self._phase = _PLAYING if self.state == "playing" else _PHASE_OF[self.state]
        if game.over:
            self.mark({})
            self.context.news.append(events.WON if game.state == "won" else events.LOST)
        elif opened:
            self.context.news.append(events.REVEAL)
        if dealing:
            self.note = ""
            navigator.lighten()  # The dealer's code is no longer needed.

    def _stop_seeking(self) -> None:
        self.game.tries, self._phase = 0, _READY
        self.hints.clear()
        self._read_game()

    def _too_dense(self) -> Screen:
        from minesweeper.screens.game.too_dense import TooDense

        return TooDense(self.context, self.game.logic)

    def _offer_new_game(self) -> None:
        """Start a new game, but ask first if one is under way."""

        def question() -> Screen:
            from minesweeper.screens.questions import Confirm

            return Confirm(
                self.context, _("Give this game up?"), _("Keep it"), _("New game"), RESTART
            )

        if self.state == "playing":
            self.put_down("idle")
            self.context.navigator.open(question)
        else:
            self._play_again()

    def _read_game(self) -> None:
        super()._read_game()
        self.hints.early.clear()

    def _scoring(self) -> Iterator[None]:
        if not self.run.counted:
            yield from self.run.weighing()
            self.context.scores.count(self.run)

    def _counting(self) -> Iterator[None]:
        yield from self._scoring()
        from minesweeper.screens.game.ending import Ending

        self._ending, self._phase = Ending(self, self.hints, self._play_again), _COUNTED

    def _play_again(self) -> None:
        self.context.play_new(self.level, self.rows, self.cols, self.game.mines, self.game.work)
