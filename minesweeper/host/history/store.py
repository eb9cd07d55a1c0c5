"""The rows, in an SQLite file. See docs/formats.md.

A second copy of that file has every row too, so a damaged file costs nothing.
"""

from __future__ import annotations

import os
import sqlite3
from binascii import crc32
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from minesweeper.host import files, places
from minesweeper.host.history.rows import Row
from minesweeper.report import SetupError

VERSION = 1
LATEST_DATE = 1 << 34
_LOCK_SECONDS = 5
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        ended INTEGER NOT NULL CHECK (ended BETWEEN 0 AND {LATEST_DATE}),
        level INTEGER NOT NULL CHECK (level BETWEEN 0 AND 255),
        mode INTEGER NOT NULL CHECK (mode BETWEEN 0 AND 3),
        rows INTEGER NOT NULL, cols INTEGER NOT NULL, mines INTEGER NOT NULL,
        won INTEGER NOT NULL, ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL, bbbv_done INTEGER NOT NULL, clicks INTEGER NOT NULL,
        hints INTEGER, unranked INTEGER NOT NULL, needless INTEGER, blunders INTEGER,
        name BLOB NOT NULL, checksum BLOB NOT NULL
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""


class Store:
    """The file, while this program alone has it."""

    def __init__(self, connection: sqlite3.Connection, is_rebuilt: bool = False) -> None:
        self.is_rebuilt = is_rebuilt
        self._connection = connection

    def rows(self) -> list[Row]:
        """By id."""
        return list(map(Row._make, self._connection.execute("SELECT * FROM games ORDER BY id")))

    def add(self, rows: Iterable[Row]) -> None:
        """All of them, or none."""
        marks = ", ".join("?" * len(Row._fields))
        with self._connection as connection:
            connection.executemany(f"INSERT INTO games VALUES ({marks})", rows)

    def note_weighing(self, row: Row) -> None:
        """Store the figures that its review has given."""
        with self._connection as connection:
            connection.execute(
                "UPDATE games SET needless = ?, blunders = ? WHERE id = ?",
                (row.needless, row.blunders, row.id),
            )

    def back_up(self) -> None:
        """Bring the second copy up to date."""
        files.replace(_backup_file(), places.history_file().read_bytes())


@contextmanager
def opened(remark: Callable[[str], None]) -> Iterator[Store]:
    """Raises OSError if it cannot be written, and SetupError if a newer version wrote it."""
    path = Path(os.path.realpath(places.history_file()))  # A link stays one.
    try:
        with FileLock(places.history_file().with_suffix(".lock"), timeout=_LOCK_SECONDS):
            is_rebuilt = _mend(path, remark)
            with closing(sqlite3.connect(path)) as connection:
                yield Store(connection, is_rebuilt)
    except Timeout:
        raise OSError("another copy of the game has locked it") from None
    except sqlite3.Error as error:
        raise OSError(str(error)) from error


def peek() -> list[Row] | None:
    """Where nothing can be written: the rows of the file, or of its copy, or else None."""
    rows = _rows_in(places.history_file())
    return _rows_in(_backup_file()) if rows is None else rows


def last_id() -> int:
    """Without waiting for anyone. It is only for naming a file, so 0 will do for no answer."""
    try:
        with closing(_read_only(places.history_file())) as connection:
            return int(connection.execute("SELECT max(id) FROM games").fetchone()[0] or 0)
    except sqlite3.Error:
        return 0


def _backup_file() -> Path:
    return places.history_file().with_suffix(".backup")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path.absolute().as_uri() + "?mode=ro", timeout=0.05, uri=True)


def _rows_in(path: Path) -> list[Row] | None:
    """None if the file is missing, damaged or unreadable."""
    try:
        with closing(_read_only(path)) as connection:
            return Store(connection).rows() if _is_sound(connection, path) else None
    except sqlite3.Error:
        return None


def _is_sound(connection: sqlite3.Connection, path: Path) -> bool:
    """A file that cannot be reached just now is not damaged, so that raises OperationalError."""
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise SetupError(f"{path} is from a newer version of the game; upgrade to read it")
        columns = tuple(column[1] for column in connection.execute("PRAGMA table_info(games)"))
        verdict = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError:
        raise
    except (sqlite3.DatabaseError, UnicodeError):
        return False
    return (version, columns, verdict) == (VERSION, Row._fields, ("ok",))


def _mend(path: Path, remark: Callable[[str], None]) -> bool:
    """Make a missing file, or put the second copy in the place of a damaged one.

    True if there was a history before, and it could not be used.
    """
    is_first = not (path.exists() or _backup_file().exists())
    with closing(sqlite3.connect(path)) as connection:  # This undoes a write that was cut short.
        if _is_sound(connection, path):
            return False
    aside, has_backup = _set_aside(path), _rows_in(_backup_file()) is not None
    path.with_name(path.name + "-journal").unlink(missing_ok=True)
    files.replace(path, _backup_file().read_bytes() if has_backup else b"")
    if not has_backup:
        _set_aside(_backup_file())
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(_SCHEMA)
    sources = "its backup and the kept games" if has_backup else "only the games with a replay"
    if aside:
        remark(f"the history was damaged, and is rebuilt from {sources}; the old file is {aside}")
    elif _backup_file().exists():
        remark(f"{path} was missing, and is rebuilt from {sources}")
    return not is_first


def _set_aside(path: Path) -> Path | None:
    """Copy a damaged file, if there is anything in it."""
    if not (path.is_file() and (data := path.read_bytes())):
        return None
    aside = path.with_name(f"{path.name}.damaged-{crc32(data):08x}")
    files.replace(aside, data)
    return aside
