"""Reads a grid as people type it. A .mine file is such a grid, under a line with its size."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import pairwise
from math import gcd
from string import ascii_lowercase

from minesweeper.game.cells import FLAGGED
from minesweeper.grid import MAX_SIDE
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.symbols import NUMBERS, TOO_LARGE, Row, Symbol, check_even, position_of

_COVERED = "#_hu■▢█⬜🟦"
_NOTED = "?xio"  # Covered, perhaps with a note, while the other covered cells look different.
_FLAGS = "f*!m🚩⚑💣"
_EITHER = ".-·□"  # Covered to some people, and empty to others.
_MEANINGS = NUMBERS | dict.fromkeys(_COVERED + _NOTED, 0) | dict.fromkeys(_FLAGS, FLAGGED)
_KNOWN = {*_MEANINGS, *_EITHER}
_CURE = "write a covered cell as #, a flag as F and an empty cell as 0"

# The last are what make an emoji of a digit, and marks that editors add unseen.
_SYMBOL = re.compile(r"""[^\s,;|"'\[\]\ufe0f\u20e3\u200b\ufeff\x1a]""")
_FIELD_END = re.compile(r"[\t,;|]")
_SIZE = re.compile(r"\W*(\d{1,6}) ?[x×] ?(\d{1,6})(?: ?[x×n/] ?(\d{1,6}))?\W*", re.I)
_RULE = re.compile(r"[\s|:]*[-+=\u2500-\u257f]{3}[-+=|:\s\u2500-\u257f]*")
_DATE = re.compile(r"[\s#]*(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4})\b.*")
_MOST_SYMBOLS = MAX_SIDE * MAX_SIDE + 10_000  # With room for a title.
_CHARACTERS_PER_CELL = 8


def read_typed(lines: list[str]) -> Position:
    """Raises ValueError, which names the place, for what is no position or could be two."""
    rows = _grid_in(lines)
    width, height, mines = _take_size(lines, rows)
    _drop_labels(lines, rows)
    keys = {symbol.key for row in rows for symbol in row}
    if strange := _first(rows, keys - _KNOWN):
        raise strange.fault(f"is no cell; {_CURE}")
    if not width and "o" in keys and not keys & {"h", "0"}:
        raise _ambiguous(rows, {"o"})
    dots = keys & set(_EITHER)
    has_empties = keys & {"0", "h"} or (dots and keys & set(_COVERED))
    if len(rows) > MAX_SIDE:
        raise ValueError(f"it has {len(rows)} rows; {TOO_LARGE}")
    spread = None if has_empties else _with_gaps(lines, rows, width, height)
    rows = spread or rows
    check_even(rows, width)
    if height and height != len(rows):
        raise ValueError(
            f"line {rows[-1][0].line}: the grid ends after {len(rows)} rows, but the size above it"
            f" says {height}; a size is WIDTHxHEIGHTxMINES"
        )
    position = position_of(rows, _MEANINGS | dict.fromkeys(dots, _meaning_of_dots(rows)))
    position.mines = mines
    for number in (rows[0][0].line - 1, rows[-1][0].line + 1):
        if 0 < number <= len(lines) and _looks_like_row(lines[number - 1], len(rows[0])):
            position.notes.append(f"Line {number} is left out, as it has words and not cells.")
    if spread:
        position.notes.append("Gaps in the grid are read as empty cells.")
    return position


def _grid_in(lines: list[str]) -> list[Row]:
    """From the first line of cells to the last, so that a slip drops no row."""
    text = "".join(lines)
    if (
        len(text) > _MOST_SYMBOLS * _CHARACTERS_PER_CELL
        or len(_SYMBOL.findall(text)) > _MOST_SYMBOLS
    ):
        raise ValueError(f"it is too large; {TOO_LARGE}")
    rows = [row for number, line in enumerate(lines, 1) if (row := _row(number, line))]
    ruled = {row[0].line for row in rows if _RULE.fullmatch(lines[row[0].line - 1])}
    dashes = any(_first([row], {"-"}) for row in rows if row[0].line not in ruled and _is_row(row))
    rows = [r for r in rows if r[0].line not in ruled or (dashes and {s.key for s in r} == {"-"})]
    likely = [
        place
        for place, row in enumerate(rows)
        if _is_row(row) and not _DATE.fullmatch(lines[row[0].line - 1])
    ]
    if not likely:
        raise ValueError(f"there is no grid in it; {_CURE}")
    return rows[likely[0] : likely[-1] + 1]


def _row(number: int, line: str) -> Row:
    return [
        Symbol(character, number, found.start() + 1)
        for found in _SYMBOL.finditer(line)
        for character in found[0].replace("…", "...")  # Editors join three dots.
    ]


def _is_row(row: Row) -> bool:
    """A title has words in it, while a row with a slip has few strange characters, or one word."""
    keys = [symbol.key for symbol in row]
    strange = [key for key in keys if key not in _KNOWN]
    columns = {symbol.column for symbol in row}
    lone = [s.key for s in row if columns.isdisjoint((s.column - 1, s.column + 1))]
    words = sum(column - 1 not in columns for column in columns)
    if len(lone) == len(keys):
        return len(strange) < len(keys)
    if sum(key in _KNOWN for key in lone) >= max(3, words - 1):
        return True
    return len(set(filter(str.isalpha, strange))) < 2 and len(strange) * 2 <= len(keys)


def _looks_like_row(line: str, width: int) -> bool:
    is_one_word = len(line.split()) == 1 and not _SIZE.fullmatch(line)
    return is_one_word and len(line.strip()) == width and not NUMBERS.keys().isdisjoint(line)


def _take_size(lines: list[str], rows: list[Row]) -> tuple[int, int, int | None]:
    """Remove a first line such as 30x16x99, and give its figures; else 0, 0 and None."""
    size = _SIZE.fullmatch(lines[rows[0][0].line - 1])
    if not size:
        return 0, 0, None
    width, height = int(size[1]), int(size[2])
    fits = len(rows) == height + 1 and all(len(row) == width for row in rows[1:])
    if not fits and _first(rows[1:], {"x"}) and len(rows[0]) == len(rows[1]):
        return 0, 0, None  # It is a row, in which x is a covered cell.
    line = rows.pop(0)[0].line
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"line {line} gives a size of {width}x{height}; {TOO_LARGE}")
    if not rows:
        raise ValueError(f"line {line} gives a size, but no grid follows; {_CURE}")
    return width, height, int(size[3]) if size[3] else None


def _drop_labels(lines: list[str], rows: list[Row]) -> None:
    """Remove the numbering of the rows and of the columns, if it has both."""
    words = [re.findall(r"[^\s,;|:]+", lines[row[0].line - 1].lower()) for row in rows]
    if len(rows) < 3 or not all(words):
        return
    ruler = _is_numbering(words[0])
    above = [line.lower().split() for line in lines[: rows[0][0].line - 1] if line.strip()]
    labels = [each[0] for each in words[ruler:]]
    if not (_is_numbering(labels) and (ruler or (above and _is_numbering(above[-1])))):
        return
    cells = [
        [symbol for symbol in row[len(label) :] if symbol.key != ":"]
        for row, label in zip(rows[ruler:], labels, strict=True)
    ]
    if all(cells) and len(cells[0]) == len(words[0] if ruler else above[-1]):
        rows[:] = cells


def _is_numbering(words: list[str]) -> bool:
    figures = [str(number) for number in range(len(words) + 1)]
    return len(words) > 1 and words in (figures[:-1], figures[1:], [*ascii_lowercase[: len(words)]])


def _with_gaps(lines: list[str], rows: list[Row], width: int, height: int) -> list[Row] | None:
    """The grid with an empty cell in each gap. None if it has no gaps, or they cannot be that."""
    places = {row[0].line: _places(lines[row[0].line - 1], row) for row in rows}
    start = min(each[0] for each in places.values())
    pitch = gcd(*(place - start for each in places.values() for place in each)) or 1
    shapes = set(map(tuple, places.values()))
    span = (max(each[-1] for each in shapes) - start) // pitch + 1
    if {len(row) for row in rows} == {span} and width in (0, span) and height in (0, len(rows)):
        return None
    if span > MAX_SIDE or span < len(max(rows, key=len)):
        return None
    for margin in (min(start // pitch, MAX_SIDE - span), 0):  # An indent may be empty cells too.
        if width and margin + span > width:
            continue
        spread = []
        for row in rows:
            line = row[0].line
            filled = [Symbol("0", line, 1)] * (width or margin + span)
            for place, symbol in zip(places[line], row, strict=True):
                filled[margin + (place - start) // pitch] = symbol
            spread.append(filled)
        if not _touching(spread, {"0"}, set(_COVERED + _NOTED + _EITHER)):
            return _with_blank_rows(spread, height)
    return None


def _places(line: str, row: Row) -> list[int]:
    """Each symbol's field, in a line from a spreadsheet, or else its column. From 0."""
    ends = [end.start() for end in _FIELD_END.finditer(line)]
    if len(ends) >= max(1, len(row) - 1):
        border = line.lstrip().startswith("|")
        return [bisect(ends, symbol.column - 1) - border for symbol in row]
    return [symbol.column - 1 for symbol in row]


def _with_blank_rows(rows: list[Row], height: int) -> list[Row]:
    """A blank line is a row of empty cells, if the rows beside it have no covered cell."""

    def is_open(row: Row) -> bool:
        return all(symbol.key in NUMBERS for symbol in row)

    def blanks(lines: range) -> Iterator[Row]:
        return ([Symbol("0", line, 1)] * len(rows[0]) for line in lines)

    if len(rows) == height:
        return rows
    step = min((b[0].line - a[0].line for a, b in pairwise(rows)), default=1)  # 2: double spaced.
    whole = rows[:1]
    for above, below in pairwise(rows):
        if is_open(above) and is_open(below):
            whole += blanks(range(above[0].line + step, below[0].line, step))
        whole.append(below)
    return whole


def _meaning_of_dots(rows: list[Row]) -> int:
    """Whichever of covered and empty the grid has no other way to write, or cannot do without."""
    keys = {symbol.key for row in rows for symbol in row}
    dots, hidden, empty = keys & set(_EITHER), keys & set(_NOTED + _FLAGS), NUMBERS["0"]
    if len(dots) > 1 or (dots and keys & set(_COVERED) and "0" in keys):
        raise _ambiguous(rows, dots)
    if keys & set(_COVERED):
        return empty
    if "0" in keys or not (dots and hidden) or _lacks_room(rows, hidden):
        return 0
    noted = bool(keys & set(_NOTED))
    if noted == _touching(rows, dots, hidden):  # In a game, no empty cell touches a covered one.
        raise _ambiguous(rows, dots)
    return empty if noted else 0


def _ambiguous(rows: list[Row], keys: set[str]) -> ValueError:
    symbol = _first(rows, keys)
    assert symbol is not None
    return symbol.fault(f"could be a covered cell or an empty one; {_CURE}")


def _first(rows: list[Row], keys: set[str]) -> Symbol | None:
    return next((symbol for row in rows for symbol in row if symbol.key in keys), None)


def _surroundings(rows: list[Row]) -> Iterator[tuple[str, list[str]]]:
    """Each cell's key, and those of the block of nine that it is the middle of."""
    keys = [[symbol.key for symbol in row] for row in rows]
    for row, line in enumerate(keys):
        near = keys[max(0, row - 1) : row + 2]
        for col, key in enumerate(line):
            yield key, [other for each in near for other in each[max(0, col - 1) : col + 2]]


def _touching(rows: list[Row], these: set[str], those: set[str]) -> bool:
    return any(key in these and not those.isdisjoint(near) for key, near in _surroundings(rows))


def _lacks_room(rows: list[Row], hidden: set[str]) -> bool:
    """Whether some number has fewer `hidden` neighbours than it has mines."""
    return any(
        key in NUMBERS and int(key) > sum(other in hidden for other in near)
        for key, near in _surroundings(rows)
    )
