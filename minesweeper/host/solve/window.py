"""`minesweeper solve --window`: the position under the game's own overlay of odds."""

from __future__ import annotations

import os
from argparse import Namespace
from typing import TYPE_CHECKING

from minesweeper.host.desktop.play import play_here, read_choices
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.position import Position
from minesweeper.levels import CUSTOM
from minesweeper.play.run import GIVEN, Run
from minesweeper.scene import Screen
from minesweeper.screens.odds import OddsBoard

if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class _Exit(Screen):
    """Lies under the overlay, so that to leave that is to leave the program."""

    def returned(self, answer: int) -> None:
        raise SystemExit(0)


def show(arguments: Namespace, position: Position, found: Analysis, cursor: int | None) -> None:
    """Until the player leaves. Past the work limit, only the certain cells have a figure."""
    assert position.mines is not None
    run = Run(position.game(position.mines), CUSTOM, GIVEN)
    if cursor is not None:
        run.cursor = cursor
    known = found.odds or dict.fromkeys(found.safe, 0.0) | dict.fromkeys(found.mines, 1.0)
    odds = [known.get(cell) for cell in range(position.grid.size)]

    def open_odds(context: Context) -> None:
        context.navigator.go(_Exit)
        context.navigator.open(lambda: OddsBoard(context, run, odds))

    if not os.isatty(0):  # A pipe would be taken for one of keys, which are played in the terminal.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    play_here(arguments, read_choices(arguments), open_odds)
