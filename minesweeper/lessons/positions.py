"""Sets a drawing up as a game, and finds what it needs and which moves finish it."""

from __future__ import annotations

from minesweeper.game import hints
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.lessons import (
    BEST_GUESS,
    FLAG,
    KNOWN_MINES,
    MINE_COUNT,
    NO_FLAGS,
    ONE_NUMBER,
    game_of,
)
from minesweeper.lessons.task import Task

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.game.rounds import Effort
    from minesweeper.lessons import Lesson

_CLEAR_LEAD = 0.07  # Of the best guess over the next.


class Position(hints.Adviser):
    """Proves up to the first step that takes more than plain mines, and no further."""

    def __init__(self, lesson: Lesson, drawing: str) -> None:
        self.game = game_of(drawing)
        self.needs: set[str] = set()  # Every kind of proof that there is at that step.
        self.targets: list[int] = []  # The cells to open, or to flag.
        self._plain_mines: set[int] = set()
        self._lesson = lesson
        self._drawing = drawing
        super().__init__(self.game, 0)

    def set_up(self) -> Iterator[None]:
        """Find `needs` and `targets`, and flag the plain mines if the player knows how."""
        yield from self.think()
        if self.shortage:
            raise self.shortage
        if self._lesson.way == FLAG:
            self.targets = sorted(self._plain_mines)
            return
        self.targets += [cell for cell, what in enumerate(self.proved) if what == hints.IS_SAFE]
        for cell in () if self._lesson.way == NO_FLAGS else self._plain_mines:
            self.game.cells[cell] |= FLAGGED
            self.game.mines_left -= 1

    def task(self) -> Task:
        """All that a player needs of it, without the tables that proved it."""
        mines = [cell for cell, what in enumerate(self.proved) if what == hints.IS_MINE]
        return Task(self._lesson, self._drawing, self.game, self.targets, mines)

    def suits(self) -> bool:
        """Whether it needs just what the lesson teaches, and could come up in a game."""
        cells, steps = self.game.cells, self.game.grid.steps
        for index, cell in enumerate(cells):
            numbers = sum(cells[index + step] & REVEALED > 0 for step in steps(index))
            if cell == REVEALED and numbers < len(steps(index)):
                return False
            if self._lesson.needs == BEST_GUESS and numbers > 1:
                return False  # Only numbers that share no cell have risks that a player can count.
        return self.needs == {self._lesson.needs} and bool(self.targets)

    def _has_news(self) -> bool:
        return bool(self.needs)

    def _worth_going_on(self) -> bool:
        return not self.needs

    def _offer(self, kind: str, cell: int, clues: tuple[int, ...], effort: Effort) -> None:
        if self._rule == hints.TWO_NUMBERS:
            self.needs.add(self._kind_of_pair(clues))
        elif self._rule != hints.ONE_NUMBER:
            self.needs.add(MINE_COUNT if self._rule == hints.MINE_COUNT else "chain")
        elif not self.needs and kind == "mine":
            self._plain_mines.add(cell)
        elif not self.needs:
            self.needs.add(ONE_NUMBER)

    def _kind_of_pair(self, clues: tuple[int, ...]) -> str:
        from minesweeper.game.patterns import name_of

        knowledge = self.knowledge
        name = name_of(knowledge, clues, range(len(self.proved)))
        lessened = any(knowledge.owed[clue] != knowledge.visible[clue] & COUNT for clue in clues)
        return "wide pair" if not name else KNOWN_MINES if lessened else name

    def _offer_guess(self) -> Iterator[None]:
        """A lesson's best guess is clearly the best."""
        if self._odds and self._odds.risks and not self.needs:
            self.needs.add(BEST_GUESS)
            risks = sorted({risk for risk, _ in self._odds.risks})
            if len(risks) > 1 and risks[1] - risks[0] >= _CLEAR_LEAD:
                self.targets = [cell for cells in self._odds.safest() for cell in cells]
        yield
