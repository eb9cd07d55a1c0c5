"""Takes in the games that killed programs have left, so that each counts once."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from filelock import Timeout

from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host import files, places
from minesweeper.host.desktop import playing_files as playing
from minesweeper.host.desktop import tallies
from minesweeper.host.desktop.file_store import MAX_BYTES
from minesweeper.host.games import kept_games, saved_logs
from minesweeper.play import saved_game
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records import PLAYED_ON, RECOVERED, SAVES, frames
from minesweeper.report import SetupError, say

if TYPE_CHECKING:
    from minesweeper.play.run import Run

_FILES = (playing.LOG, playing.COPY, playing.ENDING)


def recover(scores: Scorekeeper) -> None:
    """Count each game that had ended, and make a saved game of each that had not."""
    left = places.playing_folder().glob("*")
    suffixes = (playing.COPY, playing.ENDING, playing.LOCK)
    for path in sorted(
        {each.with_suffix(playing.COPY) for each in left if each.suffix in suffixes}
    ):
        ending = path.with_suffix(playing.ENDING)
        try:
            with playing.lock_of(path):
                if ending.exists() and not _take_in_ending(ending, scores):
                    continue
                if path.exists() and not _take_in_copy(path, scores):
                    continue
                playing.remove(path, *_FILES, *(each + files.DRAFT_SUFFIX for each in _FILES))
            playing.remove(path, playing.LOCK)
        except Timeout:
            continue  # Its program is still running.
        except (OSError, ValueError, SetupError) as error:
            say(f"cannot recover the game in {ending if ending.exists() else path}: {error}")


def _take_in_ending(path: Path, scores: Scorekeeper) -> bool:
    """True once the records and the history have the file's game."""
    data, book = kept_games.read(path), scores.book
    scan = frames.Scan(data)
    items, replay = scan.items, data[scan.end :]
    run, _ = kept_games.ending(replay)
    tally = int.from_bytes(items.get(playing.TALLY, b""), "little")
    if tallies.of(book, path.stem) <= tally and not book.locked:
        save, run.flagless = items.get(playing.CONTINUES), bool(items.get(playing.FLAGLESS))
        run.slot = next((slot for slot in SAVES if save and book.get(slot) == save), 0)
        for _ in run.weighing():
            pass
        Scorekeeper(book, []).count(run)  # The views must not hear of it, as it has no board.
        tallies.note(book, path.stem, tally + 1)
        scores.write(everything=True)
    _keep_once(replay, int(path.stat().st_mtime))
    return not book.unsaved


def _keep_once(replay: bytes, ended: int) -> None:
    from minesweeper.host.history.reading import read_history  # Start-up seldom needs it.

    history = read_history()
    for remark in history.remarks:
        say(remark)
    if not any(row.checksum == replay[-4:] and row.ended >= ended for row in history.rows.values()):
        kept_games.keep(replay, max(history.rows, default=0))


def _take_in_copy(path: Path, scores: Scorekeeper) -> bool:
    """True once the records have the file's game."""
    items = frames.Scan(files.read_limited(path, MAX_BYTES, "a saved game")).items
    game, book = items.get(playing.GAME, b""), scores.book
    run = saved_game.unpack(game)
    if tallies.of(book, path.stem) > int.from_bytes(items.get(playing.TALLY, b""), "little"):
        return not scores.fault  # It has been counted since.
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
    if (log := path.with_suffix(playing.LOG)).exists():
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
