"""Finds the CIRCUITPY drive, and tells a board from any other folder."""

from __future__ import annotations

import glob
import os
import string
import sys
from pathlib import Path

from minesweeper.report import SetupError

MANIFEST = ".minesweeper-files.json"
ZIP_MANIFEST = "minesweeper/files.json"  # A hidden one would be left behind by the drag.
APP = "apps/Minesweeper"
APP_MANIFESTS = (f"{APP}/{MANIFEST}", f"{APP}/{ZIP_MANIFEST}")
_MOUNTS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)
_BOARD_FILES = {"code.py", "main.py", "boot.py", "code.txt", "settings.toml", "lib"}
_PROJECT_FILES = {"pyproject.toml", "setup.py", "package.json", ".git", "bin"}
_SYSTEM_FILES = {"System Volume Information", "$RECYCLE.BIN", "lost+found"}


def _candidates(root: Path) -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[3:]]
    return [Path(path) for pattern in _MOUNTS for path in glob.glob(str(root / pattern))]


def find_drive(root: Path = Path("/")) -> Path:
    """The only CircuitPython drive. The firmware writes boot_out.txt on every one."""
    drives = sorted(
        path
        for path in _candidates(root)
        if os.path.isfile(path / "boot_out.txt")
        or (path.name.startswith("CIRCUITPY") and os.path.ismount(path))
    )
    if not drives:
        raise SetupError("no CIRCUITPY drive was found; plug the board in, or name its folder")
    if len(drives) > 1:
        raise SetupError(
            f"several boards are plugged in; name one of {', '.join(map(str, drives))}"
        )
    return drives[0]


def check_drive(drive: Path, app: bool = False) -> None:
    """Raise SetupError for a folder that is plainly no board."""
    if not drive.exists() and drive.parent.is_dir():
        return
    if not drive.is_dir():
        raise SetupError(f"{drive} is not a folder; is the board plugged in?")
    names = {path.name for path in drive.iterdir()}
    visible = {name for name in names - _SYSTEM_FILES if not name.startswith(".")}
    signs = _BOARD_FILES | {"apps"} if app else _BOARD_FILES  # A launcher reads an SD card too.
    if drive.resolve() == Path.home().resolve():
        cause = "is your home folder"
    elif any(
        (drive / n).is_file() for n in ("boot_out.txt", MANIFEST, ZIP_MANIFEST, *APP_MANIFESTS)
    ):
        return
    elif names & _PROJECT_FILES:
        cause = "is a project or a system folder"
    elif not visible or visible & signs or drive.resolve().name.startswith("CIRCUITPY"):
        return
    else:
        cause = "holds other files, and no boot_out.txt"
    raise SetupError(f"{drive} {cause}; name the CIRCUITPY drive, or an empty folder")
