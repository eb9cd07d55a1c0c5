"""Keeps a copy of the game in play, so that a program that is killed does not lose it."""

from __future__ import annotations

import copy
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from minesweeper.clock import since
from minesweeper.host import files, places
from minesweeper.host.desktop import playing_files as playing
from minesweeper.host.desktop import tallies
from minesweeper.host.games import kept_games
from minesweeper.host.games.full_log import FullLog
from minesweeper.language import _
from minesweeper.report import printable, say
from minesweeper.screens.game.play import Play

if TYPE_CHECKING:
    from minesweeper.interfaces import Items, Scene
    from minesweeper.play.run import Run
    from minesweeper.play.scorekeeper import Scorekeeper

_GAP_MS = 500  # The least between two writes.
_CLOCK_MS = 5000  # While no move is made, the time alone is worth a write this often.


class Autosave:
    """A view. Another thread writes, so that no move waits for the disk.

    Each running program has a file of its own, and holds its lock to show that it is alive.
    A game that has ended is in a second file until the records have counted it.
    """

    def __init__(self, scores: Scorekeeper) -> None:
        self._scores = scores
        self._path = places.playing_folder() / (uuid.uuid4().hex + playing.COPY)
        self._lock = playing.lock_of(self._path)
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._run: Run | None = None  # The one in the file.
        self._progress: tuple[int, ...] = ()
        self._written_at = 0
        self._failing = False
        self._tally = 0
        self._ending = b""  # The second file's content, until that is written.
        self._ended_at: int | None = None  # The tally before the game in that file.

    def update(self, scene: Scene, now: int) -> bool:
        """Bring the file up to date."""
        screen = scene.screen
        board = screen if isinstance(screen, Play) and screen.state == "playing" else None
        if self._writing and self._writing.done():
            self._hear_writer(board)
        if board is None:
            self._drop_if_kept()
        elif not (board.blocking or self._writing):
            run = board.run
            progress = (run.clicks, len(run.doubts), run.unranked, run.ms // _CLOCK_MS, self._tally)
            has_waited = not 0 <= since(self._written_at, now) < _GAP_MS
            if run is not self._run or (
                has_waited and (progress != self._progress or self._failing)
            ):
                self._run, self._progress, self._written_at = run, progress, now
                self._writing = self._writer.submit(self._write, _snapshot(run), self._origin(run))
        return False

    def note_ending(self, run: Run, replay: bytes) -> None:
        """Call before a finished game is written anywhere else, or a kill could half count it."""
        self._ending, self._ended_at = playing.pack(run, self._origin(run), replay), self._tally
        if run.game.over:  # A restart must not wait for the disk.
            self.write_ending()

    def write_ending(self) -> None:
        """Call before the records are written."""
        if self._ending:
            data, self._ending = self._ending, b""
            try:
                self._hold_lock()
                files.replace(self._path.with_suffix(playing.ENDING), data)
            except OSError as error:
                self._tell_of(error)

    def note_count(self, run: Run) -> None:
        """Call as a game is put in the records."""
        self._tally += 1
        tallies.note(self._scores.book, self._path.stem, self._tally)

    def close(self) -> None:
        """The file stays only if the records could not take its game."""
        self._drop_if_kept()
        self._writer.shutdown()
        self._lock.release(force=True)
        playing.remove(self._path, playing.LOCK)

    def _origin(self, run: Run) -> Items:
        save = self._scores.book.get(run.slot) if run.slot else b""
        return {playing.CONTINUES: save, playing.TALLY: self._tally.to_bytes(4, "little")}

    def _hear_writer(self, board: Play | None) -> None:
        assert self._writing is not None
        writing, self._writing = self._writing, None
        try:
            writing.result()
        except OSError as error:
            if board and not self._failing:
                board.note = printable(_("Not being saved: {0}").format(error.strerror or error))
            self._tell_of(error)
        else:
            self._failing = False

    def _tell_of(self, error: OSError) -> None:
        if not self._failing:
            say(f"cannot save the game as it goes: {files.cause_of(error, self._path.parent)}")
        self._failing = True

    def _drop_if_kept(self) -> None:
        run, scores = self._run, self._scores
        if scores.book.unsaved and not scores.book.locked:
            return
        if run and (run.counted or (run.slot and not (run.game.over or scores.fault))):
            self._run = None
            self._writer.submit(playing.remove, self._path, playing.COPY)
        if self._ended_at is not None and self._ended_at < self._tally:
            self._ended_at = None
            playing.remove(self._path, playing.ENDING)

    def _hold_lock(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()

    def _write(self, run: Run, origin: Items) -> None:
        self._hold_lock()
        files.replace(self._path, playing.pack(run, origin, kept_games.pack(run)))


def _snapshot(run: Run) -> Run:
    """A copy that later moves leave alone."""
    run = copy.copy(run)
    run.game, run.doubts = copy.copy(run.game), set(run.doubts)
    run.game.cells = bytearray(run.game.cells)
    if isinstance(run.log, FullLog):
        log = run.log = copy.copy(run.log)
        log.cells, log.gaps, log.wasted = log.cells[:], log.gaps[:], log.wasted[:]
    return run
