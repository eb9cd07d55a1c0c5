"""Splits the lines of a grid into cells: as JSON, as a spreadsheet's fields, or as typed text."""

from __future__ import annotations

import csv
import json
import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, pairwise
from math import gcd
from string import ascii_lowercase

from minesweeper.grid import MAX_SIDE
from minesweeper.host.solve.meanings import CURE, FLAGS, GAP, KNOWN
from minesweeper.host.solve.symbols import NUMBERS, TOO_LARGE, Row, Symbol

Lines = dict[int, str]  # By their numbers.
Table = list[Row]

WORD = re.compile(r"""[^\s,;:|"'\[\]\u2502\u2551]+""")
_ROWS_IN_ONE_LINE = re.compile(r"\]\s*,\s*\[|\[\s*\[.*\]\s*\[")
_MOST_LINE = 16 * MAX_SIDE
_FEWEST_LONE_LABELS = 5


def tables_in(lines: Lines, over: str) -> tuple[Table, Table]:
    """With its blanks as cells, and without, if that cannot be read. `over` is the line above."""
    if table := _json(lines):
        return table, table
    for number, line in lines.items():
        if len(line) > _MOST_LINE:
            raise ValueError(f"line {number} is too long; {TOO_LARGE}")
        if _ROWS_IN_ONE_LINE.search(line):
            raise ValueError(f"line {number} has several rows, but is not JSON; give each a line")
    if table := _fields(lines):
        whole = _unlabelled(table)
        marks = {symbol.key for row in whole for symbol in row} - {*"12345678", *FLAGS, ""}
        return whole, _unlabelled(_trimmed(table)) if len(marks) > 1 else whole
    words = [
        [Symbol(word[0], number, word.start() + 1) for word in WORD.finditer(line)]
        for number, line in lines.items()
    ]
    words = [row for row in words if row]
    if not words:
        raise ValueError(f"there is no grid in it; {CURE}")
    cells = _unlabelled(words)
    letters = [[letter for word in row for letter in _letters(word)] for row in cells]
    plain = letters if sum(len(row) == 1 for row in cells) * 2 > len(cells) else cells
    if cells != words or any(symbol.key == "0" for row in letters for symbol in row):
        return plain, plain
    is_spaced = all(word.key in KNOWN for row in words for word in row)
    return _with_gaps(words if is_spaced else letters, lines, over), plain


def _json(lines: Lines) -> Table:
    """Empty if it is no list, which Python's quotes do not change."""
    text, rows = "\n".join(lines.values()).replace("'", '"'), None
    with suppress(json.JSONDecodeError, RecursionError):  # Then it is read line by line.
        rows = json.loads(text)
    if not isinstance(rows, list):
        return []
    numbers = list(lines)
    if not rows or not all(isinstance(r, list | str) and len(r) > isinstance(r, str) for r in rows):
        raise ValueError(f"line {numbers[0]} is no list of rows; write it as [[1, -1], [1, -1]]")
    starts = [0, *accumulate(len(line) + 1 for line in lines.values())]
    cells = [cell if isinstance(cell, str) else json.dumps(cell) for row in rows for cell in row]
    symbols = (
        Symbol(cell, numbers[(line := bisect(starts, at) - 1)], at - starts[line] + 1)
        for cell, at in _located(cells, text)
    )
    return [[next(symbols) for _ in row] for row in rows]


def _fields(lines: Lines) -> Table:
    """Empty if the commas or bars only frame cells that are typed some other way."""
    delimiter = next((mark for mark in ",;|\t" if any(mark in x for x in lines.values())), None)
    table = []
    for number, line in lines.items() if delimiter else ():
        bare = re.sub(r"^\s*\|(.*)\|\s*$", r"\1", re.sub(r"\[|\],?|'", "", line))
        if fields := next(csv.reader([bare], delimiter=str(delimiter), skipinitialspace=True)):
            table.append([Symbol(cell, number, at + 1) for cell, at in _located(fields, line)])
    keys = {symbol.key for row in table for symbol in row} - {""}
    return [] if keys.isdisjoint(KNOWN) or any(" " in key for key in keys) else table


def _located(cells: Iterable[str], text: str) -> Iterator[tuple[str, int]]:
    """Each cell and where it starts, for an error's sake."""
    end = 0
    for cell in map(str.strip, cells):
        start = max(end, text.find(cell, end, end + _MOST_LINE))
        yield re.sub(r"^(-?\d)\.0$", r"\1", cell), min(start, len(text))
        end = start + len(cell)


def _letters(word: Symbol) -> Row:
    return [Symbol(each, word.line, word.column + at) for at, each in enumerate(word.character)]


def _trimmed(table: Table) -> Table:
    """Without blank margins, as of a sheet that starts at B2 or of lines that end in a comma."""
    filled = [(y, x) for y, row in enumerate(table) for x, cell in enumerate(row) if cell.key]
    left, right = min(x for _, x in filled), max(x for _, x in filled)
    return [row[left : right + 1] or row for row in table[filled[0][0] : filled[-1][0] + 1]]


def _unlabelled(table: Table) -> Table:
    """No edge of a real position counts up from 0 or 1, but a short one may be a slip."""
    ruler, below = [symbol for symbol in table[0] if symbol.key], table[1:]
    ruler = _letters(ruler[0]) if len(ruler) == 1 else ruler
    inner = [row[1:] for row in below]
    if _counts(ruler, 2) and _counts([row[0] for row in below], 2):
        if not _spans(ruler, inner):
            raise ValueError(f"line {ruler[0].line} labels {len(ruler)} columns; fill every one")
        return inner
    if _spans(ruler, below) and _counts(ruler, _FEWEST_LONE_LABELS):
        return below
    if all(row[1:] for row in table) and _counts([row[0] for row in table], _FEWEST_LONE_LABELS):
        return [row[1:] for row in table]
    return table


def _spans(ruler: Row, rows: Table) -> bool:
    widths = [len(row[0].character if len(row) == 1 else row) for row in rows]
    return len(ruler) in widths and all(rows)


def _counts(labels: Row, fewest: int) -> bool:
    keys = [label.key for label in labels]
    figures = [str(number) for number in range(len(keys) + 1)]
    letters = [first + last for first in ("", *"abcdefghi") for last in ascii_lowercase]
    is_lettered = len(keys) > 1 and keys == letters[: len(keys)]
    return is_lettered or (len(keys) >= fewest and keys in (figures[:-1], figures[1:]))


def _with_gaps(table: Table, lines: Lines, over: str) -> Table:
    """With a blank wherever a cell would fit, and for a blank line between two open rows."""
    left = min(row[0].column for row in table)
    pitch = gcd(*(symbol.column - left for row in table for symbol in row)) or 1
    columns = range(left, max(row[-1].column for row in table) + 1, pitch)
    step = min((below[0].line - above[0].line for above, below in pairwise(table)), default=1)
    cells = {(symbol.line, symbol.column): symbol for row in table for symbol in row}
    shut = [place for place, symbol in cells.items() if symbol.key not in NUMBERS]
    top = table[0][0].line
    if lines[top][: left - 1].isspace() and all(at != left for _, at in shut):
        raise Symbol(GAP, top, 1).fault(f"could be an indent or an empty cell; {CURE}")
    if over.isspace() and len(over) >= columns[-1] and all(line != top for line, _ in shut):
        raise Symbol(GAP, top - 1, 1).fault(f"could be a margin or an empty cell; {CURE}")
    numbers = [top]
    for above, below in pairwise(row[0].line for row in table):
        is_open = all(line not in (above, below) for line, _ in shut)
        numbers += [*range(above + step, below, step)] * is_open + [below]
    if max(len(columns), len(numbers)) > MAX_SIDE:
        return table
    return [[cells.get((y, x), Symbol(GAP, y, x)) for x in columns] for y in numbers]
