"""A backup's bytes: a zip, whose index lists the games and the other files. See docs/formats.md."""

from __future__ import annotations

import io
import json
import re
import zipfile
import zlib
from typing import Any, NamedTuple

from minesweeper.host.desktop.file_store import MAX_BYTES as MAX_RECORDS
from minesweeper.host.games import kept_games
from minesweeper.host.history import store
from minesweeper.host.history.rows import Row
from minesweeper.levels import MOST_LEVELS
from minesweeper.play.options import MODES
from minesweeper.records.scan import Scan

VERSION = 1
MAX_BYTES = 256 << 20  # Packed or unpacked.
RECORDS = "records.bin"
_INDEX = "minesweeper-backup.json"
_MAX_INDEX = 32 << 20
# Nothing else is ever written to the data folder, whatever a zip's paths say.
LOOSE_FILE = re.compile(r"window\.(txt|toml)|saved/[0-9a-f]{16}\.game")
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.DS_Store$|Thumbs\.db$)|/$")  # From zipping it again.
_TOPS = {"ended": store.LATEST_DATE, "level": MOST_LEVELS - 1, "mode": len(MODES) - 1, "won": 1}
_UNKNOWABLE = ("hints", "needless", "blunders")
_FOREIGN = "it is not a backup of this game; `minesweeper backup` makes one"
_DAMAGED = "it is damaged or cut short"


class Backup(NamedTuple):
    """A player's data."""

    rows: list[Row]
    files: dict[str, bytes]  # By their paths in the zip.


def replay_name(row: Row) -> str:
    """The path that its replay has in the zip, if it has one."""
    return f"games/{row.id:06d}.game"


def is_replay_of(row: Row, data: bytes) -> bool:
    """Whether this is that game's file, and whole."""
    return data[-4:] == row.checksum and kept_games.is_intact(data)


def pack(backup: Backup) -> bytes:
    """The zip."""
    index = {"version": VERSION, "files": sorted(backup.files), "games": backup.rows}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_INDEX, json.dumps(index, default=bytes.hex))
        for name, content in backup.files.items():
            archive.writestr(name, content)
    return data.getvalue()


def unpack(data: bytes) -> Backup:
    """Check every part. Raises ValueError, with the cause."""
    if not data.startswith(b"PK"):
        raise ValueError(_FOREIGN)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            backup = _read(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OverflowError) as error:
        raise ValueError(f"{_DAMAGED} ({error})") from None
    except (KeyError, TypeError, json.JSONDecodeError, UnicodeError):
        raise ValueError(f"{_DAMAGED} (its index is wrong)") from None
    replays = {replay_name(row): row for row in backup.rows}
    for name, content in backup.files.items():
        if name == RECORDS:
            scan = Scan(content)
            if scan.newer or scan.intact != len(content):
                raise ValueError("its records are damaged, or from a newer version of the game")
        elif name in replays and not is_replay_of(replays[name], content):
            raise ValueError(f"{_DAMAGED} ({name} is not its game's replay)")
        elif not (name in replays or LOOSE_FILE.fullmatch(name)):
            raise ValueError(f"it holds {name[:60]}, which is no part of a backup")
    return backup


def _read(archive: zipfile.ZipFile) -> Backup:
    members = [each for each in archive.infolist() if not _LITTER.search(each.filename)]
    found = [each.filename for each in members if each.filename.rpartition("/")[2] == _INDEX]
    if not found:
        raise ValueError(_FOREIGN)
    if sum(each.file_size for each in members) > MAX_BYTES:
        raise ValueError(f"it would unpack to over {MAX_BYTES >> 20} MiB")
    folder = found[0].removesuffix(_INDEX)
    named = {each.filename.removeprefix(folder): each for each in members}

    def content(name: str) -> bytes:
        member = named[name]
        if member.file_size > {_INDEX: _MAX_INDEX, RECORDS: MAX_RECORDS}.get(name, 8 << 20):
            raise ValueError(f"its {name[:60]} is too large")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("it is packed in an unusual way")  # Others have no limit.
        with archive.open(member) as file:
            return file.read(member.file_size + 1)

    index = json.loads(content(_INDEX))
    if index["version"] > VERSION:
        raise ValueError("it is from a newer version of the game; upgrade to restore it")
    if odd := named.keys() ^ {_INDEX, *index["files"]}:
        name = min(odd)
        raise ValueError(f"it {'should not hold' if name in named else 'lacks'} {name[:60]}")
    rows = list(map(_row_of, index["games"]))
    if len({row.id for row in rows}) < len(rows):
        raise TypeError
    return Backup(rows, {name: content(name) for name in named.keys() - {_INDEX}})


def _row_of(fields: Any) -> Row:
    *figures, name, checksum = fields
    for column, figure in zip(Row._fields, figures):
        is_number = type(figure) is int and 0 <= figure <= _TOPS.get(column, 1 << 32)
        if not (is_number or (figure is None and column in _UNKNOWABLE)):
            raise TypeError
    return Row._make([*figures, bytes.fromhex(name), bytes.fromhex(checksum)])
