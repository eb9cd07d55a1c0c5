"""Reads the game's own `--plain` output, in which the last picture of a board counts."""

from __future__ import annotations

import re
from itertools import takewhile

from minesweeper.game.cells import FLAGGED
from minesweeper.grid import MAX_SIDE
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.symbols import NUMBERS, TOO_LARGE, Row, Symbol, check_size, position_of

_STATUS = re.compile(r"\s*(mines) +(-?\d{1,6}) +\S{3} +time +\d+ *(you win|game over)?", re.I)
_CURSOR = re.compile(r"\s*x is on (\S)", re.I)
_OF_A_FLAG = re.compile(r"you flagged it|to unflag it", re.I)  # A hint, of the cell that it marks.
_ODDS_KEY = re.compile(r"key: \+ safe", re.I)
_GLYPH = re.compile(r"[^\s<]")  # A < follows a number that a hint speaks of.
# A hint's marks, the odds and a lost game's mines are no evidence: all are covered cells.
_MEANINGS = NUMBERS | {".": NUMBERS["0"]} | dict.fromkeys("_?+g~*@:o#", 0)
_MEANINGS |= dict.fromkeys("f!", FLAGGED)
_MARKED_FLAG = "G"
_MOST_LINES = 2 * MAX_SIDE + 10  # Of a frame, even double spaced.
_FRAMES_SEARCHED = 60
_NOTE_LINES = 8
_UNSEEN_FLAG = "The mine count takes each + and ~ to hide no flag. If one does, give --mines N."


def has_frame(lines: list[str]) -> bool:
    """Whether the game printed these lines."""
    return any(_STATUS.match(line) or _CURSOR.match(line) for line in lines)


def read_frames(lines: list[str]) -> Position:
    """Raises ValueError, which names the place, if the last frame is damaged."""
    starts = [place for place, line in enumerate(lines) if _STATUS.match(line)]
    if not starts:
        return _position(_rows_above_cursor(lines))
    status, rows = _frame(lines, starts[-1])
    position = _position(rows)
    if status[3] and status[3].lower() == "game over":
        position.notes.append("The game is lost. The mines that it shows are read as covered.")
    flags, is_sure = _uncover_flags(lines, starts)
    position.cells = bytes(
        FLAGGED * flags[index] if index in flags else cell
        for index, cell in enumerate(position.cells)
    )
    if not is_sure:
        position.notes.append(_UNSEEN_FLAG)
    position.mines = int(status[2]) + len(position.flags())  # The counter is mines less flags.
    return position


def _frame(lines: list[str], start: int) -> tuple[re.Match[str], list[Row]]:
    status = _STATUS.match(lines[start])
    assert status is not None
    below = range(start + 1, min(len(lines), start + _MOST_LINES))
    if status[3]:  # A finished game has no cursor.
        rows = list(takewhile(_is_row, filter(None, (_row(lines, place) for place in below))))
        if rows:
            return status, rows
    for end in below:
        if _CURSOR.match(lines[end]):
            rows = [row for place in range(start + 1, end) if (row := _row(lines, place))]
            return status, _without_cursor(rows, lines, end)
    raise ValueError(
        f"line {start + 1}: this board is cut short; copy it down to its line 'X is on'"
    )


def _rows_above_cursor(lines: list[str]) -> list[Row]:
    """For a board that was copied without its counters."""
    end = max(place for place, line in enumerate(lines) if _CURSOR.match(line))
    above = (_row(lines, place) for place in range(end - 1, max(-1, end - _MOST_LINES), -1))
    return _without_cursor(list(takewhile(_is_row, filter(None, above)))[::-1], lines, end)


def _row(lines: list[str], place: int) -> Row:
    if len(lines[place]) > 4 * MAX_SIDE:
        raise ValueError(f"line {place + 1} is too long; {TOO_LARGE}")
    return [Symbol(each[0], place + 1, each.start() + 1) for each in _GLYPH.finditer(lines[place])]


def _is_row(row: Row) -> bool:
    return sum(symbol.key in _MEANINGS or symbol.key == "x" for symbol in row) * 2 > len(row)


def _without_cursor(rows: list[Row], lines: list[str], end: int) -> list[Row]:
    """The line at `end` says what the X hides."""
    found = _CURSOR.match(lines[end])
    assert found is not None
    if not rows:
        raise ValueError(f"line {end + 1} has no board above it; copy the whole board")
    for row in rows:
        for place, symbol in enumerate(row):
            if symbol.key == "x":
                row[place] = symbol._replace(character=found[1])
                return rows
    return rows


def _position(rows: list[Row]) -> Position:
    for row in rows:
        for symbol in row:
            if symbol.key not in _MEANINGS:
                raise symbol.fault("is no cell that the game prints; copy the board again")
    check_size(rows)
    return position_of([[_without_mark(symbol) for symbol in row] for row in rows], _MEANINGS)


def _without_mark(symbol: Symbol) -> Symbol:
    return symbol._replace(character="F") if symbol.character == _MARKED_FLAG else symbol


def _uncover_flags(lines: list[str], starts: list[int]) -> tuple[dict[int, bool], bool]:
    """A hint's mark can hide a flag, which the counter counts.

    Gives whether each marked cell of the last frame has one, and whether all that is sure.
    """
    status, rows = _frame(lines, starts[-1])
    symbols = [symbol for row in rows for symbol in row]
    below = " ".join(lines[symbols[-1].line : symbols[-1].line + _NOTE_LINES])
    if _ODDS_KEY.search(below):
        return {}, True  # The odds show no flags, and their counter counts none.
    hiding = "+~" if status[1] == "Mines" else "+~g"  # In another case, g may have been G.
    hidden = {cell for cell, symbol in enumerate(symbols) if symbol.key in hiding}
    flags = dict.fromkeys(hidden, False)
    for start in reversed(starts[-_FRAMES_SEARCHED:-1]):
        if not hidden:
            break
        earlier_status, earlier_rows = _frame(lines, start)
        earlier = [symbol for row in earlier_rows for symbol in row]
        if len(earlier) == len(symbols) and earlier_status[2] == status[2]:
            for cell in [cell for cell in hidden if earlier[cell].key not in hiding]:
                flags[cell] = _MEANINGS.get(_without_mark(earlier[cell]).key) == FLAGGED
                hidden.remove(cell)
    for cell in sorted(hidden):
        symbol = symbols[cell]
        if symbol.key == "g":
            raise symbol.fault("could have a flag or none; write it as F or as _")
        if _OF_A_FLAG.search(below) and lines[symbol.line - 1][symbol.column - 1] in "xX":
            flags[cell] = True
            hidden.remove(cell)
    return flags, not hidden
