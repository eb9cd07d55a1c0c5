"""The files that a running game has in the `playing` folder. See docs/formats.md."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from minesweeper.host.games import kept_games
from minesweeper.records import frames
from minesweeper.records.scan import Scan, size_at
from minesweeper.report import say

if TYPE_CHECKING:
    from minesweeper.interfaces import Items
    from minesweeper.play.run import Run

COPY, ENDING, LOCK = ".play", ".end", ".lock"  # A copy and an ending have one format.
OLD_COPY, OLD_LOG = ".bin", ".game"  # Earlier releases had this pair in the place of a copy.
# The items before the replay.
OLD_GAME = 1
CONTINUES = 2  # The save that the game was taken up from.
TALLY = 3  # The games that its program had counted before it.
_FLAGLESS, _CURSOR, _DOUBTS = 4, 5, 6


def pack(run: Run, origin: Items, replay: bytes) -> bytes:
    """A frame with `origin` and all that the run's replay lacks, and then that replay."""
    doubts = sum(1 << cell for cell in run.doubts)
    items = {_FLAGLESS: b"\1" * run.flagless, _CURSOR: run.cursor.to_bytes(2, "little")}
    items[_DOUBTS] = doubts.to_bytes((doubts.bit_length() + 7) // 8, "little")
    return frames.pack(origin | items) + replay


def unpack(data: bytes) -> tuple[Run, Items, bytes]:
    """What `pack` was given, but with no log in the run. Raises ValueError."""
    end = size_at(data, 0)
    items, replay = Scan(data[:end]).items, data[end:]
    if not items:
        raise ValueError("it is damaged, or from a newer version of the game")
    run, _ = kept_games.position(replay)
    run.flagless, run.cursor = bool(items.get(_FLAGLESS)), number(items, _CURSOR)
    doubts = number(items, _DOUBTS)
    run.doubts = {cell for cell in range(doubts.bit_length()) if doubts >> cell & 1}
    return run, items, replay


def number(items: Items, key: int) -> int:
    """An item as a number, which is 0 if it is absent."""
    return int.from_bytes(items.get(key, b""), "little")


def lock_of(path: Path) -> FileLock:
    """Whoever holds this is alive, and has the files of that name."""
    return FileLock(path.with_suffix(LOCK), timeout=0, thread_local=False)


def let_go(lock: FileLock) -> None:
    """Release a lock, if it is held, and leave no file of it."""
    # Removed after the release, it could be another copy's by then. Windows removes its own.
    if lock.is_locked and os.name == "posix":
        remove(Path(lock.lock_file), LOCK)
    lock.release(force=True)


def remove(path: Path, *suffixes: str) -> None:
    """Delete the files of that name which have these endings."""
    for each in map(path.with_suffix, suffixes):
        try:
            if os.path.exists(each):
                each.unlink(missing_ok=True)
        except OSError as error:
            say(f"cannot remove {each}: {error.strerror}")
