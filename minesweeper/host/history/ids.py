"""A game's id, such as g12. No board code, size or level begins with a g."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.host.games.replays import LAST
from minesweeper.report import SetupError

if TYPE_CHECKING:
    from minesweeper.host.history.reading import History

_ID = re.compile(r"g\d{1,18}", re.I | re.A)


def is_id(source: str) -> bool:
    """`last` is one too. Where a game and a file are both called g12, the file is ./g12."""
    if not os.path.isfile(source):
        return source.lower() == LAST or bool(_ID.fullmatch(source))
    return bool(_ID.fullmatch(source)) and int(source[1:]) in _history().rows


def replay_of(source: str) -> Path:
    """The file of the game with this id. Raises ValueError if there is none."""
    if source.lower() == LAST:
        return _newest_replay() or Path(source)
    history, number = _history(), int(source[1:])
    if number not in history.rows:
        raise ValueError("no game has that id; `minesweeper games` lists them")
    if number not in history.replays:
        raise ValueError("its replay is gone")
    return history.replays[number]


def _newest_replay() -> Path | None:
    """Only the history knows the order of files that have been renamed."""
    from minesweeper.host.history.reading import tell

    try:
        history = _history()
    except SetupError as error:
        tell(f"{error}; the last game is told by its file's name")
        return None
    finished = (row for row in reversed(history.in_order()) if not row.is_abandoned)
    return next(filter(None, (history.replays.get(row.id) for row in finished)), None)


def _history() -> History:
    from minesweeper.host.history.reading import told_history  # Start-up does not wait for this.

    return told_history()
