"""Reads `minesweeper games`, and plays as on a computer with a clock that the test owns."""

import csv
import io
from contextlib import redirect_stdout

from desk import Desk

from minesweeper.host.cli import main
from minesweeper.host.games.saved_logs import Logs
from minesweeper.host.history.keeper import Keeper

WALLED = ("*...*", ".....", "*...*")  # Only its middle column is blank.


def games(*options):
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["games", "--csv", *options]) == 0
    return list(csv.DictReader(io.StringIO(printed.getvalue())))


def ids(*options):
    return [game["id"] for game in games(*options)]


class Computer(Desk):
    def boot(self):
        super().boot()
        self.app.context.moves = Logs()
        self.app.views.append(Keeper(self.app.context.traits, lambda *_: None))
        return self

    def click(self, name, row, col, after=0):
        self.go(row, col)
        self.skip(after)
        self.press(name)

    def quit(self):
        with self.powered():
            self.app.close()
