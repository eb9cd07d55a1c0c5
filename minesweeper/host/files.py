"""Reading with a limit, and writing without a moment of loss."""

from __future__ import annotations

import errno
import os
from itertools import chain, count
from pathlib import Path

from minesweeper.report import SetupError

DRAFT_SUFFIX = ".minesweeper-new"


def unused_name(path: Path) -> Path:
    """`path`, or if that is taken the same with a number."""
    numbered = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())


def read_limited(path: Path, limit: int, what: str) -> bytes:
    """A file's content, unless it is too large to be `what`."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise SetupError(f"{path} is over {limit} bytes, too large for {what}")
    return data


def write_through(path: Path, data: bytes) -> None:
    """Write, and wait until the disk has it."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Wait until the disk has a folder's names. Linux would keep a rename back for 30 s."""
    if os.name != "posix":
        return  # Windows cannot open a folder, and holds nothing back from a removable drive.
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # This file system has no such thing.
            raise
    finally:
        os.close(descriptor)


def replace(path: Path, data: bytes) -> None:
    """Whenever this is cut short, the file is either as it was or whole."""
    draft = path.with_name(path.name + DRAFT_SUFFIX)
    try:
        write_through(draft, data)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)
