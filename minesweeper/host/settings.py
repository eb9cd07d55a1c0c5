"""The settings as a computer finds them: in a file, and then in the environment."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from minesweeper.grid import MAX_SIDE
from minesweeper.host import places
from minesweeper.levels import LEVELS, LISTED
from minesweeper.report import SetupError
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices
from minesweeper.settings.entries import PREFIX, unquoted
from minesweeper.settings.kinds import Levels

if TYPE_CHECKING:
    from minesweeper.settings.kinds import Kind

HOST_KEYS: dict[str, Kind] = KEYS | {"LEVELS": Levels(MAX_SIDE * MAX_SIDE)}


def read(path: Path | None, keys: dict[str, Kind] = HOST_KEYS) -> Choices:
    """`path` is what --settings gave."""
    if path and not path.exists():
        raise SetupError(f"there is no {path}; check the name after --settings")
    choices = Choices(keys)
    choices.read_file(str(path or places.settings_file()))
    for name, value in os.environ.items():
        if name.upper().startswith(PREFIX) and value:
            choices.take(name.upper(), unquoted(value))
    return choices


def read_one(path: Path | None, key: str) -> Any:
    """A setting's value or None, for a command that checks no other."""
    choices = read(path)
    for problem in choices.problems:
        if problem.startswith(f"{PREFIX}{key} "):
            raise SetupError(problem)
    return choices.values.get(key)


def add_levels(path: Path | None) -> None:
    """Put the maker's levels in LEVELS, for a command that needs them before any game is set up."""
    LEVELS[LISTED:] = read_one(path, "LEVELS") or ()


def on_a_board(data: bytes) -> Choices:
    """What a board makes of a file with this content."""
    choices = Choices(KEYS)
    choices.read_bytes(data)
    return choices
