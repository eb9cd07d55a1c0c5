"""Boards from and to other programs: .mbf files and Mines game IDs."""

from __future__ import annotations

import hashlib
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from minesweeper.game import Game, codes
from minesweeper.game.cells import MINE
from minesweeper.grid import Grid
from minesweeper.host import files
from minesweeper.host.games import board_forms, evf, replays
from minesweeper.report import SetupError

MAX_ID_LENGTH = 20_000
_GAME_ID = re.compile(r"(\d{1,9})x(\d{1,9})[a-z0-9]*:(?:(\d{1,9}),(\d{1,9}),)?([um]?)(.*)", re.A)


@dataclass(frozen=True)
class Layout:
    """A board's mines, and the cell to open first if there is one. Cells are (row, col)."""

    rows: int
    cols: int
    mines: tuple[tuple[int, int], ...]
    opening: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        game = self.game()
        if self.opening and game.cell(*self.opening) & MINE:
            raise ValueError("its first cell is a mine")

    def game(self) -> Game:
        """Return a new game on this board, with no cell open."""
        return Game.from_layout(self.rows, self.cols, self.mines)


def from_mbf(data: bytes) -> Layout:
    """Read an .mbf file's content."""
    if len(data) < 4:
        raise ValueError("it is cut short: the header takes 4 bytes")
    cols, rows, mines = struct.unpack_from(">BBH", data)
    if not data[4 + 2 * mines :].strip(b"\r\n"):  # An editor or a download may add a line end.
        data = data[: 4 + 2 * mines]
    if len(data) != 4 + 2 * mines:
        fault = "is cut short" if len(data) < 4 + 2 * mines else "is too long"
        raise ValueError(f"it {fault}: {mines} mines take {4 + 2 * mines} bytes, not {len(data)}")
    return Layout(rows, cols, tuple(zip(data[5::2], data[4::2], strict=True)))


def to_mbf(layout: Layout) -> bytes:
    """Return the board as an .mbf file's content. That format cannot store the opening cell."""
    header = struct.pack(">BBH", layout.cols, layout.rows, len(layout.mines))
    return header + b"".join(bytes((col, row)) for row, col in layout.mines)


def _masked(target: bytes, key: bytes) -> bytes:
    blocks = (hashlib.sha1(key + str(number).encode()).digest() for number in count())
    stream = (byte for block in blocks for byte in block)
    return bytes(a ^ b for a, b in zip(target, stream, strict=False))


def _unmask(data: bytes, cells: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _masked(second, first)
    second = second[:-1] + bytes((second[-1] & 0xFF00 >> (cells % 8 or 8),))
    return _masked(first, second) + second


def from_game_id(text: str) -> Layout:
    """Read a game ID of Simon Tatham's Mines."""
    if len(text) > MAX_ID_LENGTH:
        raise ValueError(f"it is over {MAX_ID_LENGTH} characters")
    if "#" in text:
        raise ValueError("it holds that program's seed; copy the descriptive ID, with a colon")
    match = _GAME_ID.fullmatch("".join(text.split()).lower())
    if not match:
        raise ValueError("a game ID looks like 9x9:2,0,u00404400c000420802020")
    width, height, col, row, masking, digits = match.groups()
    grid = Grid(int(height), int(width))
    if digits.startswith("r"):
        raise ValueError("its mines are not laid yet; open a cell in Mines, then copy the ID")
    if not re.fullmatch("[0-9a-f]*", digits):
        raise ValueError("its mines must be hexadecimal digits")
    if len(digits) != (needed := (grid.size + 3) // 4):
        fault = "is cut short" if len(digits) < needed else "is too long"
        raise ValueError(f"it {fault}: that size takes {needed} digits, not {len(digits)}")
    data = bytes.fromhex(digits + "0" * (needed % 2))
    data = _unmask(data, grid.size) if masking == "m" else data
    mines = (divmod(i, grid.cols) for i in range(grid.size) if data[i // 8] & 0x80 >> i % 8)
    return Layout(grid.rows, grid.cols, tuple(mines), (int(row), int(col)) if row else None)


def to_game_id(layout: Layout) -> str:
    """Return the board as a Mines game ID, with its mines unmasked."""
    digits = [0] * ((layout.rows * layout.cols + 3) // 4)
    for row, col in layout.mines:
        place, bit = divmod(row * layout.cols + col, 4)
        digits[place] |= 8 >> bit
    opening = f"{layout.opening[1]},{layout.opening[0]}," if layout.opening else ""
    return f"{layout.cols}x{layout.rows}:{opening}u" + "".join(f"{digit:x}" for digit in digits)


def _deal(code: str) -> Layout:
    game, first = codes.decode(code)
    game.reveal(*divmod(first, game.cols))
    return layout_of(game)


def is_replay(source: str) -> bool:
    """Whether `source` is a game with moves. A file that can be read as a board is not one."""
    from minesweeper.host.history import ids  # Start-up does not wait for the history.

    if ids.is_id(source):
        return True
    if not (os.path.isfile(source) and replays.kind_of(Path(source))):
        return False
    try:
        board_forms.content(source)
    except (ValueError, SetupError):
        return True
    return False


def load_replay(source: str, number: int | None = None) -> replays.Replay:
    """Load a game as `replays.load` does. `source` may also be a game's id in the history."""
    from minesweeper.host.history import ids

    return replays.load(str(ids.replay_of(source)) if ids.is_id(source) else source, number)


def layout_of(game: Game) -> Layout:
    """Return a game's mines, and its first cell if that was safe."""
    mines = (divmod(index, game.cols) for index, cell in enumerate(game.cells) if cell & MINE)
    is_safe = game.first is not None and not game.cells[game.first] & MINE
    opening = divmod(game.first or 0, game.cols) if is_safe else None
    return Layout(game.rows, game.cols, tuple(mines), opening)


def load(source: str) -> Layout:
    """Return the board that a code, a game ID or a file's name stands for."""
    with blaming(source):
        if is_replay(source):
            return layout_of(load_replay(source).run.game)
        content = board_forms.content(source)
        if isinstance(content, bytes):
            return from_mbf(content)
        if board_forms.is_id(content):
            return from_game_id(content)
        if board_forms.size_of(content):
            raise ValueError("it is only a size; play it, and give the code on its results page")
        return _deal(content)


@contextmanager
def blaming(source: str, deed: str = "use the board") -> Iterator[None]:
    """Turn a failure to read or write `source` into a SetupError that names it."""
    try:
        yield
    except (ValueError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        name = source if os.path.lexists(source) else source[:60]  # A game ID can fill pages.
        raise SetupError(f"cannot {deed} {name}: {cause}") from None


def export(source: str, path: Path | None, number: int | None = None) -> None:
    """Write a board to a new .mbf or .txt file, or a whole game to a new .evf file.

    With no `path`, print the board's game ID.
    """
    if path:
        files.check_new(path)
    as_replay = path is not None and path.suffix.lower() == ".evf"
    if as_replay or number is not None:
        with blaming(source, "export"):
            run = load_replay(source, number).run
            data = evf.to_evf(run) if as_replay else b""
        layout = layout_of(run.game)
    else:
        layout = load(source)
    if path is None:
        print(to_game_id(layout))
        return
    if path.suffix.lower() == ".txt":
        data = (to_game_id(layout) + os.linesep).encode()
    elif path.suffix.lower() in (".mbf", ""):
        data = to_mbf(layout)
    elif not as_replay:
        raise SetupError(
            f"cannot write {path.suffix} files; use .mbf, or .txt for a game ID, or .evf"
        )
    with blaming(str(path), "write"):
        files.replace(path, data)
