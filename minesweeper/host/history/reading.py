"""Reads the history, and gives a row to each kept game that has none yet.

A game's file is written first, and its row is made from that. So a game of an earlier release, or
one whose program was killed in between, is like any other.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path

from minesweeper.host import files, places
from minesweeper.host.games import kept_games
from minesweeper.host.history import store
from minesweeper.host.history.rows import Row, id_of
from minesweeper.report import SetupError, printable

_MOST_GAPS_NAMED = 5


class History:
    """The stored rows, matched with the files that are in the games folder now."""

    def __init__(self, stored: Iterable[Row] = ()) -> None:
        self.rows = {row.id: row for row in stored}
        self.replays: dict[int, Path] = {}  # By id, for those that still have one.
        self.unstored: list[Row] = []
        self.remarks: list[str] = []  # What the player should be told.
        self._take_in(sorted(self._match_untouched(), key=_in_turn))

    def in_order(self) -> list[Row]:
        """Oldest first."""
        return sorted(self.rows.values(), key=lambda row: (row.ended, row.id))

    def _match_untouched(self) -> list[Path]:
        """Match files by name and date, as opening thousands is slow. Returns the others."""
        folder, others = places.games_folder(), []
        if not (folder.is_dir() and os.access(folder, os.R_OK)):
            return []
        ids = {(row.name, row.ended): row.id for row in self.rows.values()}
        for entry in os.scandir(folder):
            if entry.name.endswith(".game") and entry.is_file():
                if known := ids.get((os.fsencode(entry.name), _date_of(entry))):
                    self.replays[known] = folder / entry.name
                else:
                    others.append(folder / entry.name)
        return others

    def _take_in(self, paths: list[Path]) -> None:
        alike: dict[bytes, list[Row]] = {}
        for row in self.rows.values():
            alike.setdefault(row.checksum, []).append(row)
        last_id, faults = max(self.rows, default=0), []
        for path in paths:
            try:
                twins, number = alike.setdefault(_checksum_of(path), []), kept_games.number_of(path)
                if known := self._original_of(path, twins, 0 < number <= last_id + 1):
                    self.replays.setdefault(known.id, path)
                    continue
                row = _row_of(path, number if number and number not in self.rows else last_id + 1)
            except (OSError, ValueError, SetupError) as error:
                faults.append((path, error.strerror if isinstance(error, OSError) else error))
                continue
            self.rows[row.id], self.replays[row.id] = row, path
            twins.append(row)
            self.unstored.append(row)
            last_id = max(last_id, row.id)
        if faults:
            others = f"; nor can {len(faults) - 1} more" if faults[1:] else ""
            self.remarks.append(f"{faults[0][0]} cannot be read: {faults[0][1]}{others}")

    def _original_of(self, path: Path, twins: list[Row], may_be_new: bool) -> Row | None:
        """Which of the rows with a file's checksum it belongs to, if any.

        Two short games can go exactly alike. So a file with a name that the game could just have
        given is a new game, unless it has the date of one whose own file is gone.
        """
        name, date = os.fsencode(path.name), _date_of(path)
        same = [row for row in twins if row.name == name]
        moved = [row for row in twins if row.ended == date and row.id not in self.replays]
        return next(iter(same or moved or ([] if may_be_new else twins)), None)


def read_history() -> History:
    """Raises SetupError if a newer version wrote it. Any other trouble is in its `remarks`."""
    path = places.history_file()
    if not (path.exists() or places.games_folder().is_dir()):
        return History()
    remarks: list[str] = []
    try:
        with store.opened(remarks.append) as rows:
            history = History(rows.rows())
            rows.add(history.unstored)
            if rows.is_rebuilt:
                remarks += _losses(history)
            added, history.unstored = history.unstored, []
            if added:
                _back_up(rows, remarks.append)
    except OSError as error:
        stored, cause = store.peek(), files.cause_of(error, path.parent)
        history = History(stored or ())
        if stored is None and path.exists():
            remarks.append(f"cannot read or mend {path}: {cause}; only kept games are listed")
        elif history.unstored:
            remarks.append(f"cannot write the history: {cause}")
    history.remarks += remarks
    return history


def told_history() -> History:
    """For a command: the same, with its remarks printed."""
    history = read_history()
    for remark in history.remarks:
        tell(remark)
    return history


def tell(remark: str) -> None:
    """Print a line on standard error."""
    print(printable(f"minesweeper: {remark}"), file=sys.stderr)


def _back_up(rows: store.Store, remark: Callable[[str], None]) -> None:
    try:
        rows.back_up()
    except OSError as error:
        remark(f"cannot back the history up: {files.cause_of(error, places.history_file().parent)}")


def _losses(history: History) -> list[str]:
    """Ids are given in turn, so each gap among the rows that had to be made again is a loss."""
    remade = {row.id for row in history.unstored}
    ids = [max(history.rows.keys() - remade, default=0)]
    ids += sorted(number for number in remade if number > ids[0])
    gaps = [
        id_of(before + 1) + (f" to {id_of(after - 1)}" if after - before > 2 else "")
        for before, after in pairwise(ids)
        if after - before > 1
    ]
    named = ", ".join(gaps[:_MOST_GAPS_NAMED]) + (" and more" if gaps[_MOST_GAPS_NAMED:] else "")
    return [f"the history has lost {named}, as no replay is left"] if gaps else []


def _in_turn(path: Path) -> tuple[bool, int, str]:
    """A game that was renamed comes last, as it has no number of its own."""
    number = kept_games.number_of(path)
    return not number, number, path.name


def _date_of(path: Path | os.DirEntry[str]) -> int:
    return max(0, min(int(path.stat().st_mtime), store.LATEST_DATE))


def _checksum_of(path: Path) -> bytes:
    with open(path, "rb", buffering=0) as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 4))
        return file.read(4)


def _row_of(path: Path, number: int) -> Row:
    data = kept_games.read(path)
    run, hints = kept_games.ending(data)
    game, ended = run.game, _date_of(path)
    board = (kept_games.stored_level(data), run.mode, game.rows, game.cols, game.mines)
    result = (int(game.state == "won"), run.ms, run.bbbv, run.bbbv_done, run.clicks)
    file = (os.fsencode(path.name), data[-4:])
    return Row(number, ended, *board, *result, hints, run.unranked, None, None, *file)
