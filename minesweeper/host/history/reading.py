"""Reads the history, and gives a row to each kept game that has none yet.

A game's file is written first, and its row is made from that. So a game of an earlier release, or
one whose program was killed in between, is like any other.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from minesweeper.host import files, places
from minesweeper.host.games import kept_games
from minesweeper.host.history import store
from minesweeper.host.history.rows import Row
from minesweeper.report import SetupError


class History:
    """The stored rows, matched with the files that are in the games folder now."""

    def __init__(self, stored: Iterable[Row] = ()) -> None:
        self.rows = {row.id: row for row in stored}
        self.replays: dict[int, Path] = {}  # By id, for those that still have one.
        self.unstored: list[Row] = []
        self.damaged: list[Path] = []  # The files that hold no game.
        self.remarks: list[str] = []  # What the player should be told.
        self._match(sorted(places.games_folder().glob("*.game"), key=_in_turn))

    def in_order(self) -> list[Row]:
        """Oldest first."""
        return sorted(self.rows.values(), key=lambda row: (row.ended, row.id))

    def _match(self, paths: list[Path]) -> None:
        by_file = {(row.name, row.checksum): row.id for row in self.rows.values()}
        by_content = {row.checksum: row.id for row in self.rows.values()}
        last_id, faults = max([0, *self.rows, *map(kept_games.number_of, paths)]), []
        for path in filter(Path.is_file, paths):
            try:
                checksum, number = _checksum_of(path), kept_games.number_of(path)
                known = by_file.get((os.fsencode(path.name), checksum))
                if known := known or (0 if number else by_content.get(checksum)):
                    self.replays.setdefault(known, path)
                    continue
                row = _row_of(path, number if number and number not in self.rows else last_id + 1)
            except (OSError, ValueError, SetupError) as error:
                faults.append((path, error.strerror if isinstance(error, OSError) else error))
                if not isinstance(error, OSError | kept_games.NewerError):
                    self.damaged.append(path)
                continue
            self.rows[row.id], self.replays[row.id], by_content[checksum] = row, path, row.id
            self.unstored.append(row)
            last_id = max(last_id, row.id)
        if faults:
            others = f"; nor can {len(faults) - 1} more" if faults[1:] else ""
            self.remarks.append(f"{faults[0][0]} cannot be read: {faults[0][1]}{others}")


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
            history.unstored = []
    except OSError as error:
        stored, cause = store.peek(), files.cause_of(error, path.parent)
        history = History(stored or ())
        if stored is None and path.exists():
            remarks.append(f"cannot read or mend {path}: {cause}; only kept games are listed")
        elif history.unstored:
            remarks.append(f"cannot write the history: {cause}; replays are kept until it can be")
    history.remarks += remarks
    return history


def _in_turn(path: Path) -> tuple[bool, int, str]:
    """A game that was renamed to keep it comes last, as it has no number of its own."""
    number = kept_games.number_of(path)
    return not number, number, path.name


def _checksum_of(path: Path) -> bytes:
    with open(path, "rb", buffering=0) as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 4))
        return file.read(4)


def _row_of(path: Path, number: int) -> Row:
    data = kept_games.read(path)
    run, hints = kept_games.ending(data)
    for _ in run.weighing():
        pass
    game, ended = run.game, max(0, min(int(path.stat().st_mtime), store.LATEST_DATE))
    board = (run.level, run.mode, game.rows, game.cols, game.mines)
    result = (int(game.state == "won"), run.ms, run.bbbv, run.bbbv_done, run.clicks)
    file = (os.fsencode(path.name), data[-4:])
    return Row(number, ended, *board, *result, hints, run.unranked, None, None, *file)
