"""A game's id, such as g12. No board code, size or level begins with a g."""

from __future__ import annotations

import os
import re
from pathlib import Path

from minesweeper.host.games.kept_games import MOST_GAMES

_ID = re.compile(r"g\d{1,18}", re.I | re.A)


def id_of(number: int) -> str:
    """As the player sees and types it."""
    return f"g{number}"


def is_id(source: str) -> bool:
    """Where a game and a file are both called g12, the file is ./g12."""
    if not _ID.fullmatch(source):
        return False
    if not os.path.isfile(source):
        return True
    from minesweeper.host.history.reading import read_history

    return int(source[1:]) in read_history().rows


def replay_of(source: str) -> Path:
    """The file of the game with this id. Raises ValueError if there is none."""
    from minesweeper.host.history.reading import read_history

    history, number = read_history(), int(source[1:])
    if number not in history.rows:
        raise ValueError("no game has that id; `minesweeper games` lists them")
    if number not in history.replays:
        raise ValueError(f"its replay is gone; only the newest {MOST_GAMES} are kept")
    return history.replays[number]
