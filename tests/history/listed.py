"""Reads `minesweeper games`, and plays as on a computer with a clock that the test owns."""

import csv
import io
import shutil
from contextlib import redirect_stdout

from command import run
from desk import Desk
from released import SAMPLES

from minesweeper.game import Game
from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host import places
from minesweeper.host.cli import main
from minesweeper.host.games.saved_logs import Logs
from minesweeper.host.history.keeper import Keeper

RESTART = "rww s "  # From a game under way.
WALLED = ("*...*", ".....", "*...*")  # Only its middle column is blank.


def games(*options):
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["games", "--csv", *options]) == 0
    return list(csv.DictReader(io.StringIO(printed.getvalue())))


def ids(*options):
    return [game["id"] for game in games(*options)]


def keys_to(result, seed=7, no_guess=True):
    """What wins or loses the Beginner board of that seed."""
    game, keys, (row, col) = Game(9, 9, 10, seed=seed, no_guess=no_guess), " ", (4, 4)
    game.reveal(row, col)
    for to in (divmod(cell, 9) for cell in range(81)):
        if not game.over and game.cell(*to) & (MINE | REVEALED) == MINE * (result == "lost"):
            keys += "w" * (row - to[0]) + "s" * (to[0] - row)
            keys += "a" * (col - to[1]) + "d" * (to[1] - col) + " "
            game.reveal(*to)
            row, col = to
    return keys


def play(result, seed=7, no_guess=True):
    """One game of Beginner, in a program of its own."""
    keys = " " + RESTART if result == "abandoned" else keys_to(result, seed, no_guess)
    settings = {"MINESWEEPER_SEED": str(seed), "MINESWEEPER_NO_GUESS": str(int(no_guess))}
    assert run("--board", "beginner", keys=keys, **settings).returncode == 0


def unpack_the_released_folder():
    """8b99de1 won a game, gave three up, lost a classic one, saved two and was killed in one."""
    shutil.copytree(SAMPLES / "folder-8b99de1", places.records_file().parent)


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
