"""The window's game: it restarts at once, as the game that was left can be taken back."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from minesweeper.actions import CHORD, FLAG, HINT, JUMP, POINT, REVEAL, RIGHT
from minesweeper.host.desktop import bindings
from minesweeper.language import _
from minesweeper.play.run import Run
from minesweeper.screens.game.afterwards import Afterwards
from minesweeper.screens.game.play import Play
from minesweeper.screens.game.results import why_no_best
from minesweeper.screens.learn.looking_back import LookingBack
from minesweeper.screens.odds import OddsBoard

if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_REMARK_MS = 3000


class Table:
    """What lasts from one game to the next.

    A game that is left is a saved game until it is settled. So a kill leaves it under Continue,
    and it is counted by the one write that removes it.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        self.board: WindowPlay | None = None  # The latest, until the menu opens.
        self.left: tuple[int, bytes] | None = None  # That game's slot, and its save.
        self._given_up: list[tuple[int, bytes]] = []  # A restart does not wait to count these.
        self.shows_cursor = self.skips_guard = False
        self.remark = ""  # For the status bar, until the next move.

    def board_of(self, run: Run, opening: int | None, note: str) -> Screen:
        """As a context's."""
        board = self.board = WindowPlay(self, run, note)
        return board if run.game.over else board.started(opening)

    def put_aside(self) -> bool:
        """Save the game in play, if there is one. False if there is no room for it."""
        if self.board is None:
            return True
        run = self.board.run
        self.board.put_down()
        return bool(run.slot or run.counted or run.game.state != "playing")

    def restart(self) -> None:
        """From a page that the board has led to. With no room to keep its game, nothing happens."""
        if (board := self.board) and self.make_way():
            self.context.play_new(board.level, board.rows, board.cols, board.game.mines)

    def make_way(self) -> bool:
        """For a new game. False if the one in play could not be taken back."""
        if not self.put_aside():
            return False
        if self.board and self.board.game.over:
            self.let_go()
        self._leave()
        self.remark = ""
        return True

    def take_back(self) -> None:
        """A game that is under way changes places with it, so this key loses nothing either."""
        if self.left and self.put_aside():
            slot, self.left, self.remark = self.left[0], None, ""
            self.skips_guard = True
            self._leave()
            self.context.play_saved(slot)

    def clear_for_another(self) -> None:
        """Once the game in play is put aside. A board that was only looked at is not kept."""
        board, self.board, self.remark = self.board, None, ""
        if board and board.state == "playing" and not board.run.counted:
            if board.is_untouched:
                self._given_up.append(self._slot_and_save(board.run))
            else:
                self.remark = _("Your game waits in the menu.")

    def let_go(self) -> None:
        """The game that was left can no longer be taken back."""
        if self.left:
            self._given_up.append(self.left)
        self.left = None

    def settle(self) -> None:
        """Count the games that were let go, unless another copy has taken them since."""
        scores = self.context.scores
        while self._given_up:
            slot, save = self._given_up.pop(0)
            with suppress(ValueError):  # The other copy has it open, or has finished it.
                run = scores.saved_run(slot)
                if scores.book.get(slot) == save:
                    scores.count(run)
                    scores.write()

    def clear(self) -> None:
        """The player has gone to the menu, or is quitting."""
        self.let_go()
        self.settle()
        self.board, self.remark, self.skips_guard = None, "", False

    def _leave(self) -> None:
        """Make the game that has been put aside the one to take back, if it is under way."""
        run = self.board.run if self.board else None
        if run and run.game.state == "playing":
            self.let_go()
            self.left = self._slot_and_save(run)

    def _slot_and_save(self, run: Run) -> tuple[int, bytes]:
        return run.slot, self.context.scores.book.get(run.slot)


class WindowPlay(Play):
    """Once it is over, no click takes it away."""

    def __init__(self, table: Table, run: Run, note: str) -> None:
        self.table = table
        self.hides_verdict = False  # The view sets this, if the note would cover a cell.
        self.wants_verdict = self._is_click = False
        self.is_untouched = False  # Whether its only move is the opening that came with it.
        self._remark_ms = 0
        super().__init__(table.context, run, note)

    @property
    def shows_cursor(self) -> bool:
        """A mouse needs no box, but a hint speaks of the cell in it."""
        return self.table.shows_cursor or (bool(self.marks) and not self.game.over)

    def started(self, opening: int | None = None) -> Play:
        """Only a page's row can be clicked twice by mistake, so only a page leaves a guard."""
        super().started(opening)
        self.is_untouched |= opening is not None and self.run.is_given()
        if self.table.skips_guard:
            self._guard_ms, self.table.skips_guard = 0, False
        return self

    def handle(self, action: int, payload: int) -> None:
        is_click, self._is_click = self._is_click, action == POINT
        if action <= RIGHT or action in (JUMP, POINT):
            self.table.shows_cursor = action != POINT
        if action in (REVEAL, FLAG, CHORD):
            self.table.remark, self.is_untouched = "", False
            if is_click and self.game.over:
                return
        if action == HINT and self.hides_verdict and not self.wants_verdict:
            self.wants_verdict = True
        else:
            super().handle(action, payload)

    def say(self, text: str) -> None:
        """Few players open the results here, so a win's note says why it is no best time."""
        is_unranked_win = self.state == "won" and self.run.unranked
        super().say(f"{text} {why_no_best(self.run)}" if is_unranked_win else text)

    def tick(self, ms: int) -> None:
        """A finished board has no next move, so there a remark gives way to the figures in time."""
        self._remark_ms = self._remark_ms + ms if self.table.remark and self.game.over else 0
        if self._remark_ms > _REMARK_MS:
            self.table.remark = ""
        super().tick(ms)

    def rest(self) -> None:
        self.table.settle()
        super().rest()

    def obey(self, command: bindings.Command) -> None:
        """Do what one of the window's keys or buttons asks."""
        if command is bindings.ODDS:
            self._ask_for_odds()
        elif command is bindings.TAKE_BACK:
            self.table.take_back()
        elif command is bindings.REVIEW and self.run.counted:  # Leaving it comes back here.
            self.context.navigator.open(lambda: LookingBack(self.context, self.run))
        elif command is bindings.RESULTS:
            self.context.navigator.go(lambda: Afterwards(self.context, self.run))

    def _ask_for_odds(self) -> None:
        """As with a hint, a ranked game's first request gets only a warning."""
        run = self.run
        if self.state == "playing" and not (run.unranked or self.hints.has_warned):
            self.hints.has_warned = True
            self.note = _("Ask again for the odds. They count as a hint, so no best time.")
        elif self.state == "playing" or (self.state == "lost" and run.counted):
            if self.state == "playing":
                self.hints.clear()
                self.table.skips_guard = True
            else:  # Undo must still find the cursor on the fatal move.
                run = Run(self.game, self.level)
                run.cursor = self.cursor
            self.context.navigator.open(lambda: OddsBoard(self.context, run))

    def _offer_new_game(self) -> None:
        if self.table.make_way():
            self._play_again()
        else:
            super()._offer_new_game()

    def _play_again(self) -> None:
        if self.game.over:
            self.table.let_go()
        super()._play_again()

    def _read_game(self) -> None:
        super()._read_game()  # First, so that a win is on the disk before anything else is.
        if self.state == "won":  # Or the game that was left would end this one's streak.
            self.table.let_go()
            self.table.settle()
