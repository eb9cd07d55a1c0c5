"""A lesson's task on one position: which moves it allows, and what is left to do."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.lessons import CHORD, FLAG, NO_FLAGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.lessons import Lesson
    from minesweeper.play.run import Move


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
        """No wrong flag is ever allowed, so a chord that has its flags is safe."""
        way, byte = self.lesson.way, self.game.cells[cell]
        if move == "flag" and way != FLAG:
            return way != NO_FLAGS and cell in self.mines and not byte & FLAGGED
        if move == "chord":
            owed = (byte & COUNT) - len(self.cells_round(cell, FLAGGED))
            return way not in (NO_FLAGS, FLAG) and not owed and bool(self.cells_round(cell, 0))
        return cell in self.targets and way != CHORD and (move == "flag") == (way == FLAG)

    def cells_round(self, cell: int, state: int) -> list[int]:
        """A cell's neighbours that are REVEALED, or FLAGGED, or with 0, neither."""
        near = [cell + step for step in self.game.grid.steps(cell)]
        return [index for index in near if self.game.cells[index] & (REVEALED | FLAGGED) == state]
