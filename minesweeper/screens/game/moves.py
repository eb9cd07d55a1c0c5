"""The moves of a game: flags, reveals and chords, and the phases that they lead through."""

from __future__ import annotations

from micropython import const

from minesweeper import events
from minesweeper.actions import FLAG, REVEAL
from minesweeper.game import TooDenseError
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.scene import GHOST, NORMAL, PRESSED, Screen
from minesweeper.screens.coached import CoachedBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.play.run import Move, Run
    from minesweeper.screens.context import Context

_FLOOD_SLICE_MS = const(4)  # A flood is drawn as it goes.

# The phases of a board, in their usual order.
NEW = 0  # Untouched, and the dealer's code is yet to be loaded.
READY = 1  # Waiting for the first reveal.
SEEKING = 2  # A tricky deal is under way, and can be cancelled.
PLAYING = 3  # The clock runs.
STOPPED = 4  # Under way, but the clock waits until the board can be seen.
OVER = 5  # Won or lost, and its last frame is being drawn.
COUNTED = 6  # Its result is in the records.
_PHASE_OF = {"ready": READY, "playing": STOPPED, "won": OVER, "lost": OVER}


class MovingBoard(CoachedBoard):
    """Makes the run's moves at the cursor, and shows what comes of them."""

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context, run)
        self._phase = _PHASE_OF[self.state] if run.game.laid else NEW
        self._warned_of_hints = False
        self._visited: list[int] = []  # The cells that jumps have reached since the last move.

    def _ask_for_hint(self) -> None:
        """A ranked game's first request only gets a warning."""
        if self.game.laid and not (self.run.unranked or self._warned_of_hints):
            self._warned_of_hints = True
            self.note = "Ask again for a hint. A win with hints adds to no best time or streak."
        else:
            super()._ask_for_hint()

    def _think_ahead(self, screen: Screen) -> None:
        """A hint is likely to be asked for, so let `screen` spend its idle time on it."""

        def steps() -> Iterator[None]:
            ahead = self._ahead = self._thinking_ahead(self.cursor, ())
            return ahead

        is_fresh = not (self.marks or self._told or self._steps or self.cursor in self._early)
        if is_fresh and (self.run.unranked or self._warned_of_hints):
            screen.begin(steps, False, self._do_without_advice)

    def _clear_advice(self) -> None:
        """A hint's own mine stays marked, and so shut, until it is flagged or the next hint."""
        is_mine = self.marks.get(self._subject) == GHOST
        super()._clear_advice()
        if is_mine and not self.cells[self._subject] & FLAGGED:
            self.marks = {self._subject: GHOST}

    def _flag(self) -> None:
        """Flag, question and clear in turn; or on a number, flag what it forces."""
        cell, options = self.cursor, self._context.options
        self._clear_advice()
        if self.cells[cell] & REVEALED:
            self._press_number(FLAG)
        elif cell in self.doubts:
            self.run.doubts.remove(cell)
            self.changed.append(cell)
            if cell in self.marks:  # The hint said that one press flags it.
                self._toggle_flag(cell)
        else:
            if self.cells[cell] & FLAGGED and options.is_on("QUESTION_MARKS"):
                self.run.doubts.add(cell)
            self._toggle_flag(cell)

    def _toggle_flag(self, cell: int) -> None:
        if not (self._can_flag() or self.cells[cell] & FLAGGED):
            self.note = "No flags left"
            return
        self.marks.pop(cell, None)
        for cells in self.run.move("flag", cell):
            self.changed.extend(cells)
        if events.FLAG not in self._context.news:
            self._context.news.append(events.FLAG)
        self._names_mines = True
        self._read_game()

    def _press_number(self, button: int) -> None:
        """On one that has nothing left round it, either button can jump."""
        cells, number, options = self.cells, self.cursor, self._context.options
        near = [number + step for step in self.game.grid.steps(number)]
        covered = [cell for cell in near if not cells[cell] & REVEALED]
        bare = [cell for cell in covered if not cells[cell] & FLAGGED]
        if not bare and options.is_on("JUMP"):
            self._jump()
        elif button == REVEAL:
            self.begin(lambda: self._revealing("chord"), True)
        elif len(covered) == cells[number] & COUNT and options.is_on("FLAG_CHORD"):
            for cell in bare:
                self.run.doubts.discard(cell)
                self._toggle_flag(cell)

    def _jump(self) -> None:
        from minesweeper.game.unfinished import next_unfinished

        self._point(next_unfinished(self.game, self.cursor, self._visited))

    def _reveal(self) -> None:
        if self._refuse_mine() or self.cells[self.cursor] & FLAGGED:
            return
        self._clear_advice()
        if self.cells[self.cursor] & REVEALED:
            self._press_number(REVEAL)
        else:
            self.face = NORMAL if self.game.laid else PRESSED
            self.begin(lambda: self._revealing("reveal"), True)

    def _fetching_the_dealer(self) -> Iterator[None]:
        """While the player looks at the untouched board, so that the first reveal need not wait."""
        import minesweeper.game.dealing  # noqa: F401

        self._phase = READY
        yield

    def _revealing(self, kind: Move) -> Iterator[None]:
        game, navigator, opened = self.game, self._context.navigator, False
        dealing, move = not game.laid, self.run.move(kind, self.cursor)
        try:
            for cells in () if game.over else move:  # It may have ended before a retry.
                if cells:
                    self.changed.extend(cells)
                    opened, self.slice_ms = True, _FLOOD_SLICE_MS
                self.blocking = not game.tries
                if dealing:
                    self._phase = SEEKING if game.tries else READY
                yield
        except TooDenseError:
            navigator.open(self._too_dense)
        finally:
            self.slice_ms = Screen.slice_ms
            move.close()  # This undoes half a flood. CircuitPython would not close it.
        self._read_game()
        self._visited.clear()
        self._phase = PLAYING if self.state == "playing" else _PHASE_OF[self.state]
        if game.over:
            self.changed.extend(self.marks)
            self.marks = {}
            self._context.news.append(events.WON if game.state == "won" else events.LOST)
        elif opened:
            self._context.news.append(events.REVEAL)
        if dealing:
            self.note = ""
            navigator.lighten()

    def _stop_seeking(self) -> None:
        self.game.tries, self._phase = 0, READY
        self._clear_advice()
        self._read_game()

    def _too_dense(self) -> Screen:
        from minesweeper.screens.game.too_dense import TooDense

        return TooDense(self._context, self.game.logic)
