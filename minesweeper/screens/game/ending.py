"""What a finished board says, and where its presses lead."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import HINT, HOLD, JUMP, POINT, RESET, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.play.run import Run
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_MASHING_MS = const(150)  # Presses this close together keep the guard up.
_BLINK_MS = const(700)


class Ending:
    """Made once the last frame is drawn and the run is counted."""

    def __init__(self, context: Context, run: Run, play_again: Callable[[], None]) -> None:
        self._context = context
        self._run = run
        self._play_again = play_again
        # A run that was counted before now is one whose player has come back from the results.
        self._looking = events.COUNTED not in context.news
        self._guard_ms = 0 if self._looking else context.traits.guard_ms
        self._shown_ms = 0
        self._unexplained = True
        self._arcade = run.game.state == "lost" and context.traits.arcade
        self._score = f"Score {run.score()}. " if context.traits.cap_flags else ""
        self._verdict = ""
        self._note = self._score.strip()
        context.navigator.ignore_repeats()

    def summary(self) -> str:
        """The results in one line, if the rig narrates."""
        if not self._context.traits.narrate:
            return ""
        from minesweeper.screens.game.results import figures

        return ", ".join(" ".join(figure) for figure in figures(self._run))

    def wants_verdict(self) -> bool:
        """True once."""
        wanted, self._unexplained = self._unexplained, False
        return wanted

    def congratulations(self) -> str:
        """A win's verdict."""
        ms, best = self._run.ms, " New best!" if self._run.new_best else ""
        if self._context.scores.fault and not self._run.is_given():
            best += " Save failed."
        return f"You win in {ms // 1000}.{ms // 10 % 100:02d} s!{best}"

    def with_verdict(self, verdict: str) -> str:
        """The note to show, now that the verdict is known."""
        self._verdict, self._note = verdict, self._score + verdict
        return self.note_after(0)

    def note_after(self, ms: int) -> str:
        """The note to show after `ms` more. The guard against late presses comes down too."""
        self._guard_ms = max(0, self._guard_ms - ms)
        if self._looking or not self._arcade:
            return self._note
        self._shown_ms = (self._shown_ms + ms) % (30 * _BLINK_MS)
        beat = self._shown_ms // _BLINK_MS
        return self._verdict if 6 <= beat < 29 else "" if beat % 2 else "GAME OVER"

    def handle(self, action: int, payload: int) -> bool:
        """RESET plays again, and the other buttons lead to the results. False to move the cursor.

        An arcade rig swaps the two, and its directions count as buttons until the results.
        """
        arcade = self._arcade and not self._looking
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
        """The board has slept, and the press that woke it must not deal another."""
        self._looking = True

    def _results(self) -> Screen:
        from minesweeper.screens.game.afterwards import Afterwards

        return Afterwards(self._context, self._run)
