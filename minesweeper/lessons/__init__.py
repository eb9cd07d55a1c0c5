"""Lessons: what each teaches, and positions that need just that."""

from __future__ import annotations

from minesweeper.game import Game
from minesweeper.game.cells import MINE, REVEALED

# What a position needs first. The rest are the names of patterns.
ONE_NUMBER, KNOWN_MINES, MINE_COUNT, BEST_GUESS = "number", "known mines", "count", "guess"
OPEN, FLAG, CHORD = range(3)  # How the player is to act on it.


class Lesson:
    """Its `drawing` has a word for each row: o is an open cell, * a mine, and . a safe cell."""

    def __init__(
        self, title: str, text: str, task: str, needs: str, drawing: str, way: int = OPEN
    ) -> None:
        self.title = title
        self.text = text
        self.task = task  # {0} and {1} in these are the rig's names for REVEAL and FLAG.
        self.needs = needs
        self.drawing = drawing
        self.way = way


def game_of(drawing: str) -> Game:
    """A drawing as a game under way."""
    rows, cells = drawing.split(), drawing.replace(" ", "")
    game = Game(len(rows), len(rows[0]), cells.count("*"), 0)
    game.restore(bytes(MINE if cell == "*" else REVEALED if cell == "o" else 0 for cell in cells))
    return game
