"""Where things are on this computer."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs

_APP = "circuitpython-minesweeper"
PACKAGE = Path(__file__).resolve().parent.parent


def drive_files() -> Path:
    """The folder with code.py, boot.py, settings.toml and assets/: in the wheel, or a checkout."""
    packaged = PACKAGE / "host" / "drive"
    return packaged if packaged.is_dir() else PACKAGE.parent


def other_checkout() -> Path | None:
    """The checkout that the working folder is in, unless it is the one that is running.

    Its code will be run, so a folder that belongs to another user does not count.
    """
    marks = ("minesweeper/host/places.py", "minesweeper/host/cli.py", "code.py", "pyproject.toml")
    try:
        here = Path.cwd()
    except FileNotFoundError:  # The working folder has been deleted.
        return None
    for folder in (here, *here.parents):
        if all(os.path.isfile(folder / mark) for mark in marks):
            is_running = (folder / marks[0]).samefile(__file__)
            is_own = os.name != "posix" or (folder / "minesweeper").stat().st_uid == os.getuid()
            return folder if is_own and not is_running else None
    return None


def assets() -> str:
    """The sprite sheets' folder."""
    return str(drive_files() / "assets")


def records_file() -> Path:
    """What stands in for nvm."""
    return Path(platformdirs.user_data_dir(_APP, appauthor=False)) / "records.bin"


def games_folder() -> Path:
    """Where finished games are kept."""
    return records_file().with_name("games")


def history_file() -> Path:
    """Where every finished game has a row."""
    return records_file().with_name("history.db")


def saved_logs_folder() -> Path:
    """Where the moves of saved games wait."""
    return records_file().with_name("saved")


def playing_folder() -> Path:
    """Where each game in play is copied as it goes."""
    return records_file().with_name("playing")


def window_file() -> Path:
    """Where the window's size and options are kept."""
    return records_file().with_name("window.toml")


def settings_file() -> Path:
    """The one in the working folder, or else the user's own."""
    here = Path("settings.toml")
    return here if here.exists() else Path(platformdirs.user_config_dir(_APP, False)) / here
