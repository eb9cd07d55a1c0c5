"""A run's board with a cursor, and the coach at the player's side."""

from __future__ import annotations

from minesweeper import events
from minesweeper.actions import CHORD, DOWN, HOLD, LEFT, POINT, RIGHT, UP
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.scene import COOL, DEAD, GHOST, KNOWN_SAFE, NORMAL, PRESSED, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from minesweeper.coach.advice import Advice
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context

_TURNED = {UP: LEFT, RIGHT: UP, DOWN: RIGHT, LEFT: DOWN}  # From the screen's ways to the board's.


class CoachedBoard(Board):
    """What a game and a lesson share."""

    def __init__(self, context: Context, run: Run) -> None:
        game = run.game
        super().__init__(game.rows, game.cols, game.cells)
        self.run = run
        self.game = game
        self.cursor = run.cursor
        self._context = context
        self._told: list[int] = []  # The cells that hints have named since the last move.
        self._steps: list[tuple[str, dict[int, int], bool]] = []  # The advice's steps yet to come.
        self._subject = -1  # The cell that it is about.
        self._hint_unseen = False
        self._names_mines = True  # Whether hints name mines. Asking twice turns that off.
        self._early: dict[int, Advice] = {}  # A hint that is yet to be asked for, by its cursor.
        self._ahead: Iterable[None] = ()  # The steps that are left of working one out.
        self._read_game()

    def handle(self, action: int, payload: int) -> None:
        """Move the cursor, or sink the cells under a mouse."""
        if action == POINT:
            self._point(min(payload, len(self.cells) - 1))
        elif action == HOLD:
            steps = self.game.grid.steps(self.cursor) if payload == CHORD else ()
            self.changed.extend(self.sunken)
            self.sunken = [self.cursor + step for step in (0,) + steps] if payload else ()
            self.changed.extend(self.sunken)
            self.face = PRESSED if payload else NORMAL
        elif action <= RIGHT:
            turns = self._context.traits.turns
            self._step(_TURNED[action] if turns and turns(self.rows, self.cols) else action)

    def rest(self) -> None:
        if self._hint_unseen:
            self._hint_unseen = False
            self._context.news.append(events.HINT)

    def _point(self, cell: int) -> None:
        self.cursor = self.run.cursor = cell

    def _step(self, direction: int) -> None:
        across = direction in (LEFT, RIGHT)
        length, stride = (self.cols, 1) if across else (self.rows, self.cols)
        place = self.cursor // stride % length
        target = place + (1 if direction in (RIGHT, DOWN) else -1)
        if inside := 0 <= target < length:
            self._context.controls.hold_is_useful = True
        if inside or self._context.options.is_on("WRAP"):
            self._point(self.cursor + (target % length - place) * stride)

    def _ask_for_hint(self) -> None:
        """On a cell that the advice leans on, that asks why. Elsewhere, its steps come first."""
        why = self.marks.get(self.cursor) in (GHOST, KNOWN_SAFE) and self.cursor != self._subject
        if why or not self._turn_page():
            self._ask(why)

    def _turn_page(self) -> bool:
        """Show the advice's next step. False if it has none."""
        if not self._steps:
            return False
        self._point(self._subject)
        self.changed.extend(self.marks)
        text, self.marks, self.counting = self._steps.pop(0)
        self.changed.extend(self.marks)
        self._say(text)
        return True

    def _refuse_mine(self) -> bool:
        """True if REVEAL, or a chord, could open a marked mine. It is then explained instead."""
        is_open = self.cells[self.cursor] & REVEALED
        for step in self.game.grid.steps(self.cursor) if is_open else (0,):
            cell = self.cursor + step
            if self.marks.get(cell) == GHOST and not (step and self.cells[cell] & FLAGGED):
                self._point(cell)
                self._ask(True)
                return True
        return False

    def _ask(self, why: bool) -> None:
        """The cursor stays free meanwhile."""
        cell, told, ahead = self.cursor, self._told, self._ahead
        if why:
            self._subject = cell
        self._clear_advice()
        self._ahead = ahead
        self.begin(lambda: self._hinting(cell, why, told), False, self._do_without_advice)

    def _hinting(self, cell: int, why: bool, told: list[int]) -> Iterator[None]:
        if why:
            from minesweeper.coach.judging import explaining

            buttons = self._context.traits.buttons if self._can_flag() else ()
            self._show((yield from explaining(self.game, cell, buttons)))
            self._told = [cell]
        else:
            self._names_mines = self._names_mines and not told
            yield from self._ahead
            self._ahead = ()
            if told or cell not in self._early:
                yield from self._thinking_ahead(cell, told)
            self._show(self._early.pop(cell))
            self._told = [] if self.cursor in told else told + [self.cursor]
        self.run.take_hint()
        self._hint_unseen = True

    def _thinking_ahead(self, cell: int, told: Sequence[int]) -> Iterator[None]:
        """Work a hint out, but do not show it yet."""
        from minesweeper.coach import thinking

        hint = yield from thinking(self.game, cell, self._names_mines and self._can_flag(), told)
        from minesweeper.coach.telling import on_hint

        self._early = {cell: on_hint(self.game, hint, told, self._context.traits.buttons)}

    def _can_flag(self) -> bool:
        return self.mines_left > 0 or not self._context.traits.cap_flags

    def _show(self, advice: Advice) -> None:
        traits = self._context.traits
        way = traits.hint_shortcut or ("" if traits.points else "pause with " + traits.buttons[2])
        self._steps = advice.lines(way, traits.buttons[0], self.game.over)
        self._subject = self.cursor if advice.cell is None else advice.cell
        self._turn_page()

    def _do_without_advice(self) -> None:
        self._say("Too little memory to work it out")

    def _say(self, text: str) -> None:
        self.note = text

    def _clear_advice(self) -> None:
        self.job, self.note, self._hint_unseen, self.counting = None, "", False, False
        self._steps.clear()
        self._ahead = ()
        if self._told:
            self._told = []
        if self.marks:
            self.changed.extend(self.marks)
            self.marks = {}

    def _read_game(self) -> None:
        game = self.game
        self._early.clear()
        safe = len(self.cells) - game.mines
        self.state = game.state
        self.mines_left = game.mines_left
        self.progress = (safe - game.safe_left) * 64 // safe
        self.face = COOL if self.state == "won" else DEAD if self.state == "lost" else NORMAL
        self.hold_for_hint = self.state == "playing"
