"""What the symbols of a typed grid stand for. Two different ones never stand for the same."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.symbols import NUMBERS, Row, Symbol, check_size, position_of

CURE = "write a covered cell as #, a flag as F and an empty cell as 0"
COVERED, EMPTY = 0, NUMBERS["0"]
GAP = " "  # In typed text it is never covered, as a spreadsheet's blank may be.

_NAMES = {COVERED: "covered", EMPTY: "empty"}
_PLAIN = {*"#hu■▢█", "-1"}
_NOTED = {*"?x"}  # Covered, and perhaps marked out from the other covered cells.
_NOTED_IN_MINE_FILES = {*"io"}
_EITHER = {*"._-·□o⬜⬛🟦🟩🟫", "null", "", GAP}  # Covered to some people, and empty to others.
FLAGS = {*"f*!m🚩⚑💣"}
_SURE = NUMBERS | dict.fromkeys(_PLAIN | _NOTED, COVERED) | dict.fromkeys(FLAGS, FLAGGED)
KNOWN = {*_SURE, *_EITHER, *_NOTED_IN_MINE_FILES}


def interpret(rows: list[Row], width: int, height: int) -> Position:
    """Raises ValueError unless the grid has just one reading. A size of 0 is not known."""
    firsts: dict[str, Symbol] = {}
    for row in rows:
        for symbol in row:
            firsts.setdefault(symbol.key, symbol)
    has_notes = "h" in firsts or (width and "0" in firsts)
    sure = _SURE | dict.fromkeys(_NOTED_IN_MINE_FILES if has_notes else (), COVERED)
    for key, symbol in firsts.items():
        if key not in sure and key not in _EITHER:
            raise symbol.fault(f"is no cell; {CURE}")
    check_size(rows, width, height)
    plain = [symbol for key, symbol in firsts.items() if key in _PLAIN]
    if len(plain) > 1:
        raise plain[1].fault(f"and {plain[0].name} cannot both be covered cells; {CURE}")
    doubts = [key for key in firsts if key not in sure]
    free = [COVERED] * (not plain) + [EMPTY] * ("0" not in firsts)
    readings = []
    for choice in permutations(free, len(doubts)):
        reading = dict(zip(doubts, choice, strict=True))
        position = position_of(rows, sure | reading)
        is_sound = EMPTY not in choice or not _is_flood_unfinished(position)
        if is_sound and reading.get(GAP) != COVERED:
            readings.append((reading, position))
    if len(readings) > 1:  # If no reading has room, the analysis will name the number.
        readings = [each for each in readings if _has_room(each[1])] or readings[:1]
    if len(readings) > 1:
        is_noted = not _NOTED.isdisjoint(firsts)
        readings = [each for each in readings if _is_customary(each[0], is_noted)]
        for reading, position in readings:
            read = (f"{firsts[key].name} as {_NAMES[cell]}" for key, cell in reading.items())
            position.notes.append(f"This reads {' and '.join(read)}.")
    if len(readings) != 1:
        others = "".join(f"and {firsts[key].name} " for key in doubts[1:])
        each = "each " * bool(others)
        raise firsts[doubts[0]].fault(
            f"{others}could {each}be a covered cell or an empty one; {CURE}"
        )
    reading, position = readings[0]
    for blank in reading.keys() & {"", GAP}:
        position.notes.append(f"Gaps in the grid are read as {_NAMES[reading[blank]]} cells.")
    return position


def _is_customary(reading: dict[str, int], is_noted: bool) -> bool:
    """The game prints _ beside dots, and a spreadsheet leaves an empty cell blank."""
    if is_noted:
        return COVERED not in reading.values() and "_" not in reading
    return len(reading) > 1 and (reading.get("") == EMPTY or reading == {"_": COVERED, ".": EMPTY})


def _numbers(position: Position) -> Iterator[tuple[int, list[int]]]:
    """Each open cell's number, and its neighbours."""
    for index, cell in enumerate(position.cells):
        if cell & REVEALED:
            yield cell & COUNT, [position.cells[index + by] for by in position.grid.steps(index)]


def _is_flood_unfinished(position: Position) -> bool:
    """In a game, no empty cell touches a covered one."""
    return any(not number and COVERED in near for number, near in _numbers(position))


def _has_room(position: Position) -> bool:
    return bool(position.covered()) and all(
        number <= sum(not cell & REVEALED for cell in near) for number, near in _numbers(position)
    )
