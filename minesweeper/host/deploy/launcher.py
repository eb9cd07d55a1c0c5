"""The game as one app among others, in the form that Fruit Jam OS's launcher lists."""

from __future__ import annotations

import json
from pathlib import Path

from minesweeper.host.deploy.drives import APP, APP_MANIFESTS, MANIFEST, ZIP_MANIFEST
from minesweeper.host.deploy.target import FOLDER, Target
from minesweeper.report import SetupError, say

_FRUIT_JAM_OS = ("launcher_assets", "launcher_config.py", "boot_animation.py")
_DISPLACED = (
    "an earlier deploy switched the launcher off; to have it back, replace code.py and boot.py"
    " with code_before_minesweeper.py and boot_before_minesweeper.py"
)


def label() -> dict[str, bytes]:
    """The files from which a launcher takes the title and the icon."""
    metadata = json.dumps({"title": "Minesweeper", "icon": "icon.bmp"}) + "\n"
    icon = Path(__file__).with_name("icon.bmp").read_bytes()
    return {"metadata.json": metadata.encode(), "icon.bmp": icon}


def home_on(drive: Target, app: bool) -> Target:
    """Where the game goes: the app's folder if that is asked for or plainly meant, or the top."""
    is_at_top = any(map(drive.size, (MANIFEST, ZIP_MANIFEST)))
    if drive.size("apps") == FOLDER and any(map(drive.size, _FRUIT_JAM_OS)):
        say(f"{drive} has Fruit Jam OS, so the game goes in {APP}")
        if is_at_top and _is_displaced(drive):
            say(_DISPLACED)
    elif not app and (is_at_top or not any(map(drive.size, APP_MANIFESTS))):
        return drive
    for folder in ("apps", APP):
        if drive.size(folder) not in (None, FOLDER):
            raise SetupError(f"{folder} on {drive} is a file, not a folder; rename it")
    return AppFolder(drive)


def _is_displaced(drive: Target) -> bool:
    names = ("code.py", "code_before_minesweeper.py")
    return all(map(drive.size, names)) and b"minesweeper.main" in drive.read("code.py")


class AppFolder:
    """The app's folder, as if it were a whole drive. Nothing outside it can be changed."""

    is_overheard = False  # The Wi-Fi password is in the drive's settings.toml, not the app's.

    def __init__(self, drive: Target) -> None:
        self.drive = drive
        self.writes_whole = drive.writes_whole

    def __str__(self) -> str:
        return f"{APP} on {self.drive}"

    def size(self, path: str) -> int | None:
        return self.drive.size(_to_read(path))

    def names(self, folder: str) -> list[str]:
        return self.drive.names(_to_read(folder)) if self.size(folder) == FOLDER else []

    def read(self, path: str) -> bytes:
        return self.drive.read(_to_read(path))

    def space(self) -> tuple[int, int]:
        return self.drive.space()

    def write(self, path: str, data: bytes) -> None:
        self.drive.write(f"{APP}/{path}", data)

    def move(self, path: str, new_path: str) -> None:
        self.drive.move(f"{APP}/{path}", f"{APP}/{new_path}")

    def remove(self, path: str) -> None:
        self.drive.remove(f"{APP}/{path}")

    def sync(self) -> None:
        self.drive.sync()


def _to_read(path: str) -> str:
    """The firmware names itself and the board only in the drive's top folder."""
    return path if path == "boot_out.txt" else f"{APP}/{path}".rstrip("/")
