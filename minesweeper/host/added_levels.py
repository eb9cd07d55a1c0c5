"""MINESWEEPER_LEVELS on a computer, where a command may need it before any game is set up."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, cast

from minesweeper.grid import MAX_SIDE
from minesweeper.host import places
from minesweeper.levels import LEVELS, LISTED
from minesweeper.report import SetupError
from minesweeper.settings import Choices
from minesweeper.settings.added_levels import folded
from minesweeper.settings.entries import PREFIX, unquoted
from minesweeper.settings.kinds import Levels

if TYPE_CHECKING:
    from minesweeper.interfaces import Level
    from minesweeper.settings.kinds import Kind

LEVELS_KEY: dict[str, Kind] = {"LEVELS": Levels(MAX_SIDE * MAX_SIDE)}


def add_levels(settings_file: Path | None) -> None:
    """Put those of the file, or of the environment, in LEVELS. No other setting is checked."""
    if settings_file and not settings_file.exists():
        raise SetupError(f"there is no {settings_file}; check the name after --settings")
    choices = Choices(LEVELS_KEY)
    choices.read_file(str(settings_file or places.settings_file()))
    for name, value in os.environ.items():
        if name.upper() == PREFIX + "LEVELS" and value:
            choices.take(name.upper(), unquoted(value))
    for problem in choices.problems:
        if problem.startswith(PREFIX + "LEVELS "):
            raise SetupError(problem)
    LEVELS[LISTED:] = cast("tuple[Level, ...]", choices.values.get("LEVELS", ()))


def level_called(text: str) -> int | None:
    """The number of the level with that name, in any case and with or without its accents."""
    names = [folded(level[0]) for level in LEVELS]
    name = folded(text) if len(text) < 200 else ""  # A board file can be long.
    return names.index(name) if name in names else None
