"""Keeps a copy of the game in play, so that a program that is killed does not lose it."""

from __future__ import annotations

import copy
import os
import uuid
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from minesweeper.clock import since
from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host import files, places
from minesweeper.host.desktop.file_store import MAX_BYTES
from minesweeper.host.games import kept_games, saved_logs
from minesweeper.host.games.full_log import FullLog
from minesweeper.play import saved_game
from minesweeper.records import PLAYED_ON, RECOVERED, SAVES, frames
from minesweeper.report import SetupError, printable, say
from minesweeper.screens.game.play import Play

if TYPE_CHECKING:
    from minesweeper.interfaces import Scene
    from minesweeper.play.run import Run
    from minesweeper.play.scorekeeper import Scorekeeper

_GAP_MS = 500  # The least between two writes.
_CLOCK_MS = 5000  # While no move is made, the time alone is worth a write this often.
_GAME, _CONTINUES = 1, 2  # The file's items: the game, and the save that it was taken up from.


class Autosave:
    """A view. Another thread writes, so that no move waits for the disk.

    Each running program has a file of its own, and holds its lock to show that it is alive.
    The game's moves are in a second file beside it.
    """

    def __init__(self, scores: Scorekeeper) -> None:
        self._scores = scores
        self._path = places.playing_folder() / f"{uuid.uuid4().hex}.bin"
        self._lock = _lock_of(self._path)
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
                continues = self._scores.book.get(run.slot) if run.slot else b""
                self._writing = self._writer.submit(self._write, _snapshot(run), continues)
        return False

    def close(self) -> None:
        """The file stays only if the records could not take its game."""
        self._drop_if_kept()
        self._writer.shutdown()
        self._lock.release()
        _remove(self._path.with_suffix(".lock"))

    def _hear_writer(self, board: Play | None) -> None:
        assert self._writing is not None
        writing, self._writing = self._writing, None
        try:
            writing.result()
        except OSError as error:
            if not self._failing:
                say(f"cannot save the game as it goes: {files.cause_of(error, self._path.parent)}")
                if board:
                    board.note = printable(f"Not being saved: {error.strerror or error}")
            self._failing = True
        else:
            self._failing = False

    def _drop_if_kept(self) -> None:
        run = self._run
        if run and (run.game.over or run.counted or (run.slot and not self._scores.fault)):
            self._run = None
            self._writer.submit(_remove_copy, self._path)

    def _write(self, run: Run, continues: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()
        files.replace(self._path, frames.pack({_GAME: saved_game.pack(run), _CONTINUES: continues}))
        if isinstance(run.log, FullLog):
            files.replace(self._path.with_suffix(".game"), kept_games.pack(run))


def recover(scores: Scorekeeper) -> None:
    """Make a saved game of each that a killed program has left."""
    for path in sorted({each.with_suffix(".bin") for each in _files_ending(".bin", ".lock")}):
        try:
            with _lock_of(path):
                if path.exists() and not _take_in(path, scores):
                    continue
                _remove_copy(path)
            _remove(path.with_suffix(".lock"))
        except Timeout:
            continue  # Its program is still running.
        except (OSError, ValueError, SetupError) as error:
            say(f"cannot recover the game in {path}: {error}")


def _files_ending(*suffixes: str) -> list[Path]:
    return [path for path in places.playing_folder().glob("*") if path.suffix in suffixes]


def _take_in(path: Path, scores: Scorekeeper) -> bool:
    """True once the records have the file's game."""
    items = frames.Scan(files.read_limited(path, MAX_BYTES, "a saved game")).items
    game, book = items.get(_GAME, b""), scores.book
    run = saved_game.unpack(game)
    saves = [book.get(slot) for slot in SAVES if not book.get(slot + PLAYED_ON)]
    if any(_is_later(save, run) for save in saves if save):
        return True  # It was killed between a pause and the removal of this file.
    own = [slot for slot in SAVES if book.get(slot) and book.get(slot) in items.values()]
    slots = own + [slot for slot in SAVES if not book.get(slot)]
    if not slots:
        raise ValueError("every place is taken; give a saved game up")
    book.put(slots[0], game)
    book.put(slots[0] + PLAYED_ON, RECOVERED)  # The kill may have come just after a mine.
    scores.last_slot = slots[0]
    scores.write(everything=True)
    if (log := path.with_suffix(".game")).exists():
        _take_in_log(kept_games.read(log))
    return not scores.fault


def _take_in_log(data: bytes) -> None:
    """A kill between the two writes leaves the log of an earlier position, which goes unused."""
    try:
        saved_logs.store(kept_games.unpack(data, is_over=False), data)
    except (OSError, ValueError) as error:
        say(f"the recovered game's review will lack its first moves: {error}")


def _is_later(save: bytes, run: Run) -> bool:
    """Whether a save has `run`'s board, played as far or further."""
    try:
        saved = saved_game.unpack(save)
    except ValueError:
        return False  # A newer version's game is another one.
    if saved.game.cols != run.game.cols or saved.game.rows != run.game.rows:
        return False
    cells = zip(saved.game.cells, run.game.cells, strict=True)
    holds_all = all(not ((a ^ b) & MINE or b & ~a & REVEALED) for a, b in cells)
    return holds_all and saved.clicks >= run.clicks and saved.ms >= run.ms


def _snapshot(run: Run) -> Run:
    """A copy that later moves leave alone."""
    run = copy.copy(run)
    run.game, run.doubts = copy.copy(run.game), set(run.doubts)
    run.game.cells = bytearray(run.game.cells)
    if isinstance(run.log, FullLog):
        log = run.log = copy.copy(run.log)
        log.cells, log.gaps, log.wasted = log.cells[:], log.gaps[:], log.wasted[:]
    return run


def _lock_of(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)


def _remove_copy(path: Path) -> None:
    _remove(path.with_suffix(".game"))
    _remove(path)


def _remove(path: Path) -> None:
    try:
        if os.path.exists(path):
            path.unlink()
    except OSError as error:
        say(f"cannot remove {path}: {error.strerror}")
