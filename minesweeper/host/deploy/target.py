"""Where the game is put: what any such place offers, and a folder on this computer."""

from __future__ import annotations

import ctypes
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Protocol

from minesweeper.host import files
from minesweeper.host.deploy.drives import APP

FOLDER = -1  # In place of a size.
WEB_DRAFT = ".minesweeper-draft"


class Target(Protocol):
    """A board's files. Paths are from its top folder, and `str` names it for a message."""

    writes_whole: bool  # Whether settings.toml is sure to survive a write that is cut short.
    is_overheard: bool  # Whether others on a network can see what is read.

    def size(self, path: str) -> int | None:
        """A file's size, FOLDER, or None if there is nothing there."""

    def names(self, folder: str) -> list[str]:
        """What is in a folder, if it exists."""

    def read(self, path: str) -> bytes:
        """A file's content."""

    def space(self) -> tuple[int, int]:
        """The free bytes, and the size of a cluster."""

    def write(self, path: str, data: bytes) -> None:
        """Write a file. If that is cut short, it is as it was, missing, or a part of `data`."""

    def move(self, path: str, new_path: str) -> None:
        """Rename a file or a folder."""

    def remove(self, path: str) -> None:
        """Delete a file or an empty folder, if it is there, and the folders left empty."""

    def sync(self) -> None:
        """Wait until the board has every change so far."""


def walk(target: Target, path: str) -> Iterator[str]:
    """The file at a path, or all those in the folder there."""
    size = target.size(path)
    if size == FOLDER:
        for name in target.names(path):
            yield from walk(target, f"{path}/{name}")
    elif size is not None:
        yield path


def companions(path: str) -> set[str]:
    """The `._` files that macOS adds for a file and for its folders, at 4 kB each."""
    places = (PurePosixPath(path), *PurePosixPath(path).parents[:-1])
    return {str(place.with_name("._" + place.name)) for place in places}


def identify(target: Target) -> tuple[int | None, str]:
    """CircuitPython's major version and the board's ID, as far as boot_out.txt tells."""
    text = target.read("boot_out.txt") if (target.size("boot_out.txt") or 0) > 0 else b""
    major = re.search(rb"CircuitPython (\d{1,3})\.", text[:200])
    board = re.search(rb"Board ID:([\w.-]+)", text[:400])
    return int(major[1]) if major else None, board[1].decode() if board else ""


def _cluster_of(folder: Path) -> int:
    if hasattr(os, "statvfs"):
        return os.statvfs(folder).f_frsize
    sectors, sector_bytes, free, total = (ctypes.c_ulong() for _ in range(4))
    answers = map(ctypes.byref, (sectors, sector_bytes, free, total))
    windows = ctypes.windll.kernel32  # type: ignore[attr-defined, unused-ignore]
    if not windows.GetDiskFreeSpaceW(folder.resolve().anchor, *answers):
        raise OSError(f"Windows cannot tell how much room {folder} has")
    return sectors.value * sector_bytes.value


class Folder:
    """A CIRCUITPY drive, or a folder that will be copied to one."""

    writes_whole = True
    is_overheard = False

    def __init__(self, root: Path) -> None:
        self._root = root
        self._unsynced: set[Path] = set()

    def __str__(self) -> str:
        return str(self._root)

    def size(self, path: str) -> int | None:
        found = self._root / path
        return FOLDER if found.is_dir() else found.stat().st_size if found.exists() else None

    def names(self, folder: str) -> list[str]:
        return sorted(os.listdir(self._root / folder)) if self.size(folder) == FOLDER else []

    def read(self, path: str) -> bytes:
        return (self._root / path).read_bytes()

    def space(self) -> tuple[int, int]:
        existing = self._root if self._root.exists() else self._root.parent
        return shutil.disk_usage(existing).free, _cluster_of(existing)

    def write(self, path: str, data: bytes) -> None:
        (self._root / path).parent.mkdir(parents=True, exist_ok=True)
        self._changed(path)  # A new folder's companion would come between it and the file.
        # Replacing is slow on these drives, and only the top-level files need it.
        is_top = "/" not in path.removeprefix(APP + "/")
        (files.replace if is_top else files.write_through)(self._root / path, data)
        self._changed(path)

    def move(self, path: str, new_path: str) -> None:
        (self._root / path).rename(self._root / new_path)
        self._changed(path)

    def remove(self, path: str) -> None:
        if self.size(path) != FOLDER:
            (self._root / path).unlink(missing_ok=True)
        self._changed(path)
        for folder in (self._root / each for each in (Path(path), *Path(path).parents[:-1])):
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()

    def sync(self) -> None:
        for folder in self._unsynced:
            if folder.is_dir():
                files.sync_folder(folder)
        self._unsynced.clear()

    def _changed(self, path: str) -> None:
        for companion in companions(path) | companions(path + files.DRAFT_SUFFIX):
            if companion != "._apps":  # That folder is the launcher's.
                (self._root / companion).unlink(missing_ok=True)
        self._unsynced.update(self._root / each for each in Path(path).parents)
