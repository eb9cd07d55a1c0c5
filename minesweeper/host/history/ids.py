"""A game's id, such as g12. No board code, size or level begins with a g."""

from __future__ import annotations

import os
import re
from pathlib import Path

from minesweeper.host.history.reading import History, tell, told_history
from minesweeper.report import SetupError

_LAST = "last"
_ID = re.compile(r"g\d{1,18}", re.I | re.A)


def is_id(source: str) -> bool:
    """`last` is one too. Where a game and a file are both called g12, the file is ./g12."""
    if not os.path.isfile(source):
        return source.lower() == _LAST or bool(_ID.fullmatch(source))
    return bool(_ID.fullmatch(source)) and int(source[1:]) in told_history().rows


def replay_of(source: str) -> Path:
    """The file of the game with this id. Raises ValueError if there is none."""
    if source.lower() == _LAST:
        return _last_finished()
    history, number = told_history(), int(source[1:])
    if number not in history.rows:
        raise ValueError("no game has that id; `minesweeper games` lists them")
    if number not in history.replays:
        raise ValueError("its replay is gone")
    return history.replays[number]


def _last_finished() -> Path:
    try:
        history = told_history()
    except SetupError as error:
        tell(f"{error}; the last game is told by its file")
        history = History()
    for row in reversed(history.in_order()):
        if row.id in history.replays and not row.is_abandoned:
            return history.replays[row.id]
    raise ValueError("no game has been finished on this computer yet")
