"""`minesweeper solve --window`: the position under the game's own overlay of odds."""

from __future__ import annotations

import os
import re
from argparse import Namespace
from typing import TYPE_CHECKING

from minesweeper.actions import BACK, POINT, RIGHT
from minesweeper.host.desktop.play import play_here, read_choices
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.position import Position, name_of
from minesweeper.levels import CUSTOM
from minesweeper.play.run import GIVEN, Run
from minesweeper.screens.odds import OddsBoard

if TYPE_CHECKING:
    from minesweeper.screens.context import Context


_TILE_SIZE = 20  # The least on which the overlay writes its figures.
_SMALL_SIDE = 9  # Up to this, a board gets larger tiles unasked.


class _PositionBoard(OddsBoard):
    """There is no game to go back to, so a right click does nothing, and Escape leaves."""

    def handle(self, action: int, payload: int) -> None:
        if action == BACK:
            raise SystemExit(0)
        if action == POINT or action <= RIGHT:
            super().handle(action, payload)

    def tick(self, ms: int) -> None:
        """It has no clock."""

    def _caption(self) -> None:
        """It names the cell as the printed proof does."""
        super()._caption()
        note = self.note.replace("Here", name_of(self.cursor, self.cols))
        self.note = re.sub(r"\S+: back", " Esc: close", note)


def show(arguments: Namespace, position: Position, found: Analysis, cursor: int | None) -> None:
    """Until the player leaves. Past the work limit, only the certain cells have a figure."""
    assert position.mines is not None
    run = Run(position.game(position.mines), CUSTOM, GIVEN)
    if cursor is not None:
        run.cursor = cursor
    known = found.odds or dict.fromkeys(found.safe, 0.0) | dict.fromkeys(found.mines, 1.0)
    odds = [known.get(cell) for cell in range(position.grid.size)]

    def open_odds(context: Context) -> None:
        context.navigator.go(lambda: _PositionBoard(context, run, odds))

    if not os.isatty(0):  # A pipe would be taken for one of keys, which are played in the terminal.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    choices = read_choices(arguments)
    if not arguments.rig and max(run.game.rows, run.game.cols) > _SMALL_SIDE:
        choices.values.setdefault("TILE_SIZE", _TILE_SIZE)
    play_here(arguments, choices, open_odds)
