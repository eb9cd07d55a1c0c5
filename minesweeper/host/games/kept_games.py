"""The ended games in the user's data folder, and their bytes. See docs/formats.md."""

from __future__ import annotations

import re
import struct
from binascii import crc32
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.game.rules import LOGICS
from minesweeper.host import files, places
from minesweeper.host.games.full_log import Click, FullLog
from minesweeper.levels import FIRST_ADDED, MOST_LEVELS, level_of
from minesweeper.play import finished_game as layout
from minesweeper.play.run import HINTED, Run

if TYPE_CHECKING:
    from minesweeper.play.run import Move

MAX_BYTES = 8 << 20
VERSION = 2  # A board writes version 1.
ABANDONED = 128  # Among a run's `unranked` bits: it was given up. Only a computer keeps those.
_NAME = re.compile(r"\d{6,18}\.game", re.A)
_LOCK_SECONDS = 2
_MARKS = REVEALED | FLAGGED
_HEADER_SIZE = struct.calcsize(layout.HEADER)
_EXTRAS = struct.Struct("<II")  # The hints, and the number of wasted clicks.
_CLICK = struct.Struct("<HBHI")
_KINDS: tuple[Move, ...] = ("reveal", "flag", "chord")
_UNKNOWN = 0xFFFFFFFF

LoggedMove = tuple[int, bool, int]  # Its cell, whether it is a flag, and the game's time.


def kept() -> list[Path]:
    """The files whose names are numbers, in order."""
    return sorted(filter(number_of, places.games_folder().glob("*.game")), key=number_of)


def number_of(path: Path) -> int:
    """The number that a file is named by, or 0."""
    return int(path.stem) if _NAME.fullmatch(path.name) else 0


def read(path: Path) -> bytes:
    """A game's file, unless it is too large to be one."""
    return files.read_limited(path, MAX_BYTES, "a replay")


def keep(data: bytes, last_number: int) -> None:
    """Write the next file. `last_number` is the history's last, or 0 if that is not known."""
    folder = places.games_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
        first = (last_number or max(map(number_of, kept()), default=0)) + 1
        paths = (folder / f"{number:06d}.game" for number in count(first))
        files.replace(next(path for path in paths if not path.exists()), data)


def played(run: Run, moves: Iterable[LoggedMove]) -> Run:
    """`run`, once it has made and logged those of the moves that change something."""
    FullLog().take_up(run)
    for cell, is_flag, ms in moves:
        if run.game.over:
            break
        run.ms = max(run.ms, ms)
        is_open = run.game.cells[cell] & REVEALED
        for _ in run.move("flag" if is_flag else "chord" if is_open else "reveal", cell):
            pass
    return run


def pack(run: Run) -> bytes:
    """A board's bytes for the run, and then what only a computer's log has."""
    log = run.log
    assert isinstance(log, FullLog)
    data = bytearray(b"".join(layout.pieces(run, log.turned))[:-4])
    data[len(layout.MAGIC)] = VERSION
    data += _EXTRAS.pack(_UNKNOWN if log.hints is None else log.hints, len(log.wasted))
    for before, kind, cell, ms in log.wasted:
        data += _CLICK.pack(before, _KINDS.index(kind), cell, ms)
    return bytes(data) + crc32(data).to_bytes(4, "little")


def unpack(data: bytes, is_over: bool = True) -> Run:
    """The run that was packed, with a `FullLog`. Raises ValueError if there was none."""
    parts = _Parts(data)
    game = parts.game([cell & MINE | cell << layout.START_SHIFT & _MARKS for cell in parts.cells])
    if game.over:
        raise ValueError("it is over before its first move")
    cells, run = parts.cells, Run(game, parts.level, parts.unranked)
    run.ms = parts.start_ms
    log = played(run, _moves(parts.moves, parts.start_ms, len(cells))).log
    assert isinstance(log, FullLog)
    if parts.kind & layout.OVERFLOWED and not game.over:
        log.overflowed = True
        _restore(game, [cell & ~COUNT | own & COUNT for cell, own in zip(cells, game.cells)])
        game.changed = [index for index, cell in enumerate(cells) if _is_shown_by_a_loss(cell)]
    ends_so = all(a >> 4 == b >> 4 for a, b in zip(game.cells, cells, strict=True))
    is_over = is_over and not parts.unranked & ABANDONED
    if not (game.over == is_over and ends_so and 4 * log.count == len(parts.moves)):
        raise ValueError("its moves do not lead to its ending")
    log.wasted = list(_wasted(parts.wasted, log.count, len(cells)))
    log.hints, log.turned = parts.hints, bool(parts.kind & layout.TURNED)
    run.dealt, run.ms = bool(parts.kind & layout.DEALT), max(parts.ms, run.ms)
    run.clicks = parts.clicks
    return run


def position(data: bytes) -> tuple[Run, int | None]:
    """The run as it was left, and its hints. Far quicker than `unpack`, as it makes no move."""
    parts = _Parts(data)
    run = Run(parts.game([cell & ~COUNT for cell in parts.cells]), parts.level, parts.unranked)
    run.ms, run.clicks, run.dealt = parts.ms, parts.clicks, bool(parts.kind & layout.DEALT)
    return run, parts.hints


def ending(data: bytes) -> tuple[Run, int | None]:
    """As `position`, of a game that was finished or given up, with its 3BV counted."""
    run, hints = position(data)
    if not (run.game.over or run.unranked & ABANDONED):
        raise ValueError("it is not a finished game")
    for _ in run.weighing():
        pass
    return run, hints


class _Parts:
    """A file of either version, taken apart."""

    def __init__(self, data: bytes) -> None:
        version = data[len(layout.MAGIC) :][:1] if data.startswith(layout.MAGIC) else b""
        if version > bytes((VERSION,)):
            raise ValueError("it is from a newer version of the game; upgrade to open it")
        if not is_intact(data):
            raise ValueError("it is damaged or cut short")
        header = struct.unpack_from(layout.HEADER, data)
        self.level, self.rows, self.cols, self.kind, self.unranked, self.seed = header[2:8]
        self.first, self.ms, self.clicks, self.start_ms, _ = header[8:]
        self.grade = self.kind // layout.GRADE & 3
        if self.level >= MOST_LEVELS or self.grade >= len(LOGICS):
            raise ValueError("its level is from a newer version of the game")
        middle, end = _HEADER_SIZE + self.rows * self.cols, length_of(data) - 4
        self.cells, self.moves, extras = data[_HEADER_SIZE:middle], data[middle:end], data[end:-4]
        self.wasted = extras[_EXTRAS.size :]
        self.hints: int | None = None if self.unranked & HINTED else 0
        length = end + 4
        if header[1] == VERSION:
            hints, clicks = _EXTRAS.unpack_from(extras.ljust(_EXTRAS.size))
            self.hints = None if hints == _UNKNOWN else hints
            length += _EXTRAS.size + clicks * _CLICK.size
        if self.first >= len(self.cells) or len(data) != length:
            raise ValueError("its parts do not fit its size")
        if self.level >= FIRST_ADDED:  # Its number is of another day, or another machine.
            self.level = level_of(self.rows, self.cols, sum(cell >= MINE for cell in self.cells))

    def game(self, cells: list[int]) -> Game:
        """Its board, standing as `cells` do."""
        mines, no_guess = sum(cell & MINE > 0 for cell in cells), bool(self.kind & layout.NO_GUESS)
        game = Game(self.rows, self.cols, mines, self.seed, no_guess, LOGICS[self.grade])
        game.first, game.planted = self.first, bool(self.kind & layout.PLANTED)
        _restore(game, cells)
        return game


def stored_level(data: bytes) -> int:
    """The level's number as the game was played, whether or not that level is still set."""
    return int(struct.unpack_from(layout.HEADER, data)[2])


def length_of(data: bytes | bytearray) -> int:
    """The bytes that a board's finished game takes, by its header; 0 if that is cut short."""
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


def _wasted(data: bytes, moves: int, size: int) -> Iterable[Click]:
    earliest = 0
    for before, kind, cell, ms in _CLICK.iter_unpack(data):
        if not (earliest <= before <= moves and kind < len(_KINDS) and cell < size):
            raise ValueError("it has a click that is out of place")
        earliest = before
        yield Click(before, _KINDS[kind], cell, ms)


def _restore(game: Game, cells: list[int]) -> None:
    game.restore(bytes(cells))
    is_hit = any(cell & (MINE | REVEALED | MISTAKE) == MINE | REVEALED | MISTAKE for cell in cells)
    if any(cell & _MARKS == _MARKS for cell in cells) or (game.state == "lost" and not is_hit):
        raise ValueError("it has a position that no game reaches")
