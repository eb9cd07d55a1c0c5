"""`minesweeper solve --window`: the position under the game's own overlay of odds."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING

from minesweeper.actions import BACK, POINT, RIGHT
from minesweeper.coach import percent
from minesweeper.host.desktop.play import play
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.position import Position
from minesweeper.language import N_, _
from minesweeper.levels import CUSTOM
from minesweeper.play.run import GIVEN, Run
from minesweeper.screens.odds import OddsBoard

if TYPE_CHECKING:
    from minesweeper.screens.context import Context

_CERTAIN = {0.0: N_("safe"), 1.0: N_("a mine")}


class _PositionBoard(OddsBoard):
    """There is no game to go back to, so a right click does nothing, and Escape leaves."""

    def __init__(self, context: Context, position: Position, found: Analysis, cursor: int) -> None:
        self._given = position
        self._odds = found.odds or dict.fromkeys(found.safe, 0.0) | dict.fromkeys(found.mines, 1.0)
        run = Run(position.game(position.mines or 0), CUSTOM, GIVEN)
        run.cursor = cursor
        super().__init__(context, run, [self._odds.get(cell) for cell in range(position.grid.size)])

    def handle(self, action: int, payload: int) -> None:
        if action == BACK:
            raise SystemExit(0)
        if action == POINT or action <= RIGHT:
            super().handle(action, payload)

    def tick(self, ms: int) -> None:
        """It has no clock."""

    def _caption(self) -> None:
        """It names the cell as the printed proof does."""
        self.note = f"{self._given.name(self.cursor)}: {self._verdict()}"
        self.keys = _("Esc: close")

    def _verdict(self) -> str:
        if self.cells[self.cursor]:
            return _("open")
        if (risk := self._odds.get(self.cursor)) is not None:
            return _(_CERTAIN[risk]) if risk in _CERTAIN else _("{0} risk").format(percent(risk))
        return _("needs --mines N") if self._given.mines is None else _("too hard to count")


def show(arguments: Namespace, position: Position, found: Analysis, cursor: int | None) -> None:
    """Until the player leaves. With no odds, only the certain cells are marked."""

    def open_odds(context: Context) -> None:
        context.navigator.go(lambda: _PositionBoard(context, position, found, cursor or 0))

    play(arguments, open_odds, needs_window=True)
