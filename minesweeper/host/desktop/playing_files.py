"""The files that a running game has in the `playing` folder. See docs/formats.md."""

from __future__ import annotations

import os
from pathlib import Path

from filelock import FileLock

from minesweeper.report import say

COPY, LOG, ENDING, LOCK = ".bin", ".game", ".end", ".lock"
# The items of a copy and of an ending.
GAME = 1
CONTINUES = 2  # The save that the game was taken up from.
TALLY = 3  # The games that its program had counted before it.
FLAGLESS = 4


def lock_of(path: Path) -> FileLock:
    """Whoever holds this is alive, and has the files of that name."""
    return FileLock(path.with_suffix(LOCK), timeout=0, thread_local=False)


def remove(path: Path, *suffixes: str) -> None:
    """Delete the files of that name which have these endings."""
    for each in map(path.with_suffix, suffixes):
        try:
            if os.path.exists(each):
                each.unlink(missing_ok=True)
        except OSError as error:
            say(f"cannot remove {each}: {error.strerror}")
