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
_LOCK_SECONDS = 2  # A copy that is starting up tries each lock, to learn whose owner has gone.


class _Ledger:
    """A file that holds a game from its end until the records have it, and a tally of such games.

    Its lock shows that its program is alive.
    """

    def __init__(self, name: str) -> None:
        self.path = places.playing_folder() / (name + playing.ENDING)
        self.tally = 0
        self.unwritten = b""
        self.ended_at: int | None = None  # The tally before the game in the file.
        self._lock = playing.lock_of(self.path)

    def write(self, suffix: str, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire(_LOCK_SECONDS)
        files.replace(self.path.with_suffix(suffix), data)

    def drop_if_counted(self) -> None:
        if self.ended_at is not None and self.ended_at < self.tally:
            self.ended_at = None
            playing.remove(self.path, playing.ENDING)

    def close(self) -> None:
        playing.let_go(self._lock)


class Autosave:
    """A view. One other thread does all the writing, in turn, so that no move waits for the disk.

    A saved game can be given up while another is in play, so the two have separate ledgers.
    """

    def __init__(self, scores: Scorekeeper) -> None:
        self._scores = scores
        name = uuid.uuid4().hex
        # Recovery goes by name, and a game that was left must not end a later win's streak.
        self._ledgers = self._saved, self._in_play = _Ledger(name + "-left"), _Ledger(name)
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._run: Run | None = None  # The one in the file.
        self._progress: tuple[int, ...] = ()
        self._written_at = 0
        self._failing = False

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
            progress = (run.clicks, len(run.doubts), run.unranked, run.ms // _CLOCK_MS)
            has_waited = not 0 <= since(self._written_at, now) < _GAP_MS
            if run is not self._run or (
                has_waited and (progress != self._progress or self._failing)
            ):
                self._run, self._progress, self._written_at = run, progress, now
                self._writing = self._writer.submit(self._write, _snapshot(run), self._origin(run))
        return False

    def note_ending(self, run: Run, replay: bytes) -> None:
        """Call before a finished game is written anywhere else, or a kill could half count it."""
        ledger = self._ledger_of(run)
        if ledger is self._saved and self._run and self._run.slot == run.slot:
            self._drop_copy()  # Its last copy from when it was in play must not outlive it.
        ledger.unwritten = playing.pack(run, self._origin(run), replay)
        ledger.ended_at = ledger.tally
        if run.game.over:  # A restart must not wait for the disk.
            self.write_endings()

    def write_endings(self) -> None:
        """Call before the records are written."""
        for ledger in self._ledgers:
            data, ledger.unwritten = ledger.unwritten, b""
            try:
                if data:
                    self._writer.submit(ledger.write, playing.ENDING, data).result()
            except OSError as error:
                self._tell_of(error)

    def note_count(self, run: Run) -> None:
        """Call as a game is put in the records."""
        ledger = self._ledger_of(run)
        ledger.tally += 1
        tallies.note(self._scores.book, ledger.path.stem, ledger.tally)

    def close(self) -> None:
        """The file stays only if the records could not take its game."""
        self._drop_if_kept()
        self._writer.shutdown()
        for ledger in self._ledgers:
            ledger.close()

    def _ledger_of(self, run: Run) -> _Ledger:
        """Only a run that is played is given a log."""
        return self._in_play if run.log else self._saved

    def _origin(self, run: Run) -> Items:
        save = self._scores.book.get(run.slot) if run.slot else b""
        tally = self._ledger_of(run).tally
        return {playing.CONTINUES: save, playing.TALLY: tally.to_bytes(4, "little")}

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
            cause = files.cause_of(error, places.playing_folder())
            say(f"cannot save the game as it goes: {cause}")
        self._failing = True

    def _drop_if_kept(self) -> None:
        run, scores = self._run, self._scores
        if scores.book.unsaved and not scores.book.locked:
            return
        if run and (run.counted or (run.slot and not (run.game.over or scores.fault))):
            self._drop_copy()
        for ledger in self._ledgers:
            ledger.drop_if_counted()

    def _drop_copy(self) -> None:
        self._run = None
        self._writer.submit(playing.remove, self._in_play.path, playing.COPY)

    def _write(self, run: Run, origin: Items) -> None:
        self._in_play.write(playing.COPY, playing.pack(run, origin, kept_games.pack(run)))


def _snapshot(run: Run) -> Run:
    """A copy that later moves leave alone."""
    run = copy.copy(run)
    run.game, run.doubts = copy.copy(run.game), set(run.doubts)
    run.game.cells = bytearray(run.game.cells)
    if isinstance(run.log, FullLog):
        log = run.log = copy.copy(run.log)
        log.cells, log.gaps, log.wasted = log.cells[:], log.gaps[:], log.wasted[:]
    return run
