"""A board from its first look to its last move."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import BACK, CHORD, FLAG, HINT, JUMP, NEW_GAME, RESET, REVEAL, RIGHT
from minesweeper.game import Game, TooDenseError
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.game.rules import LOGICS
from minesweeper.levels import LEVELS
from minesweeper.play.run import Run
from minesweeper.records.book import LAST_LEVEL
from minesweeper.scene import GHOST, NORMAL, PRESSED
from minesweeper.screens import PLAY_PLAIN, RESTART, RESUME_WITH_HINT
from minesweeper.screens.coached import CoachedBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Move, Reason
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context
    from minesweeper.screens.game.ending import Ending

_THINKING_AFTER_MS = const(400)
_SEEKING_MS = const(500)  # Between two reports of a long deal.

# The phases of a board, in their usual order.
_NEW = const(0)  # Untouched, and the dealer's code is yet to be loaded.
_READY = const(1)  # Waiting for the first reveal.
_SEEKING = const(2)  # A tricky deal is under way, and can be cancelled.
_PLAYING = const(3)  # The clock runs.
_STOPPED = const(4)  # Under way, but the clock waits until the board can be seen.
_OVER = const(5)  # Won or lost, and its last frame is being drawn.
_COUNTED = const(6)  # Its result is in the records, and `_ending` takes the presses.
_PHASE_OF = {"ready": _READY, "playing": _STOPPED, "won": _OVER, "lost": _OVER}


def new_game(context: Context, level: int, rows: int, cols: int, mines: int) -> Play:
    """An untouched board."""
    options = context.options
    options.remember(LAST_LEVEL, level)
    seed, mode = options.next_seed(context.controls.noise), options.mode()
    game = Game(rows, cols, mines, seed, mode > 0, LOGICS[max(0, mode - 1)])
    return Play(context, Run(game, level)).started()


class Play(CoachedBoard):
    """Turns actions into the run's moves, and shows what comes of them."""

    _ending: Ending

    def __init__(self, context: Context, run: Run, note: str = "") -> None:
        super().__init__(context, run)
        if not run.log:
            context.moves.take_up(run)
        self.level, self.name = run.level, LEVELS[run.level][0]
        self.seconds = min(999, run.ms // 1000)
        self.note = note
        self._phase = _PHASE_OF[self.state] if run.game.laid else _NEW
        self._warned_of_hints = False
        self._waited_ms = 0  # For a hint or a deal.
        self._guard_ms = 0  # Just after resuming, REVEAL may be a double press, and is ignored.
        self._visited: list[int] = []  # The cells that jumps have reached since the last move.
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
        if self._phase == _COUNTED:
            if not self._ending.handle(action, payload):
                super().handle(action, payload)
        elif self._phase == _SEEKING:
            if action in (FLAG, RESET, BACK):
                self._stop_seeking()
        elif self._phase != _OVER:
            self._handle_in_play(action, payload)

    def tick(self, ms: int) -> None:
        self._waited_ms = self._waited_ms + ms if self.job and not self.blocking else 0
        if self._phase == _PLAYING:
            self.run.ms += ms
            self._guard_ms = max(0, self._guard_ms - ms)
            self.seconds = min(999, self.run.ms // 1000)
            if self._waited_ms > _THINKING_AFTER_MS:
                self.note = "Thinking..."
        elif self._phase == _COUNTED:
            self.note = self._ending.note_after(ms)
        elif self._phase == _SEEKING and self._waited_ms > _SEEKING_MS // (1 if self.note else 2):
            self._waited_ms, self.progress = 0, self.game.tries % 64
            flag = self._context.traits.buttons[1]
            self.note = f"Seeking a tricky board: try {self.game.tries}. {flag} cancels"

    def rest(self) -> None:
        super().rest()
        if self._phase == _NEW:
            self.begin(self._fetching_the_dealer, False)
        elif self._phase == _STOPPED:
            self._phase = _PLAYING
        elif self._phase == _OVER:
            self.begin(self._counting, True)
        elif self._phase == _COUNTED and self._ending.wants_verdict():
            if self.state == "won":
                self._say(self._ending.congratulations())
            else:
                self.begin(self._judging, False, self._do_without_advice)

    def pause(self, why: Reason, remark: str = "") -> None:
        """Save the game and hide it."""

        def page() -> Screen:
            from minesweeper.screens.game.pause import Pause

            return Pause(self._context, self.run, remark)

        self.put_down(why)
        self._context.navigator.open(page)

    def returned(self, answer: int) -> None:
        if self._phase == _COUNTED:
            self._ending.returned(answer)
        elif answer == RESTART:
            self._context.scores.count(self.run)
            self._play(None)
        elif answer == PLAY_PLAIN:
            self.game.no_guess, self.game.logic = self.game.logic != "standard", "standard"
            self.started(self.cursor)
        elif self.state == "playing":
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
        if self._phase == _PLAYING:
            self._phase = _STOPPED
        if self.game.state == "playing" and not self.run.counted:
            if self.run.log:
                self.run.log.put_down_at = (self.run.ms, self.run.clicks)
            self._context.scores.save(self.run, why)
        elif self.game.over:
            for _ in self._scoring():
                pass

    def replay(self) -> Iterator[bytes]:
        from minesweeper.play.finished_game import pieces

        return pieces(self.run)

    def _handle_in_play(self, action: int, payload: int) -> None:
        if action == REVEAL or (action == CHORD and self.cells[self.cursor] & REVEALED):
            if self._guard_ms:
                self._guard_ms = self._context.traits.guard_ms // 2
            elif self.marks.get(self.cursor) == GHOST:
                self._ask_for_hint()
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

    def _flag(self) -> None:
        """Flag, question and clear in turn; or on a number, flag what it forces."""
        cell, options = self.cursor, self._context.options
        self._clear_advice()
        if self.cells[cell] & REVEALED:
            self._press_number(FLAG)
        elif cell in self.doubts:
            self.run.doubts.remove(cell)
            self.changed.append(cell)
        else:
            if self.cells[cell] & FLAGGED and options.is_on("QUESTION_MARKS"):
                self.run.doubts.add(cell)
            self._toggle_flag(cell)

    def _toggle_flag(self, cell: int) -> None:
        if (
            self._context.traits.cap_flags
            and self.mines_left <= 0
            and not self.cells[cell] & FLAGGED
        ):
            self.note = "No flags left"
            return
        for cells in self.run.move("flag", cell):
            self.changed.extend(cells)
        if events.FLAG not in self._context.news:
            self._context.news.append(events.FLAG)
        self._names_mines = True
        self._read_game()

    def _press_number(self, button: int) -> None:
        """On one that has nothing left round it, either button can jump."""
        cells, number, options = self.cells, self.cursor, self._context.options
        near = [number + step for step in self.game.grid.steps(number)]
        covered = [cell for cell in near if not cells[cell] & REVEALED]
        bare = [cell for cell in covered if not cells[cell] & FLAGGED]
        if not bare and options.is_on("JUMP"):
            self._jump()
        elif button == REVEAL:
            self.begin(lambda: self._revealing("chord"), True)
        elif len(covered) == cells[number] & COUNT and options.is_on("FLAG_CHORD"):
            for cell in bare:
                self.run.doubts.discard(cell)
                self._toggle_flag(cell)

    def _jump(self) -> None:
        from minesweeper.game.unfinished import next_unfinished

        self._point(next_unfinished(self.game, self.cursor, self._visited))

    def _reveal(self) -> None:
        self._clear_advice()
        if self.cells[self.cursor] & REVEALED:
            self._press_number(REVEAL)
        elif not self.cells[self.cursor] & FLAGGED:
            # A flood is drawn as it goes, but a deal has nothing to show until it is done.
            self.face, self.slice_ms = (NORMAL, 4) if self.game.laid else (PRESSED, 8)
            self.begin(lambda: self._revealing("reveal"), True)

    def _fetching_the_dealer(self) -> Iterator[None]:
        """While the player looks at the untouched board, so that the first reveal need not wait."""
        import minesweeper.game.dealing  # noqa: F401

        self._phase = _READY
        yield

    def _revealing(self, kind: Move) -> Iterator[None]:
        game, navigator, opened = self.game, self._context.navigator, False
        dealing, move = not game.laid, self.run.move(kind, self.cursor)
        try:
            for cells in () if game.over else move:  # It may have ended before a retry.
                if cells:
                    self.changed.extend(cells)
                    opened, self.slice_ms = True, 4
                self.blocking = not game.tries
                if dealing:
                    self._phase = _SEEKING if game.tries else _READY
                yield
        except TooDenseError:
            navigator.open(self._too_dense)
        finally:
            move.close()  # This undoes half a flood. CircuitPython would not close it.
        self._read_game()
        self._visited.clear()
        self._phase = _PLAYING if self.state == "playing" else _PHASE_OF[self.state]
        if game.over:
            self._context.news.append(events.WON if game.state == "won" else events.LOST)
        elif opened:
            self._context.news.append(events.REVEAL)
        if dealing:
            self.note = ""
            navigator.lighten()

    def _stop_seeking(self) -> None:
        self.game.tries, self._phase = 0, _READY
        self._clear_advice()
        self._read_game()

    def _too_dense(self) -> Screen:
        from minesweeper.screens.game.too_dense import TooDense

        return TooDense(self._context, self.game.logic)

    def _ask_for_hint(self) -> None:
        """A ranked game's first request only gets a warning."""
        if self.game.laid and not (self.run.unranked or self._warned_of_hints):
            self._warned_of_hints = True
            self.note = "Hints set no best time. Ask again"
        else:
            super()._ask_for_hint()

    def _judging(self) -> Iterator[None]:
        from minesweeper.coach.judging import judging

        self._show((yield from judging(self.game)))

    def _say(self, text: str) -> None:
        self.note = self._ending.with_verdict(text) if self._phase == _COUNTED else text

    def _scoring(self) -> Iterator[None]:
        if not self.run.counted:
            yield from self.run.weighing()
            self._context.scores.count(self.run)

    def _counting(self) -> Iterator[None]:
        yield from self._scoring()
        from minesweeper.screens.game.ending import Ending

        ending = Ending(self._context, self.run, self._play)
        self.note, self.summary = ending.note_after(0), ending.summary()
        self._ending, self._phase = ending, _COUNTED

    def _play(self, run: Run | None, opening: int | None = None) -> None:
        """Leave this board for another run, or for a new one at its level."""
        context, size = self._context, (self.level, self.rows, self.cols, self.game.mines)
        context.navigator.go(
            lambda: Play(context, run).started(opening) if run else new_game(context, *size)
        )
