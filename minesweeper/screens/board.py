"""A run's board, with a cursor and the coach's notes. Games, lessons and reviews all show one."""

from __future__ import annotations

from minesweeper import events
from minesweeper.actions import CHORD, DOWN, HOLD, LEFT, POINT, RIGHT, UP
from minesweeper.language import _
from minesweeper.scene import (
    COOL,
    DEAD,
    GHOST,
    KNOWN_SAFE,
    NORMAL,
    PRESSED,
    TOO_LITTLE_MEMORY,
    Board,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.coach import Advice
    from minesweeper.play.run import Run
    from minesweeper.scene import Task
    from minesweeper.screens.context import Context

    # The cell that the advice is about, and each page's note, marks, `uses_count` and keys.
    Pages = tuple[int, list[tuple[str, dict[int, int], bool, str]]]

# Maps a direction on the display to the same direction on a board that is shown turned.
_TURNED = {UP: LEFT, RIGHT: UP, DOWN: RIGHT, LEFT: DOWN}


class RunBoard(Board):
    """Moves the cursor, and keeps the counters and the face in step with the game."""

    def __init__(self, context: Context, run: Run) -> None:
        game = run.game
        super().__init__(game.rows, game.cols, game.cells)
        self.context = context
        self.run = run
        self.game = game
        self.cursor = run.cursor
        self.hint_unseen = False  # Whether to send the HINT event once the hint is drawn.
        self._read_game()

    def handle(self, action: int, payload: int) -> None:
        """Move the cursor, or sink the cells under a mouse."""
        if action == POINT:
            self.point(min(payload, len(self.cells) - 1))
        elif action == HOLD:
            steps = self.game.grid.steps(self.cursor) if payload == CHORD else ()
            self.changed.extend(self.sunken)
            self.sunken = [self.cursor + step for step in (0,) + steps] if payload else ()
            self.changed.extend(self.sunken)
            self.face = PRESSED if payload else NORMAL
        elif action <= RIGHT:
            turns = self.context.traits.turns
            self._step(_TURNED[action] if turns and turns(self.rows, self.cols) else action)

    def rest(self) -> None:
        if self.hint_unseen:
            self.hint_unseen = False
            self.context.news.append(events.HINT)

    def point(self, cell: int) -> None:
        """Put the cursor on a cell."""
        self.cursor = self.run.cursor = cell

    def mark(self, marks: dict[int, int]) -> None:
        """Show these marks in the place of any others."""
        self.changed.extend(self.marks)
        self.changed.extend(marks)
        self.marks = marks

    def say(self, text: str) -> None:
        """Show a note."""
        self.note = text

    def think(self, task: Task, blocking: bool = False) -> None:
        """Start a job that the player can do without."""
        self.begin(task, blocking, lambda: self.say(_(TOO_LITTLE_MEMORY)))

    def _step(self, direction: int) -> None:
        across = direction in (LEFT, RIGHT)
        length, stride = (self.cols, 1) if across else (self.rows, self.cols)
        place = self.cursor // stride % length
        target = place + (1 if direction in (RIGHT, DOWN) else -1)
        if inside := 0 <= target < length:
            self.context.controls.hold_is_useful = True
        if inside or self.context.options.is_on("WRAP"):
            self.point(self.cursor + (target % length - place) * stride)

    def _read_game(self) -> None:
        game = self.game
        safe = len(self.cells) - game.mines
        self.state = game.state
        self.mines_left = game.mines_left
        self.progress = (safe - game.safe_left) * 64 // safe
        self.face = COOL if self.state == "won" else DEAD if self.state == "lost" else NORMAL
        self.hold_for_hint = self.state == "playing"


class Notes:
    """The pages of the advice that a board is showing."""

    def __init__(self, board: RunBoard) -> None:
        self.pages: list[tuple[str, dict[int, int], bool, str]] = []  # Those not yet shown.
        self.told: list[int] = []  # The cells that hints have named since the last move.
        self._board = board
        self._subject = -1  # The cell that the advice is about.

    def show(self, advice: Advice) -> None:
        """Show the advice's first page."""
        self._subject, self.pages = self._pages_of(advice)
        self.turn_page()

    def turn_page(self) -> bool:
        """Show the next page. Returns False if there is none."""
        if not self.pages:
            return False
        board = self._board
        text, marks, board.counting, board.keys = self.pages.pop(0)
        board.point(self._subject)
        board.mark(marks)
        board.say(text)
        return True

    def asks_why(self) -> bool:
        """Whether the cursor is on a proved cell that the advice relies on."""
        cursor = self._board.cursor
        return self._board.marks.get(cursor) in (GHOST, KNOWN_SAFE) and cursor != self._subject

    def clear(self) -> None:
        """Take the advice down, and stop working on any."""
        board = self._board
        board.job, board.note, board.hint_unseen, board.counting = None, "", False, False
        board.keys = ""
        self.pages.clear()
        if self.told:
            self.told = []
        if board.marks:
            board.mark({})

    def _pages_of(self, advice: Advice) -> Pages:
        """Copy the advice to plain data, as keeping it would keep the coach's code loaded."""
        board, traits = self._board, self._board.context.traits
        way = traits.hint_shortcut
        if not (way or traits.points):
            way = _("pause with {0}").format(traits.buttons[2])
        subject = board.cursor if advice.cell is None else advice.cell
        return subject, advice.pages(way, traits.buttons[0], board.game.over)
