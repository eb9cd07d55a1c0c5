"""Writes a game as an .evf replay, in version 3 of that format, which most viewers open."""

from __future__ import annotations

import struct
from collections import deque
from collections.abc import Iterator

from minesweeper import __version__
from minesweeper.game.cells import MINE
from minesweeper.host.games.full_log import OFF_THE_BOARD, wasted_in
from minesweeper.play.run import GIVEN, HINTED, REPLAYED, Run
from minesweeper.review.timeline import Timeline

_VERSION = 3
_CELL = 16  # Pixels.
_COMPLETED, _NO_FLAGS = 0x80, 0x10  # The bits for official and for fair are never set.
_NO_QUESTION_MARKS = 0x80
_STANDARD, _KNOWN_BOARD, _CHEAT, _NO_GUESS = 0, 1, 2, 5  # Its modes.
_MOVE, _LEFT_DOWN, _LEFT_UP, _RIGHT_DOWN, _RIGHT_UP = range(1, 6)
_EVENTS = {
    "reveal": (_MOVE, _LEFT_DOWN, _LEFT_UP),
    "flag": (_MOVE, _RIGHT_DOWN, _RIGHT_UP),
    "chord": (_MOVE, _LEFT_DOWN, _RIGHT_DOWN, _LEFT_UP, _RIGHT_UP),
}
_NO_CHECKSUM = b"\xff"


def to_evf(run: Run) -> bytes:
    """The file's content. Raises ValueError for a game that it cannot tell truly."""
    timeline, game = Timeline(run), run.game
    log = timeline.log
    if log.start or log.overflowed:
        cause = "it was continued from a save" if log.start else "they filled the log"
        raise ValueError(f"a replay needs all its moves, but {cause}")
    if run.ms >= 1 << 24:
        raise ValueError("it took longer than the 4.6 hours that an .evf can hold")
    for _ in timeline.tracing():
        pass
    has_flags = any(log.is_flag(move) for move in range(log.count))
    summary = (game.state == "won") * _COMPLETED | (not has_flags) * _NO_FLAGS
    board = (game.rows, game.cols, game.mines, _CELL, _mode(run), game.bbbv)
    header = struct.pack(">BBBBBHBHH", _VERSION, summary, _NO_QUESTION_MARKS, *board)
    # The program; three names; the dates of the start and the end; a country; a device.
    texts = (f"Minesweeper for CircuitPython {__version__}", "", "", "", "0", "0", "", "")
    mines = bytearray((len(game.cells) + 7) // 8)
    for index, cell in enumerate(game.cells):
        mines[index // 8] |= bool(cell & MINE) << 7 - index % 8
    parts = [header, run.ms.to_bytes(3, "big"), *(text.encode() + b"\0" for text in texts)]
    return b"".join([*parts, mines, *_events(timeline), _NO_CHECKSUM])


def _mode(run: Run) -> int:
    if run.unranked & HINTED:
        return _CHEAT
    if run.unranked & (GIVEN | REPLAYED):
        return _KNOWN_BOARD
    return _NO_GUESS if run.game.no_guess else _STANDARD


def _clicks(timeline: Timeline) -> Iterator[tuple[str, int, int]]:
    """The kind, the cell and the time of each, wasted or not. No time is before the last."""
    log, run, ms = timeline.log, timeline.run, 0
    wasted = deque(wasted_in(log))
    for move in range(log.count + 1):
        is_last = move >= log.count - timeline.ends
        earliest, ms = ms, run.ms if is_last else min(run.ms, ms + log.gap_ms(move))
        while wasted and wasted[0].before == move:
            click = wasted.popleft()
            earliest = max(earliest, min(click.ms, ms))
            yield click.kind, click.cell, earliest
        if move < log.count:
            yield timeline.kind_of(move), log.cells[move], ms


def _events(timeline: Timeline) -> Iterator[bytes]:
    game = timeline.run.game
    for kind, cell, ms in _clicks(timeline):
        row, col = divmod(cell, game.cols)
        x, y = col * _CELL + _CELL // 2, row * _CELL + _CELL // 2
        if cell == OFF_THE_BOARD:
            x, y = game.cols * _CELL, game.rows * _CELL
        for event in _EVENTS[kind]:
            yield bytes((event,)) + ms.to_bytes(3, "big") + struct.pack(">HH", x, y)
