"""Takes in the games that killed programs have left, so that each counts once."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from filelock import Timeout

from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host import files, places
from minesweeper.host.desktop import playing_files as playing
from minesweeper.host.desktop import tallies
from minesweeper.host.games import kept_games, saved_logs
from minesweeper.play import saved_game
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records import PLAYED_ON, RECOVERED, SAVES
from minesweeper.records.scan import Scan
from minesweeper.report import SetupError, say

if TYPE_CHECKING:
    from minesweeper.interfaces import Items
    from minesweeper.play.run import Run

_FILES = (playing.OLD_LOG, playing.OLD_COPY, playing.COPY, playing.ENDING)


def recover(scores: Scorekeeper) -> None:
    """Count each game that had ended, and make a saved game of each that had not."""
    takers = {
        playing.ENDING: _take_in_ending,
        playing.COPY: _take_in_copy,
        playing.OLD_COPY: _take_in_old_copy,
    }
    left = [each for each in places.playing_folder().glob("*") if each.suffix in takers]
    left += places.playing_folder().glob("*" + playing.LOCK)
    for path in sorted({each.with_suffix(playing.LOCK) for each in left}):
        lock = playing.lock_of(path)
        try:
            lock.acquire()
            for suffix, take_in in takers.items():
                path = path.with_suffix(suffix)
                if path.exists() and not take_in(path, scores):
                    break
            else:
                playing.remove(path, *_FILES, *(each + files.DRAFT_SUFFIX for each in _FILES))
        except Timeout:
            continue  # Its program is still running.
        except (OSError, ValueError, SetupError) as error:
            say(f"cannot recover the game in {path}: {error}")
        finally:
            playing.let_go(lock)


def _take_in_ending(path: Path, scores: Scorekeeper) -> bool:
    """True once the records and the history have the file's game."""
    left, items, replay = playing.unpack(kept_games.read(path))
    run, book = kept_games.ending(replay)[0], scores.book
    tally = playing.number(items, playing.TALLY)
    if tallies.of(book, path.stem) <= tally and not book.locked:
        save, run.flagless = items.get(playing.CONTINUES), left.flagless
        run.slot = next((slot for slot in SAVES if save and book.get(slot) == save), 0)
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
    return _save(path.stem, *playing.unpack(kept_games.read(path)), scores)


def _take_in_old_copy(path: Path, scores: Scorekeeper) -> bool:
    items, log = Scan(kept_games.read(path)).items, path.with_suffix(playing.OLD_LOG)
    run = saved_game.unpack(items.get(playing.OLD_GAME, b""))
    return _save(path.stem, run, items, kept_games.read(log) if log.exists() else b"", scores)


def _save(program: str, run: Run, items: Items, replay: bytes, scores: Scorekeeper) -> bool:
    """True once the records have the game."""
    book, game = scores.book, saved_game.pack(run)
    if tallies.of(book, program) > playing.number(items, playing.TALLY):
        return not scores.fault  # It has been counted since.
    if any(is_later(book.get(slot), game) for slot in SAVES if not book.get(slot + PLAYED_ON)):
        return True  # It was killed between a pause and the removal of this file.
    own = [slot for slot in SAVES if book.get(slot) in (game, items.get(playing.CONTINUES) or game)]
    slots = own + [slot for slot in SAVES if not book.get(slot)]
    if not slots:
        raise ValueError("every place is taken; give a saved game up")
    book.put(slots[0], game)
    book.put(slots[0] + PLAYED_ON, RECOVERED)  # The kill may have come just after a mine.
    scores.last_slot = slots[0]
    scores.write(everything=True)
    try:
        if replay:
            saved_logs.store(kept_games.position(replay)[0], replay)
    except (OSError, ValueError) as error:
        say(f"the recovered game's review will lack its first moves: {error}")
    return not scores.fault


def is_later(save: bytes, other: bytes) -> bool:
    """Whether a save has the board of the `other`, played as far or further."""
    if save[1:3] != other[1:3]:  # Their sizes.
        return False
    try:
        saved, run = saved_game.unpack(save), saved_game.unpack(other)
    except ValueError:
        return save == other  # A newer version's game is like no other.
    cells = zip(saved.game.cells, run.game.cells, strict=True)
    holds_all = all(not ((a ^ b) & MINE or b & ~a & REVEALED) for a, b in cells)
    return holds_all and saved.clicks >= run.clicks and saved.ms >= run.ms
