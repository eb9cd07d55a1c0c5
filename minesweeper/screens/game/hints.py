"""The game's hint helper, which asks the coach on the player's behalf."""

from __future__ import annotations

from minesweeper.game.cells import FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.language import _
from minesweeper.scene import GHOST
from minesweeper.screens.board import Notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.logic import Steps
    from minesweeper.scene import Screen
    from minesweeper.screens.board import Pages, RunBoard


class HintHelper(Notes):
    """The hints of a game, and the verdict on its loss."""

    def __init__(self, board: RunBoard) -> None:
        super().__init__(board)
        # Whether the player has had a hint, or has just been told that one rules out a best time.
        self.has_warned = False
        self.names_mines = True  # Asking twice turns this off, until the next flag.
        # A hint worked out before it is asked for, keyed by the cursor's cell.
        self.early: dict[int, Pages] = {}
        # The remaining steps of working out the early hint.
        self.ahead: Iterator[None] | None = None

    def ask(self) -> None:
        """Show the next page, or a new hint. A ranked game's first request gets only a warning."""
        board = self._board
        if board.game.laid and not (board.run.unranked or self.has_warned):
            self.has_warned = True
            board.note = _("Ask again for a hint. A win with hints adds to no best time or streak.")
        elif self.asks_why():
            self._explain(board.cursor)
        elif not self.turn_page():
            cell, told, ahead = board.cursor, self.told, self.ahead
            self.clear()
            board.think(lambda: self._hinting(cell, told, ahead))

    def think_ahead(self, screen: Screen) -> None:
        """A hint is likely to be asked for, so let `screen` spend its idle time on one."""
        board = self._board

        def steps() -> Iterator[None]:
            ahead = self.ahead = self._working_out(board.cursor, [])
            return ahead

        is_fresh = not (board.marks or self.told or self.pages or board.cursor in self.early)
        if is_fresh and (board.run.unranked or self.has_warned):
            screen.begin(steps, False, lambda: None)

    def refuses_mine(self) -> bool:
        """If REVEAL or a chord could open a marked mine, explain that mine and return True."""
        board, cells = self._board, self._board.cells
        for step in board.game.grid.steps(board.cursor) if cells[board.cursor] & REVEALED else (0,):
            cell = board.cursor + step
            if board.marks.get(cell) == GHOST and not (step and cells[cell] & FLAGGED):
                board.point(cell)
                self._explain(cell)
                return True
        return False

    def clear(self) -> None:
        """Clear the advice, but keep its mine marked and shut until a flag or the next hint."""
        board, is_mine = self._board, self._board.marks.get(self._subject) == GHOST
        super().clear()
        self.ahead = None
        # The warning goes with its note, or one slip later in the game would cost the best time.
        self.has_warned = self.has_warned and bool(board.run.unranked)
        if is_mine and not board.cells[self._subject] & FLAGGED:
            board.marks = {self._subject: GHOST}

    def can_flag(self) -> bool:
        """Some rigs have only as many flags as mines."""
        return self._board.game.mines_left > 0 or not self._board.context.traits.cap_flags

    def judging_loss(self) -> Steps[None]:
        """Explain the fatal move."""
        from minesweeper.coach import judging

        game, hit = self._board.game, MINE | MISTAKE
        fatal = next(cell for cell in game.changed if game.cells[cell] & hit == hit)
        position = game.position()
        verdict = yield from judging(position, fatal)
        from minesweeper.coach.words import on_opening

        self.show(on_opening(position, verdict))

    def _explain(self, cell: int) -> None:
        self._subject = cell
        self.clear()
        self._board.think(lambda: self._explaining(cell))

    def _explaining(self, cell: int) -> Steps[None]:
        from minesweeper.coach import judging

        position = self._board.game.position()
        hint = (yield from judging(position, cell)).hint
        from minesweeper.coach.words import on_hint

        buttons = self._board.context.traits.buttons if self.can_flag() else ()
        told = [cell] if hint.kind == "mine" else []
        self._give(self._pages_of(on_hint(position, hint, told, buttons)))
        self.told = [cell]

    def _hinting(self, cell: int, told: list[int], ahead: Iterator[None] | None) -> Steps[None]:
        self.names_mines = self.names_mines and not told
        yield from ahead or ()
        if told or cell not in self.early:
            yield from self._working_out(cell, told)
        self._give(self.early.pop(cell))
        self.told = [] if self._board.cursor in told else told + [self._board.cursor]

    def _working_out(self, cell: int, told: list[int]) -> Steps[None]:
        from minesweeper.coach import hinting

        position, names_mines = self._board.game.position(), self.names_mines and self.can_flag()
        hint = yield from hinting(position, cell, names_mines, told)
        from minesweeper.coach.words import on_hint

        advice = on_hint(position, hint, told, self._board.context.traits.buttons)
        # In CircuitPython, even a finished generator keeps its variables, and so the coach's code.
        self.early, self.ahead = {cell: self._pages_of(advice)}, None

    def _give(self, pages: Pages) -> None:
        self._subject, self.pages = pages
        self.turn_page()
        self._board.run.take_hint()
        self._board.hint_unseen = self.has_warned = True
