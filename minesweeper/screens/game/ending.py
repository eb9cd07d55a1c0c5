"""What a finished board says, and where its presses lead."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import HINT, HOLD, JUMP, POINT, RESET, RIGHT
from minesweeper.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.scene import Screen
    from minesweeper.screens.board import RunBoard
    from minesweeper.screens.game.hints import HintHelper

_MASHING_MS = const(150)  # Late presses are ignored for as long as they come this close together.
_BLINK_MS = const(700)
_TO_COMPILE_A_VERDICT = const(35_000)  # Bytes. On a Pico it has always failed with less.
_PAGE_MS = const(7000)  # A loss's verdict turns its own pages, as every button has another use.


class Ending:
    """Runs a finished board, once its last frame is drawn and its result is recorded."""

    def __init__(self, board: RunBoard, hints: HintHelper, play_again: Callable[[], None]) -> None:
        context, run = board.context, board.run
        self._board = board
        self._hints = hints
        self._context = context
        self._run = run
        self._play_again = play_again
        # If the run was counted on an earlier pass, the player has come back from the results.
        self._looking = events.COUNTED not in context.news
        self._guard_ms = 0 if self._looking else context.traits.guard_ms
        self._blink_ms = self._page_ms = 0
        self._unexplained = True
        self._arcade = run.game.state == "lost" and context.traits.arcade
        self._score = _("Score {0}.").format(run.score()) + " " if context.traits.cap_flags else ""
        self._verdict = self._keys = ""
        self._note = self._score.strip()
        context.navigator.ignore_repeats()
        self._name_keys("")
        board.note = self._note_now()
        if context.traits.narrate:
            from minesweeper.screens.game.results import figures

            board.summary = ", ".join(" ".join(figure) for figure in figures(run))

    def rest(self) -> None:
        """The first time that all is drawn and saved, give the verdict."""
        wanted, self._unexplained = self._unexplained, False
        if wanted and self._run.game.state == "lost":
            if __debug__:  # Deploy's bytecode leaves this out.
                from minesweeper import memory, play
                from minesweeper.scene import TOO_LITTLE_MEMORY

                # A compile that fails leaves its names in the heap, so one that must is not tried.
                if hasattr(play, "IS_SOURCE") and 0 < memory.free() < _TO_COMPILE_A_VERDICT:
                    self._board.say(_(TOO_LITTLE_MEMORY))
                    return
            self._board.think(self._hints.judging_loss)
        elif wanted:
            ms = self._run.ms
            news = [_("You win in {0} s!").format(f"{ms // 1000}.{ms // 10 % 100:02d}")]
            if self._run.new_best:
                news.append(_("New best!"))
            if self._context.scores.fault and not self._run.is_given():
                news.append(_("Save failed."))
            self._board.say(" ".join(news))

    def with_verdict(self, verdict: str) -> str:
        """The note to show, now that a page of the verdict is known."""
        self._verdict, self._note, self._page_ms = verdict, self._score + verdict, 0
        # A verdict of several pages has just put its page number in the board's keys.
        self._name_keys(self._board.keys.split(" ")[0] if "/" in self._board.keys else "")
        return self._note_now()

    def tick(self, ms: int) -> None:
        """Turn the verdict's pages, blink, and count down the guard against late presses."""
        self._page_ms += ms
        # An OLED shows each page a few words at a time.
        if self._page_ms > _PAGE_MS * (3 if self._context.traits.mono else 1):
            self._hints.turn_page()
        self._guard_ms = max(0, self._guard_ms - ms)
        self._blink_ms = (self._blink_ms + ms) % (30 * _BLINK_MS)
        self._board.note = self._note_now()

    def handle(self, action: int, payload: int) -> bool:
        """RESET plays again, and other buttons open the results. Returns False for a cursor move.

        After a loss, an arcade rig swaps the two, and treats directions as buttons until the
        player has seen the results.
        """
        arcade = self._arcade and not self._looking
        if action == HINT:
            self._hints.turn_page()
        if action in (HINT, HOLD, JUMP, POINT):
            return True
        if action == RESET and payload:
            self._play_again()
        elif self._guard_ms and (action != RESET or arcade):
            self._guard_ms = max(self._guard_ms, _MASHING_MS)
            self._context.navigator.ignore_repeats()
        elif action <= RIGHT and not arcade:
            return False
        elif (action == RESET) != arcade:
            self._play_again()
        else:
            self._context.navigator.go(self._results)
        return True

    def returned(self, answer: int) -> None:
        """The display has slept, and the press that woke it must not start a new game."""
        self._looking = True
        self._name_keys("")

    def _note_now(self) -> str:
        """Also sets the keys. They would hide an OLED's board, so there they come and go."""
        beat = self._blink_ms // _BLINK_MS
        self._board.keys = "" if beat < 6 and self._context.traits.mono else self._keys
        if self._looking or not self._arcade:
            return self._note
        return self._verdict if 6 <= beat < 29 else "" if beat % 2 else _("GAME OVER")

    def _name_keys(self, page: str) -> None:
        reveal, flag, reset = self._context.traits.buttons
        if self._arcade and not self._looking:
            reveal, reset = reset, reveal
        keys = _("{0}: results   {2}: again").format(reveal, flag, reset)
        self._keys = f"{page}   {keys}".strip()

    def _results(self) -> Screen:
        from minesweeper.screens.game.afterwards import Afterwards

        return Afterwards(self._context, self._run)
