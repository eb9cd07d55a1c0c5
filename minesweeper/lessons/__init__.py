"""What a lesson is: its drawing, and the task that it sets on that position."""

from __future__ import annotations

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Move

# The kinds of proof that a lesson may need first. Any other kind is the name of a pattern.
ONE_NUMBER, KNOWN_MINES, MINE_COUNT, BEST_GUESS = "number", "known mines", "count", "guess"
# How the player is asked to act on a lesson's targets. NO_FLAGS is OPEN with its mines marked.
OPEN, FLAG, CHORD, NO_FLAGS = range(4)


class Lesson:
    """A `drawing` has a word for each row: o is an open cell, * a mine, and . a safe cell."""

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


class Task:
    """`targets` are the cells to open or to flag, and `mines` those that the lesson proves."""

    def __init__(
        self, lesson: Lesson, drawing: str, game: Game, targets: list[int], mines: list[int]
    ) -> None:
        self.lesson = lesson
        self.drawing = drawing
        self.game = game
        self.targets = targets
        self.mines = mines

    def left(self) -> list[int]:
        """The targets that the player has yet to act on."""
        return [cell for cell in self.targets if not self.game.cells[cell] & (REVEALED | FLAGGED)]

    def allows(self, move: Move, cell: int) -> bool:
        """Whether a move does no harm. No wrong flag is planted, so a chord is always safe."""
        byte = self.game.cells[cell]
        if move == "chord":
            owed = (byte & COUNT) - len(self.cells_round(cell, FLAGGED))
            return not owed and bool(self.cells_round(cell, 0))
        return (move == "flag") == bool(byte & MINE)

    def cells_round(self, cell: int, state: int) -> list[int]:
        """A cell's neighbours that are REVEALED, or FLAGGED, or with 0, neither."""
        near = [cell + step for step in self.game.grid.steps(cell)]
        return [index for index in near if self.game.cells[index] & (REVEALED | FLAGGED) == state]
