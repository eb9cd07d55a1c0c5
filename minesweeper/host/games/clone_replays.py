"""The .mvf files that ms-toollib passes over: Minesweeper Clone's up to 0.96, and 2006 and 2007.

The layouts are as Maksim Bashov and Damien Moore worked them out. A bad file raises what it may,
as this runs in replay_reader.py's process.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO

MAGIC = b"\x11Minesweeper"
_CELL = 16  # Pixels.
_YEAR_AT, _LEVEL_AT = 27, 78
_MARGIN = 32  # Pixels round the board, in the later files.
_SCORE_FROM_END, _NAME_SIZE = 125, 100  # In the earlier ones.

Event = tuple[int, str, int, int]  # The time in ms, ms-toollib's name for it, a row and a column.
Sample = tuple[int, int, int, int]  # The time, the buttons (1 left, 2 middle, 4 right), x and y.


@dataclass(frozen=True)
class Video:
    """What any replay comes down to."""

    rows: int
    cols: int
    mines: list[tuple[int, int]]
    events: list[Event]
    ms: int
    player: str
    program: str


def read(data: bytes) -> Video | None:
    """None for a version that is not one of these."""
    if data.startswith(MAGIC):
        return _later(data) if data[_YEAR_AT] in b"67" else None
    return _earlier(data)


def _later(data: bytes) -> Video:
    file = BytesIO(data[_LEVEL_AT + 2 :])
    ms, _ = _number(file, 3), _number(file, 1)
    rows, cols, mines = _board(file, 1)
    name = file.read(_number(file, 1))
    order = _bit_order(_number(file, 2))
    samples = []
    for _ in range(_number(file, 3)):
        shuffled = int.from_bytes(_take(file, 6), "little")
        bits = sum((shuffled >> source & 1) << place for place, source in enumerate(order))
        buttons = bits >> 2 & 1 | bits & 2 | (bits & 1) << 2
        x, y = (bits >> 14 & 0x7FF) - _MARGIN, (bits >> 3 & 0x7FF) - _MARGIN
        samples.append((bits >> 25 & 0x3FFFFF, buttons, x, y))
    program = f"Minesweeper Clone 200{chr(data[_YEAR_AT])}"
    return Video(rows, cols, mines, list(_events(samples)), ms, _text(name), program)


def _earlier(data: bytes) -> Video:
    file, end = BytesIO(data[:-_SCORE_FROM_END]), BytesIO(data[-_SCORE_FROM_END:])
    ms, name = _number(end, 2) * 1000 + _number(end, 1) * 10, _take(end, _NAME_SIZE)
    rows, cols, mines = _board(file, 0)
    _take(file, 2)
    samples: list[Sample] = []
    while len(sample := file.read(8)) == 8:
        time = sample[0] * 1000 + sample[1] * 10
        if time > ms or (samples and time < samples[-1][0]):
            break
        samples.append((time, sample[2], sample[3] << 8 | sample[4], sample[5] << 8 | sample[6]))
    samples.append((ms, 0, *samples[-1][2:]))  # The release that ended the game is not in the file.
    return Video(rows, cols, mines, list(_events(samples)), ms, _text(name), "Minesweeper Clone")


def _bit_order(key: int) -> list[int]:
    """The key gives 48 decimal digits, and sorting their places by digit undoes the shuffle."""
    low, high = math.sqrt(key), math.sqrt(key + 1000)
    low_root, high_root = math.sqrt(low + 1000), math.sqrt(high + 1000)
    waves = [math.cos(low_root + 1000), math.sin(math.sqrt(high)), math.cos(low_root)]
    waves += [math.sin(math.sqrt(low) + 1000), math.cos(high_root), math.sin(high_root)]
    digits = "".join(f"{round(abs(wave) * 1e8):08d}"[-8:] for wave in waves)
    return sorted(range(len(digits)), key=digits.__getitem__)


def _events(samples: Iterable[Sample]) -> Iterator[Event]:
    """A sample has the buttons' state, and an event is a change in it, after a left press."""
    held = None
    for ms, buttons, x, y in samples:
        if held is None:
            held = 1
            yield ms, "lc", y // _CELL, x // _CELL
        for ending, changed in (("c", buttons & ~held), ("r", held & ~buttons)):
            for letter, bit in (("l", 1), ("r", 4), ("m", 2)):
                if changed & bit:
                    yield ms, letter + ending, y // _CELL, x // _CELL
        held = buttons


def _board(file: BytesIO, origin: int) -> tuple[int, int, list[tuple[int, int]]]:
    cols, rows = _take(file, 2)
    places = (_take(file, 2) for _ in range(_number(file, 2)))
    return rows, cols, [(row - origin, col - origin) for col, row in places]


def _text(name: bytes) -> str:
    """The file does not say which encoding it has."""
    return name.decode("cp1252", "replace").strip(" \0")


def _number(file: BytesIO, size: int) -> int:
    return int.from_bytes(_take(file, size), "big")


def _take(file: BytesIO, size: int) -> bytes:
    if len(data := file.read(size)) < size:
        raise ValueError("it is cut short")
    return data
