"""`minesweeper backup` and `minesweeper restore`."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from minesweeper.host import files, places
from minesweeper.host.backup import archive
from minesweeper.host.backup.joining import Side, joined
from minesweeper.host.desktop.file_store import FileStore, board_in
from minesweeper.host.desktop.recovery import recover
from minesweeper.host.games import kept_games
from minesweeper.host.history import store
from minesweeper.host.history.reading import History, tell, told_history
from minesweeper.host.history.rows import Row
from minesweeper.host.settings import add_levels
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records import SAVES, frames
from minesweeper.records.book import RecordBook
from minesweeper.records.renumbering import make_way
from minesweeper.records.scan import Scan
from minesweeper.report import SetupError, printable

_CHOSEN_NAME = re.compile(r"(?!\d+\.game)\w[\w ,.'()+-]{0,60}\.game")  # A replay's, by its player.


def back_up(path: Path, settings_file: Path | None) -> None:
    """Write all of the player's data to a new file."""
    files.check_new(path)
    folder, records = places.records_file().parent, FileStore(places.records_file())
    if any(places.playing_folder().glob("*")):  # A killed program has left its game there.
        add_levels(settings_file)
        make_way(book := RecordBook(records))
        recover(Scorekeeper(book, []))
    history, content = told_history(), {archive.RECORDS: frames.pack_apart(records.stored())}
    for number, replay in history.replays.items():
        if archive.is_replay_of(row := history.rows[number], data := kept_games.read(replay)):
            content[archive.replay_name(row)] = data
            history.rows[number] = row._replace(name=os.fsencode(replay.name))
        else:
            tell(f"{replay} is damaged, so its game is backed up without a replay")
    for each in (*folder.glob("*"), *places.saved_logs_folder().glob("*")):
        if archive.LOOSE_FILE.fullmatch(name := each.relative_to(folder).as_posix()):
            content[name] = kept_games.read(each)
    data = archive.pack(archive.Backup(list(history.rows.values()), content))
    try:
        archive.unpack(data)
    except ValueError as error:
        raise SetupError(f"such a backup could not be restored, as {error}") from None
    files.replace(path, data)
    print(printable(f"Backed up the records and {_games(len(history.rows))} to {path}."))


def restore(path: Path) -> None:
    """Add what a backup has, and this computer lacks. The whole file is checked first."""
    try:
        if not path.is_file():
            raise ValueError("it is no file" if path.exists() else "there is no such file")
        backup = archive.unpack(files.read_limited(path, archive.MAX_BYTES, "a backup"))
        history = told_history()
        twins = _twins(backup.rows, history)
        new = [row for row in backup.rows if row.id not in twins]
        _restore_records(backup, new, history, set(twins.values()))
    except ValueError as error:
        raise SetupError(f"cannot restore {path}: {error}") from None
    try:
        _restore_games(backup, twins, history)
        for name, data in backup.files.items():
            target = places.records_file().parent / name
            if archive.LOOSE_FILE.fullmatch(name) and not target.exists():
                target.parent.mkdir(exist_ok=True)
                files.replace(target, data)
    except OSError as error:
        cause = files.cause_of(error, places.records_file().parent)
        raise SetupError(f"only a part is restored: {cause}; restore again to finish") from None
    had = f" This computer already had {_games(len(twins))}." if twins else ""
    print(f"Restored the records and {_games(len(new))}.{had}")


def _twins(rows: list[Row], history: History) -> dict[int, int]:
    """For each of a backup's games that is here already, its id there and its id here."""
    here = defaultdict(list)
    for row in reversed(history.rows.values()):
        here[row.ended, row.ms, row.checksum].append(row.id)
    alike = ((row.id, here[row.ended, row.ms, row.checksum]) for row in rows)
    return {number: ids.pop() for number, ids in alike if ids}


def _restore_records(
    backup: archive.Backup, new: list[Row], history: History, shared: set[int]
) -> None:
    records, rows = FileStore(places.records_file()), list(history.rows.values())
    items = Scan(backup.files.get(archive.RECORDS, b"")).items
    own = [row for row in rows if row.id not in shared]
    sides = (items, records.stored())
    sizes = {tuple(side.get(slot, b"")[1:3]) for side in sides for slot in SAVES}
    paths = (history.replays.get(row.id) for row in own if (row.rows, row.cols) in sizes)
    names = (archive.replay_name(row) for row in new if (row.rows, row.cols) in sizes)
    here = _boards_in(map(kept_games.read, filter(None, paths)))
    there = _boards_in(backup.files.get(name, b"") for name in names)
    gone_here = _outlines(row for row in own if row.id not in history.replays)
    gone_there = _outlines(row for row in new if archive.replay_name(row) not in backup.files)
    theirs = Side(items, backup.rows, new, there, gone_there)
    records.rewrite(lambda items: joined(Side(items, rows, own, here, gone_here), theirs))


def _outlines(rows: Iterable[Row]) -> set[tuple[int, int, int]]:
    return {(row.rows, row.cols, row.bbbv) for row in rows}


def _boards_in(replays: Iterable[bytes]) -> set[bytes]:
    whole = filter(kept_games.is_intact, replays)
    return {board_in(kept_games.position(data)[0].game) for data in whole}


def _restore_games(backup: archive.Backup, twins: dict[int, int], history: History) -> None:
    """A game keeps its id if that comes after all those here. A missing replay is put back."""
    folder, added, replays = places.games_folder(), [], []
    folder.mkdir(exist_ok=True)
    with store.opened(tell) as stored:
        last = store.last_id()
        for row in sorted(backup.rows):
            data = backup.files.get(archive.replay_name(row))
            if row.id in twins:
                row = history.rows[twins[row.id]]
            else:
                last = max(last + 1, row.id)
                row = row._replace(id=last, name=os.fsencode(_name_for(row, last)))
                added.append(row)
            if data and row.id not in history.replays:
                replays.append((row, data))
        stored.add(added)
        stored.back_up()
        for row, data in replays:
            path = files.unused_name(folder / _name_for(row, row.id))
            files.replace(path, data)
            os.utime(path, (row.ended, row.ended))


def _name_for(row: Row, number: int) -> str:
    name = row.name.decode(errors="replace")
    return name if _CHOSEN_NAME.fullmatch(name) else f"{number:06d}.game"


def _games(count: int) -> str:
    return f"{count} game" + "s" * (count != 1)
