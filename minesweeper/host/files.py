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


def read_start(path: Path, size: int) -> bytes:
    """Up to so many bytes. A named pipe that nothing writes to is refused, not waited for."""
    if not path.is_fifo():
        with path.open("rb") as file:
            return file.read(size)
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        os.set_blocking(pipe.fileno(), True)
        if data := pipe.read(size):
            return data
    raise OSError(errno.EPIPE, "it is a pipe that nothing writes to; give a file", str(path))


def cause_of(error: OSError, folder: Path) -> str:
    """Why a write in `folder` failed, with no error number and no draft's name."""
    return f"{error.strerror} in {folder}" if error.strerror else str(error)


def check_new(path: Path) -> None:
    """Before a new file is written at `path`."""
    if os.path.lexists(path):
        raise SetupError(f"{path} exists already; choose another name")
    if not path.parent.is_dir():
        raise SetupError(f"there is no folder {path.parent}; make it, or choose another")


def read_limited(path: Path, limit: int, what: str) -> bytes:
    """A file's content, unless it is too large to be `what`."""
    data = read_start(path, limit + 1)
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
    except OSError as error:
        if error.filename == str(draft):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        if os.path.lexists(draft):
            draft.unlink()
    sync_folder(path.parent)
