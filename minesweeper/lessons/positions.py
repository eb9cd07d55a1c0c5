"""Sets a lesson's drawing up as a game, finds the moves that finish it, and deals fresh ones."""

from __future__ import annotations

from minesweeper import logic
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.game.rng import Random
from minesweeper.lessons import (
    BEST_GUESS,
    FLAG,
    KNOWN_MINES,
    MINE_COUNT,
    NO_FLAGS,
    ONE_NUMBER,
    Task,
    game_of,
)
from minesweeper.logic.hints import Adviser
from minesweeper.logic.reasoner import IS_MINE, IS_SAFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from minesweeper.lessons import Lesson
    from minesweeper.logic.hints import Effort

_CLEAR_LEAD = 0.07  # The best guess's risk must be this much lower than the next best's.

_CHANGES = 3  # How many changes make a position fresh.
_MOST_TRIES = 40


class Exercise(Adviser):
    """Proves the plain mines, which one number shows, and then one step more."""

    def __init__(self, lesson: Lesson, drawing: str) -> None:
        self.game = game_of(drawing)
        self.needs: set[str] = set()  # Every kind of proof that there is at that step.
        self.targets: list[int] = []  # The cells to open, or to flag.
        self._plain_mines: set[int] = set()
        self._lesson = lesson
        self._drawing = drawing
        super().__init__(self.game.position(), 0)

    def set_up(self) -> Iterator[None]:
        """Find `needs` and `targets`, and flag the plain mines if the player knows how."""
        yield from self.survey()
        yield from self.reasoning()
        if self.risks and not self.needs:
            self._find_best_guess()
        if self._lesson.way == FLAG:
            self.targets = sorted(self._plain_mines)
            return
        self.targets += [cell for cell, what in enumerate(self.state) if what & IS_SAFE]
        for cell in () if self._lesson.way == NO_FLAGS else self._plain_mines:
            self.game.cells[cell] |= FLAGGED
            self.game.mines_left -= 1

    def task(self) -> Task:
        """The player's task, without the tables that proved it."""
        mines = [cell for cell, what in enumerate(self.state) if what & IS_MINE]
        return Task(self._lesson, self._drawing, self.game, self.targets, mines)

    def suits(self) -> bool:
        """Whether the position needs just what the lesson teaches, and could come up in a game."""
        cells, steps = self.game.cells, self.game.grid.steps
        for index, cell in enumerate(cells):
            numbers = sum(cells[index + step] & REVEALED > 0 for step in steps(index))
            if cell == REVEALED and numbers < len(steps(index)):
                return False
            if self._lesson.needs == BEST_GUESS and numbers > 1:
                return False  # Only numbers that share no cell have risks that a player can count.
        return self.needs == {self._lesson.needs} and bool(self.targets)

    def reach(self) -> int:
        return 0 if self.needs else logic.MINE_COUNT

    def offer(self, kind: str, cell: int, clues: Sequence[int], effort: Effort) -> None:
        if self.rule == logic.TWO_NUMBERS:
            self.needs.add(self._kind_of_pair(clues))
        elif self.rule != logic.ONE_NUMBER:
            self.needs.add(MINE_COUNT if self.rule == logic.MINE_COUNT else "chain")
        elif not self.needs and kind == "mine":
            self._plain_mines.add(cell)
        elif not self.needs:
            self.needs.add(ONE_NUMBER)

    def _kind_of_pair(self, clues: Sequence[int]) -> str:
        from minesweeper.logic.patterns import name_of

        name = name_of(self, clues, range(len(self.state)))
        lessened = any(self.owed[clue] != self.position.cells[clue] for clue in clues)
        return "wide pair" if not name else KNOWN_MINES if lessened else name

    def _find_best_guess(self) -> None:
        """A lesson's best guess must be clearly the best."""
        self.needs.add(BEST_GUESS)
        risks = sorted({risk for risk, _ in self.risks})
        if len(risks) > 1 and risks[1] - risks[0] >= _CLEAR_LEAD:
            self.targets = [cell for cells in self.safest() for cell in cells]


def drift(lesson: Lesson, drawing: str, seed: int) -> Generator[None, None, str]:
    """Another drawing that suits the lesson as this one does, in steps."""
    rng, seen_before = Random(seed), _as_seen(drawing)
    rows, way = drawing.split(), rng.below(3)
    rows = [row if way == 0 else "".join(reversed(row)) for row in rows]
    drawing = " ".join(rows if way == 1 else reversed(rows))
    changes = 0
    for _ in range(_MOST_TRIES):
        changed = _changed(drawing, rng)
        position = Exercise(lesson, changed)
        yield from position.set_up()
        if position.suits():
            drawing, changes = changed, changes + 1
            if changes >= _CHANGES and _as_seen(drawing) != seen_before:
                break
    return drawing


def _as_seen(drawing: str) -> bytes:
    return bytes(cell if cell & REVEALED else 0 for cell in game_of(drawing).cells)


def _changed(drawing: str, rng: Random) -> str:
    """Slide the drawing sideways, or change a cell or two at the edge of the open cells."""
    rows, cells = drawing.split(), list(drawing)
    if not rng.below(6):
        cut = 1 - 2 * rng.below(2)
        return " ".join(row[cut:] + row[:cut] for row in rows)
    stride = len(rows[0]) + 1
    edge = [
        place
        for place, cell in enumerate(cells)
        if cell != " "
        and any(
            0 <= place + step < len(cells) and cells[place + step] in (".*" if cell == "o" else "o")
            for step in (-stride, -1, 1, stride)
        )
    ]
    for _ in range(1 + rng.below(2)):
        place = edge[rng.below(len(edge))]
        cells[place] = "o.*".replace(cells[place], "")[rng.below(2)]
    return "".join(cells)
