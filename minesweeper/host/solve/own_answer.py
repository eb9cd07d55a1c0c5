"""Reads the board in an answer that `solve` printed."""

from __future__ import annotations

import re

from minesweeper.game.cells import FLAGGED
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.symbols import NUMBERS, Row, Symbol, check_size, position_of

_HEADING = re.compile(r"^\s*(\d{1,3}) wide, (\d{1,3}) high(?:, (\d{1,5}) mine)?", re.M | re.I)
_KEY_OR_TICK = re.compile(r"_ undecided|\* mine|^ *\d+ \| (\S )*\+", re.M | re.I)
_ROW = re.compile(r"\s*(\d{1,3}) \|((?: \S)+)\s*")
_MEANINGS = NUMBERS | {".": NUMBERS["0"], "+": 0, "*": 0, "_": 0, "f": FLAGGED, "!": FLAGGED}


def read_own_answer(lines: list[str]) -> Position | None:
    """None if it is not one. A wide board comes in parts, which repeat the rows' numbers."""
    text, rows = "\n".join(lines), dict[int, Row]()
    for number, line in enumerate(lines, 1):
        if row := _ROW.fullmatch(line):
            places = range(row.start(2) + 1, row.end(2), 2)
            rows.setdefault(int(row[1]), []).extend(Symbol(line[x], number, x + 1) for x in places)
    heading = _HEADING.search(text)
    if not (rows and (heading or _KEY_OR_TICK.search(text))):
        return None
    for expected, (label, cells) in enumerate(rows.items(), 1):
        if label != expected:
            raise ValueError(f"line {cells[0].line}: row {expected} is missing; copy every row")
        if strange := [symbol for symbol in cells if symbol.key not in _MEANINGS]:
            raise strange[0].fault("is no cell that solve prints; copy the board again")
    check_size([*rows.values()], *((int(heading[1]), int(heading[2])) if heading else (0, 0)))
    position = position_of([*rows.values()], _MEANINGS)
    position.mines = int(heading[3]) if heading and heading[3] else None
    return position
