"""A board from its first look to its last move."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import BACK, CHORD, DOWN, FLAG, HINT, LEFT, POINT, RESET, REVEAL, RIGHT, UP
from minesweeper.game import Game, TooDenseError
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.levels import LEVELS
from minesweeper.run import Run
from minesweeper.screens.screen import (
    CLUE,
    COOL,
    DEAD,
    NORMAL,
    PLAY_PLAIN,
    PRESSED,
    RESTART,
    RESUME_WITH_HINT,
    SAFE,
    Board,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.coach.advice import Advice
    from minesweeper.run import Reason
    from minesweeper.screens.context import Context
    from minesweeper.screens.ending import Ending
    from minesweeper.screens.screen import Screen

_THINKING_AFTER_MS = const(400)
_TURNED = {UP: LEFT, RIGHT: UP, DOWN: RIGHT, LEFT: DOWN}  # From the screen's ways to the board's.


def new_game(context: Context, level: int, rows: int, cols: int, mines: int) -> Play:
    """An untouched board."""
    options = context.options
    options.choose_level(level)
    seed, no_guess = options.next_seed(context.controls.noise), options.is_on("NO_GUESS")
    return Play(context, Run(Game(rows, cols, mines, seed, no_guess), level)).started()


class Play(Board):
    """Turns actions into the run's moves, and shows what comes of them."""

    def __init__(self, context: Context, run: Run, note: str = "") -> None:
        game = run.game
        super().__init__(game.rows, game.cols, game.cells)
        self.run = run
        self.game = game
        self.level, self.name = run.level, LEVELS[run.level][0]
        self.cursor = run.cursor
        self.seconds = min(999, run.ms // 1000)
        self.note = note
        self._context = context
        self._ending: Ending | None = None
        self._timing = self._warned_of_hints = self._hint_unseen = False
        self._asked_at = 0  # For the last hint, by the run's clock.
        self._guard_ms = 0  # While it lasts, a reveal is the press that resumed, repeated.
        self._dealer_wanted = not game.laid
        self._read_game()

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
        if self.game.over:
            if self._ending:
                self._ending.handle(action)
        elif action == REVEAL or (action == CHORD and self.cells[self.cursor] & REVEALED):
            if self._guard_ms:
                self._guard_ms = self._context.traits.guard_ms // 2
            else:
                self._reveal()
        elif action == FLAG:
            self._flag()
        elif action == HINT:
            self._ask_for_hint()
        elif action in (RESET, BACK) and self.state == "playing":
            self.pause("pause")
        elif action in (RESET, BACK):
            self._context.navigator.home()
        elif action == POINT:
            self._point(min(payload, len(self.cells) - 1))
        elif action <= RIGHT:
            turns = self._context.traits.turns
            self._step(_TURNED[action] if turns and turns(self.rows, self.cols) else action)

    def tick(self, ms: int) -> None:
        if self._timing:
            self.run.ms += ms
            self._guard_ms = max(0, self._guard_ms - ms)
            self.seconds = min(999, self.run.ms // 1000)
            if self.job and not self.blocking and self.run.ms - self._asked_at > _THINKING_AFTER_MS:
                self.note = "Thinking..."
        elif self._ending:
            self.note = self._ending.note_after(ms)

    def rest(self) -> None:
        # A resumed game's time runs from when its board can be seen again.
        self._timing = self.state == "playing"
        if self._hint_unseen:
            self._hint_unseen = False
            self._context.news.append(events.HINT)
        elif self._dealer_wanted:
            self.begin(self._fetching_the_dealer, False)
        elif self.game.over and not self._ending:
            self.begin(self._counting, True)
        elif self._ending and self._ending.wants_verdict():
            self.begin(self._judging, False, self._do_without_advice)

    def pause(self, why: Reason, remark: str = "") -> None:
        """Save the game and hide it."""

        def page() -> Screen:
            from minesweeper.screens.pause import Pause

            return Pause(self._context, self.run, remark)

        if self.put_down(why):
            remark = "This replaced another saved game."
        self._context.navigator.open(page)

    def returned(self, answer: int) -> None:
        if answer == RESTART:
            self._context.scores.count(self.run)
            self._play_again()
        elif answer == PLAY_PLAIN:
            self.game.no_guess = False
            self.started(self.cursor)
        elif self.state == "playing":
            self.started()
            if answer == RESUME_WITH_HINT:
                self._warned_of_hints = True
                self._ask_for_hint()

    def doze(self) -> None:
        if self.state == "playing":
            self.pause("idle")

    def put_down(self, why: Reason = "exit") -> bool:
        """Finish what is in hand, and keep the game or its result. True if that replaced a save."""
        if self.job and self.blocking:
            for _ in self.job:
                pass
        elif self.job:
            self._clear_advice()
        self.job, self.blocking, self._timing = None, False, False
        if self.game.state == "playing" and not self.run.counted:
            return self._context.scores.save(self.run, why)
        if self.game.over:
            for _ in self._scoring():
                pass
        return False

    def _point(self, cell: int) -> None:
        self.cursor = self.run.cursor = cell

    def _step(self, direction: int) -> None:
        across = direction in (LEFT, RIGHT)
        length, stride = (self.cols, 1) if across else (self.rows, self.cols)
        place = self.cursor // stride % length
        target = place + (1 if direction in (RIGHT, DOWN) else -1)
        self._guard_ms = 0
        self._context.controls.hold_is_useful = inside = 0 <= target < length
        if inside or self._context.options.is_on("WRAP"):
            self._point(self.cursor + (target % length - place) * stride)

    def _flag(self) -> None:
        cell = self.cells[self.cursor]
        self._clear_advice()
        if cell & REVEALED:
            return
        if self._context.traits.cap_flags and self.mines_left <= 0 and not cell & FLAGGED:
            self.note = "No flags left"
            return
        for cells in self.run.move("flag", self.cursor):
            self.changed.extend(cells)
        self._context.news.append(events.FLAG)
        self._read_game()

    def _reveal(self) -> None:
        self._clear_advice()
        if not self.cells[self.cursor] & FLAGGED:
            # A flood is drawn as it goes, but a deal has nothing to show until it is done.
            self.face, self.slice_ms = (NORMAL, 4) if self.game.laid else (PRESSED, 8)
            self.begin(self._revealing, True)

    def _fetching_the_dealer(self) -> Iterator[None]:
        """While the player looks at the untouched board, so that the first reveal need not wait."""
        import minesweeper.game.dealing  # noqa: F401

        self._dealer_wanted = False
        yield

    def _revealing(self) -> Iterator[None]:
        game, navigator, opened = self.game, self._context.navigator, False
        dealing, is_open = not game.laid, self.cells[self.cursor] & REVEALED
        self._dealer_wanted = False
        try:
            for cells in self.run.move("chord" if is_open else "reveal", self.cursor):
                if cells:
                    self.changed.extend(cells)
                    opened, self.slice_ms = True, 4
                yield
        except TooDenseError:
            navigator.open(self._too_dense)
        self._read_game()
        self._timing = self.state == "playing"
        if game.over:
            self._context.news.append(events.WON if game.state == "won" else events.LOST)
        elif opened:
            self._context.news.append(events.REVEAL)
        if dealing:
            navigator.lighten()

    def _too_dense(self) -> Screen:
        from minesweeper.screens.too_dense import TooDense

        return TooDense(self._context)

    def _ask_for_hint(self) -> None:
        """The cursor stays free meanwhile. A ranked game's first request only gets a warning."""
        self._clear_advice()
        if self.game.laid and not (self.run.unranked or self._warned_of_hints):
            self._warned_of_hints = True
            self.note = "Hints set no best time. Ask again"
        else:
            self._asked_at = self.run.ms
            self.begin(self._hinting, False, self._do_without_advice)

    def _hinting(self) -> Iterator[None]:
        from minesweeper.coach import hinting

        can_flag = self.mines_left > 0 or not self._context.traits.cap_flags
        self._show((yield from hinting(self.game, self.cursor, can_flag)))
        self.run.take_hint()
        self._hint_unseen = True

    def _judging(self) -> Iterator[None]:
        from minesweeper.coach import judging

        self._show((yield from judging(self.game)))

    def _show(self, advice: Advice) -> None:
        if advice.cell is not None:
            self._point(advice.cell)
        self.marks = dict.fromkeys(advice.clues, CLUE)
        if advice.safe is not None:
            self.marks[advice.safe] = SAFE
        self.changed.extend(self.marks)
        self._say(advice.text)

    def _do_without_advice(self) -> None:
        self._say("Too little memory to work it out")

    def _say(self, text: str) -> None:
        self.note = self._ending.with_verdict(text) if self._ending else text

    def _clear_advice(self) -> None:
        self.job, self.note, self._hint_unseen = None, "", False
        if self.marks:
            self.changed.extend(self.marks)
            self.marks = {}

    def _scoring(self) -> Iterator[None]:
        if not self.run.counted:
            yield from self.run.weighing()
            self._context.scores.count(self.run)

    def _counting(self) -> Iterator[None]:
        yield from self._scoring()
        from minesweeper.screens.ending import Ending

        ending = Ending(self._context, self.run, self._play_again)
        self.note, self.summary, self._ending = ending.note_after(0), ending.summary(), ending

    def _play_again(self) -> None:
        context, size = self._context, (self.level, self.rows, self.cols, self.game.mines)
        context.navigator.go(lambda: new_game(context, *size))

    def _read_game(self) -> None:
        game = self.game
        safe = len(self.cells) - game.mines
        self.state = game.state
        self.mines_left = game.mines_left
        self.progress = (safe - game.safe_left) * 64 // safe
        self.face = COOL if self.state == "won" else DEAD if self.state == "lost" else NORMAL
        self.hold_for_hint = self.state == "playing"
