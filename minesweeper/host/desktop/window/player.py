"""A review's board in the window: it can be wound, played at any speed, and seen with its odds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from minesweeper.actions import HINT
from minesweeper.host.desktop import bindings
from minesweeper.language import _
from minesweeper.play.run import Run
from minesweeper.scene import UNKNOWN_RISK
from minesweeper.screens.learn.review_board import ReviewBoard
from minesweeper.screens.odds import OddsBoard

if TYPE_CHECKING:
    from minesweeper.review import Review
    from minesweeper.screens.context import Context

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Player(ReviewBoard):
    """player_bar.py has its controls."""

    def __init__(self, context: Context, review: Review, choice: int) -> None:
        self.review = review
        self.shows_odds = False
        self.wanted: int | None = None  # A position to stop at. A drag may ask for many in a pass.
        super().__init__(context, review, choice)

    @property
    def is_playing(self) -> bool:
        """Whether the moves are being played back."""
        return self._playing

    def obey(self, command: bindings.Command) -> None:
        """Do what one of the window's keys or buttons asks."""
        position, length = self.review.position, self.review.timeline.length
        if command is bindings.REVEAL:
            self._go(0 if position == length else position, not self._playing)
        elif command in (bindings.SLOWER, bindings.FASTER):
            step = SPEEDS.index(self.speed) + (1 if command is bindings.FASTER else -1)
            self.speed = SPEEDS[max(0, min(step, len(SPEEDS) - 1))]
        elif command is bindings.ODDS:
            self.shows_odds = not self.shows_odds
            self._go(position, self._playing)
        elif command in (bindings.START, bindings.END):
            self.wanted = 0 if command is bindings.START else length
        elif command.action:
            self.handle(command.action, 0)

    def handle(self, action: int, payload: int) -> None:
        """A proof takes the place of the odds, as both tick cells."""
        if action == HINT:
            self.shows_odds = False
        super().handle(action, payload)

    def tick(self, ms: int) -> None:
        wanted, self.wanted = self.wanted, None
        if wanted is not None and (self._playing or wanted != self.review.position):
            self._go(wanted)
        super().tick(ms)

    def rest(self) -> None:
        """With nothing else to do it goes on weighing the moves, for the bar's marks."""
        super().rest()
        if not (self.job or self._playing or self.review.is_done()):
            self.begin(self.review.working, False)

    def _going(self, position: int) -> Iterator[None]:
        yield from super()._going(position)
        is_the_end = position == self.review.timeline.length
        self.risks = None
        if self.shows_odds and not is_the_end:
            odds = OddsBoard(self.context, Run(self.game, self.level))
            assert odds.job
            odds.job.finish()
            self.risks, self.note, self._unexplained = odds.risks, self._caption(), False
            self.usual_risk, self.keys = odds.usual_risk, ""  # The bar has the buttons.
            if self.usual_risk != UNKNOWN_RISK:
                self.note += " " + _("Others: {0}").format(f"{self.usual_risk}%")
        elif position and not is_the_end:
            self.note = ""  # The bar says which move it is, and hides no cell.

    def _stop(self) -> None:
        """The strip above the odds always has words."""
        note = self.note
        super()._stop()
        if self.risks is not None:
            self.note = note
