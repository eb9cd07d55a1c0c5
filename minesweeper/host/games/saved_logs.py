"""The logs of saved games, so that a game that is continued another day is still whole.

A saved game has no room for its moves. They are in a file that is named after its position.
"""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper.host import files, places
from minesweeper.host.games import kept_games
from minesweeper.host.games.full_log import FullLog
from minesweeper.play.run import MoveLog
from minesweeper.report import SetupError, say

if TYPE_CHECKING:
    from minesweeper.play.run import Run

_MOST_FILES = 100  # Far more than there are saves. One that is given up leaves its file.


class Logs(MoveLog):
    """Stands in the place of a board's one log, and gives each run its own."""

    def __init__(self) -> None:
        super().__init__(0)
        self._last: FullLog | None = None  # Its file may not have been written.

    def take_up(self, run: Run) -> None:
        log = self._recall(path_of(run)) if run.game.state == "playing" else None
        if log:
            log.run, run.log = run, log
        else:
            log = FullLog()
            log.take_up(run)
        self._last = log

    def _recall(self, path: Path) -> FullLog | None:
        if self._last and self._last.run and path_of(self._last.run) == path:
            return self._last
        if not path.is_file():
            return None
        try:
            earlier = kept_games.unpack(kept_games.read(path), is_over=False)
        except (OSError, ValueError, SetupError) as error:
            say(f"this game's review will lack the moves in {path}: {error}")
            return None
        assert isinstance(earlier.log, FullLog)
        return earlier.log


def path_of(run: Run) -> Path:
    """Where the log that leads to this position belongs."""
    game = run.game
    position = f"{game.cols} {run.ms} {min(run.clicks, 0xFFFF)} ".encode() + game.cells
    return places.saved_logs_folder() / f"{hashlib.sha256(position).hexdigest()[:16]}.game"


def store(run: Run, data: bytes) -> None:
    """`data` is that run, packed with its log."""
    path = path_of(run)
    path.parent.mkdir(parents=True, exist_ok=True)
    files.replace(path, data)
    others = sorted(path.parent.glob("*.game"), key=lambda each: each.stat().st_mtime)
    for oldest in others[:-_MOST_FILES]:
        oldest.unlink(missing_ok=True)
