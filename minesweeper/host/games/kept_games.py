"""The finished games in the user's data folder."""

from __future__ import annotations

import re
import struct
from binascii import crc32
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from minesweeper import events
from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.game.rules import LOGICS
from minesweeper.host import files, places
from minesweeper.levels import LEVELS
from minesweeper.play import finished_game as layout
from minesweeper.play.move_log import MoveLog
from minesweeper.play.run import Run
from minesweeper.report import say
from minesweeper.screens.game.play import Play

if TYPE_CHECKING:
    from minesweeper.interfaces import Scene

MOST_GAMES = 500
MOST_MOVES = 60_000  # In a computer's log.
_NAME = re.compile(r"\d{6,18}\.game", re.A)
_LOCK_SECONDS = 2
_MARKS = REVEALED | FLAGGED
_HEADER_SIZE = struct.calcsize(layout.HEADER)

LoggedMove = tuple[int, bool, int]  # Its cell, whether it is a flag, and the game's time.


def kept() -> list[Path]:
    """The files, oldest first."""
    folder = places.games_folder()
    found = [path for path in folder.glob("*.game") if _NAME.fullmatch(path.name)]
    return sorted(found, key=lambda path: int(path.stem))


class Keeper:
    """A view that writes each game down as it ends."""

    def __init__(self) -> None:
        self._board: Play | None = None  # While its game is under way.

    def update(self, scene: Scene, now: int) -> bool:
        """Look for an ending."""
        if isinstance(scene.screen, Play) and events.START in scene.events:
            self._board = scene.screen
        self.close()
        return False

    def close(self) -> None:
        """The last move may have been finished on the way out."""
        if self._board and self._board.state in ("won", "lost"):
            board, self._board = self._board, None
            try:
                _keep(b"".join(board.replay()))
            except OSError as error:
                say(f"cannot keep the game for review: {error}")


def _keep(data: bytes) -> None:
    folder = places.games_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
        older = kept()
        files.replace(folder / f"{int(older[-1].stem) + 1 if older else 1:06d}.game", data)
        for path in older[: max(0, len(older) + 1 - MOST_GAMES)]:
            path.unlink()


def played(run: Run, moves: Iterable[LoggedMove]) -> Run:
    """`run`, once it has made and logged those of the moves that change something."""
    MoveLog(MOST_MOVES).take_up(run)
    for cell, is_flag, ms in moves:
        if run.game.over:
            break
        run.ms = max(run.ms, ms)
        is_open = run.game.cells[cell] & REVEALED
        for _ in run.move("flag" if is_flag else "chord" if is_open else "reveal", cell):
            pass
    return run


def unpack(data: bytes) -> Run:
    """The run that `finished_game.pieces` was given. Raises ValueError if there was none."""
    if data[len(layout.MAGIC) :][:1] > bytes((layout.VERSION,)):
        raise ValueError("it is from a newer version of the game; upgrade to open it")
    if not is_intact(data):
        raise ValueError("it is damaged or cut short")
    _, _, level, rows, cols, kind, unranked, seed, first, ms, clicks, start_ms, count = (
        struct.unpack_from(layout.HEADER, data)
    )
    size, grade = rows * cols, kind // layout.GRADE & 3
    cells, words = data[_HEADER_SIZE:][:size], data[_HEADER_SIZE + size : -4]
    if level >= len(LEVELS) or grade >= len(LOGICS):
        raise ValueError("its level is from a newer version of the game")
    if first >= size or len(cells) != size or len(words) != 4 * count:
        raise ValueError("its parts do not fit its size")
    mines = sum(cell & MINE > 0 for cell in cells)
    game = Game(rows, cols, mines, seed, bool(kind & layout.NO_GUESS), LOGICS[grade])
    game.first = first
    _restore(game, [cell & MINE | cell << layout.START_SHIFT & _MARKS for cell in cells])
    if game.over:
        raise ValueError("it is over before its first move")
    run = Run(game, level, unranked)
    run.ms = start_ms
    played(run, _moves(words, start_ms, size))
    assert run.log is not None
    if kind & layout.OVERFLOWED and not game.over:
        run.log.overflowed = True
        _restore(game, [cell & ~COUNT | own & COUNT for cell, own in zip(cells, game.cells)])
        game.changed = [index for index in range(size) if _is_shown_by_a_loss(cells[index])]
    ends_so = all(a >> 4 == b >> 4 for a, b in zip(game.cells, cells, strict=True))
    if not (game.over and ends_so and run.log.count == count):
        raise ValueError("its moves do not lead to its ending")
    run.dealt, run.ms, run.clicks = bool(kind & layout.DEALT), max(ms, run.ms), clicks
    return run


def length_of(data: bytes | bytearray) -> int:
    """The bytes that a finished game takes, by its header; 0 if that is cut short."""
    if len(data) < _HEADER_SIZE:
        return 0
    _, _, _, rows, cols, *_, moves = struct.unpack_from(layout.HEADER, data)
    return int(_HEADER_SIZE + rows * cols + 4 * moves + 4)


def is_intact(data: bytes | bytearray) -> bool:
    """Whether a finished game's checksum holds."""
    return len(data) > _HEADER_SIZE and crc32(data[:-4]) == int.from_bytes(data[-4:], "little")


def _is_shown_by_a_loss(cell: int) -> bool:
    return bool(cell & MISTAKE) or cell & (MINE | REVEALED) == MINE | REVEALED


def _moves(words: bytes, ms: int, size: int) -> Iterable[LoggedMove]:
    for cell, gap in struct.iter_unpack("<HH", words):
        if cell >= size:
            raise ValueError("it has a move off the board")
        ms += (gap >> 1) * 10
        yield cell, bool(gap & 1), ms


def _restore(game: Game, cells: list[int]) -> None:
    game.restore(bytes(cells))
    is_hit = any(cell & (MINE | REVEALED | MISTAKE) == MINE | REVEALED | MISTAKE for cell in cells)
    if any(cell & _MARKS == _MARKS for cell in cells) or (game.state == "lost" and not is_hit):
        raise ValueError("it has a position that no game reaches")
