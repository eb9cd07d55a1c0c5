"""Lessons: what each teaches, and positions that need just that."""

from __future__ import annotations

from minesweeper.game import Game
from minesweeper.game.cells import FLAGGED, MINE, REVEALED

# What a position needs first. The rest are the names of patterns.
ONE_NUMBER, KNOWN_MINES, MINE_COUNT, BEST_GUESS = "number", "known mines", "count", "guess"
OPEN, FLAG, CHORD, NO_FLAGS = range(4)  # How the player is to act on it. The last is OPEN too.


class Lesson:
    """Its `drawing` has a word for each row: o is an open cell, * a mine, and . a safe cell."""

    def __init__(self, title: str, task: str, needs: str, drawing: str, way: int = OPEN) -> None:
        self.title = title
        self.task = task
        self.needs = needs
        self.drawing = drawing
        self.way = way


def game_of(drawing: str) -> Game:
    """A drawing as a game under way. pictures.py explains the other letters."""
    rows = drawing.split()
    cells = bytes(
        MINE * (cell in "*M%F") | FLAGGED * (cell == "F") | REVEALED * (cell in "oB@")
        for cell in "".join(rows)
    )
    game = Game(len(rows), len(rows[0]), sum(cell >= MINE for cell in cells), 0)
    game.restore(cells)
    return game


def fill_in(text: str, buttons: tuple[str, str, str]) -> str:
    """Put in how this rig opens a cell, {0}; flags one, {1}; and moves its cursor, {2}."""
    if buttons[2] == "Face":  # A finger or a mouse, whose buttons are named for what one does.
        return text.format(buttons[0].lower(), buttons[1].lower(), "it goes where you point.")
    return text.format(
        f"press {buttons[0]} on", f"press {buttons[1]} on", "move it up, down, left or right."
    )
