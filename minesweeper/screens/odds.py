"""A position with every covered cell's chance of a mine laid over it."""

from __future__ import annotations

from minesweeper import events
from minesweeper.actions import BACK, FLAG, HINT, POINT, RESET, RIGHT
from minesweeper.game.risks import visible_cells, weighing
from minesweeper.scene import NORMAL
from minesweeper.screens import RESUME
from minesweeper.screens.coached import CoachedBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context


class OddsBoard(CoachedBoard):
    """Only for looking: it has its own copy of what the player sees, and makes no move.

    It reads nothing of `run.game` but its size, its count of mines, its open numbers and its
    flags, so the mines need not be known. Ready-made `odds` are as `Game.odds` gives them.
    """

    risks: bytearray

    def __init__(
        self, context: Context, run: Run, odds: Sequence[float | None] | None = None
    ) -> None:
        super().__init__(context, run)
        self.risks = bytearray(b"\xff" * len(self.cells))
        self.cells = visible_cells(self.game)
        self.state, self.face, self.hold_for_hint = "playing", NORMAL, False
        self._pointed = False
        for cell, risk in enumerate(odds or ()):
            if risk is not None:
                self._tell((cell,), risk)
        if not odds:
            self.begin(self._weighing, False)
        self._caption()

    def handle(self, action: int, payload: int) -> None:
        """A click or a tap on a cell only asks about it."""
        if action == POINT or action <= RIGHT:
            super().handle(action, payload)
            self._caption()
        elif action in (RESET, BACK, HINT) or (action == FLAG and not self._pointed):
            self._context.navigator.back(RESUME)
        self._pointed = action == POINT

    def _weighing(self) -> Iterator[None]:
        yield from weighing(self.game, self.cells, self._tell)
        if not self.game.over:
            self.run.take_hint()
            self._context.news.append(events.HINT)
        self._caption()

    def _tell(self, cells: Collection[int], risk: float) -> None:
        percent = min(99, max(1, int(risk * 100 + 0.5))) if 0 < risk < 1 else int(risk * 100)
        for cell in cells:
            self.risks[cell] = percent

    def _caption(self) -> None:
        risk = self.risks[self.cursor]
        self.note = f"Risk here: {risk}%" if risk <= 100 else "Odds"
