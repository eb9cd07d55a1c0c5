"""Follows the games as they are played, and writes each down."""

from __future__ import annotations

import copy
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper import events
from minesweeper.clock import since
from minesweeper.host import files, places
from minesweeper.host.games import kept_games, saved_logs
from minesweeper.host.games.full_log import FullLog
from minesweeper.report import say
from minesweeper.screens.game.play import Play

if TYPE_CHECKING:
    from minesweeper.host.history.upkeep import Upkeep
    from minesweeper.interfaces import Scene
    from minesweeper.play.run import Run
    from minesweeper.views.traits import Traits

_SETTLING_MS = 1000  # From start-up until the history is first looked at.


class Keeper:
    """A view, for a game whose context has `saved_logs.Logs` for its moves."""

    def __init__(self, traits: Traits, on_ending: Callable[[Run, bytes], None]) -> None:
        """`on_ending` is given each game that ends and its replay, before that is kept."""
        self._on_ending = on_ending
        self._traits = traits
        self._board: Play | None = None  # While its game is under way.
        self._saved_log: Path | None = None  # That game's, as it was last put down.
        self._unkept: list[bytes] = []  # Games that wait for a rest, or that the disk has refused.
        self._has_news = False
        self._upkeep: Upkeep | None = None
        self._began: int | None = None
        self._said: set[str] = set()

    def update(self, scene: Scene, now: int) -> bool:
        """Look for a wasted click, a pause or an ending."""
        screen = scene.screen
        if self._follow():
            self.keep()
        if isinstance(screen, Play) and events.START in scene.events and screen is not self._board:
            self._board, self._saved_log = screen, saved_logs.path_of(screen.run)
            _log_of(screen.run).follow(screen.run)
        if self._began is None:
            self._began = now
        is_timed = isinstance(screen, Play) and screen.state == "playing"
        if self._upkeep:
            self._upkeep.hold(is_timed)
            self._pass_on_remarks()
        elif not is_timed and since(self._began, now) >= _SETTLING_MS:
            self._wake_upkeep()
        return False

    def close(self) -> None:
        """The last move may have been finished on the way out."""
        self._follow()
        self.keep()
        if self._upkeep:
            self._upkeep.close(self._has_news)
            self._pass_on_remarks()

    def _follow(self) -> bool:
        """Catch up with the game in play. True if it has just ended."""
        board = self._board
        if board is None:
            return False
        run, log = board.run, _log_of(board.run)
        if not board.blocking:
            log.settle()
        if has_ended := board.state in ("won", "lost"):
            self._note_ending(run, run, len(self._unkept))
        if has_ended or run.counted:
            self._board = None
            self._move_saved_log(None)
        elif log.put_down_at and run.slot:
            log.put_down_at = ()
            self._move_saved_log(board)
        return has_ended

    def note_count(self, run: Run) -> None:
        """Call as a game is put in the records. One that is given up waits for `keep`."""
        has_ended = self._follow()
        if run.game.over:
            return
        left = copy.copy(run)
        if not left.log:  # It is a saved game that is not in play.
            saved_logs.Logs().take_up(left)
            in_play, self._saved_log = self._saved_log, saved_logs.path_of(left)
            self._move_saved_log(None)
            self._saved_log = in_play
        left.unranked |= kept_games.ABANDONED
        self._note_ending(run, left, len(self._unkept) - has_ended)  # It was left before that end.

    def _note_ending(self, run: Run, as_kept: Run, place: int) -> None:
        turns = self._traits.turns
        _log_of(as_kept).turned = bool(turns and turns(run.game.rows, run.game.cols))
        self._unkept.insert(place, replay := kept_games.pack(as_kept))
        self._on_ending(run, replay)

    def keep(self) -> None:
        """Write the games that have ended."""
        try:
            while self._unkept:
                from minesweeper.host.history.store import last_id

                kept_games.keep(self._unkept[0], last_id())
                del self._unkept[0]
                self._has_news = True
                self._wake_upkeep()
        except OSError as error:
            self._say(
                f"cannot keep the game for review: {files.cause_of(error, places.games_folder())}"
            )

    def _move_saved_log(self, board: Play | None) -> None:
        """To the position in which `board` has been saved; or with none, away."""
        path = saved_logs.path_of(board.run) if board else None
        try:
            if board:
                saved_logs.store(board.run, kept_games.pack(board.run))
            if self._saved_log and self._saved_log != path and self._saved_log.is_file():
                self._saved_log.unlink(missing_ok=True)
            self._saved_log = path
        except OSError as error:
            cause = files.cause_of(error, places.saved_logs_folder())
            self._say(f"cannot keep this game's moves for another day: {cause}")

    def _wake_upkeep(self) -> None:
        from minesweeper.host.history.upkeep import Upkeep  # Start-up does not wait for this.

        self._upkeep = self._upkeep or Upkeep()
        self._upkeep.wake()

    def _pass_on_remarks(self) -> None:
        while self._upkeep and self._upkeep.remarks:
            self._say(self._upkeep.remarks.popleft())

    def _say(self, remark: str) -> None:
        if remark not in self._said:
            self._said.add(remark)
            say(remark)


def _log_of(run: Run) -> FullLog:
    assert isinstance(run.log, FullLog)
    return run.log
