"""Reads a grid as people type or save it, with the size and the count in the words round it."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import pairwise

from minesweeper.grid import MAX_SIDE
from minesweeper.host.solve.meanings import CURE, KNOWN, interpret
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.symbols import TOO_LARGE
from minesweeper.host.solve.tables import WORD, Lines, tables_in

# What makes an emoji of a digit, marks that editors add unseen, and three dots that they join.
_TIDY = str.maketrans(dict.fromkeys("\ufe0f\u20e3\u200b\ufeff\x1a", "") | {"…": "..."})
_SIZE = re.compile(r"\W*(\d{1,6}) ?[x×] ?(\d{1,6})(?: ?[x×n/] ?(\d{1,6}))?\W*", re.I)
_COUNT = re.compile(  # A clause of its own, so neither "3 mines left" nor "I flagged 3 mines".
    r"(?:^\W*|[,;:(] ?|with |\d )(?:(\d{1,6}) mines?|(?:total )?mines[\s:=,;]+(\d{1,6}))"
    r"\s*(?=$|[,;:.)*])",
    re.I,
)
_BORDER = re.compile(
    r"\s*```\w*\s*|(?=.*(?:[+|:]-[-+:]|--\||[\u2500\u2550]))[-+|:\s\u2500-\u257f]+"
)
_UNDERLINE_OR_DATE = re.compile(r"\s*(-{3,}|={3,})\s*|[\s#]*(\d{4}-\d\d-\d\d|\d+/\d+/\d+)\b.*")
_MOST_SYMBOLS = 4 * MAX_SIDE * MAX_SIDE  # A cell may be written as null.
_MOST_CHARACTERS = 4 * _MOST_SYMBOLS


def read_typed(text: list[str]) -> Position:
    """Raises ValueError, which names the place, for what is no position or could be two."""
    whole = "".join(text)
    if len(whole) > _MOST_CHARACTERS or sum(map(len, WORD.findall(whole))) > _MOST_SYMBOLS:
        raise ValueError(f"it is too large; {TOO_LARGE}")
    lines = {number: line.translate(_TIDY) for number, line in enumerate(text, 1)}
    lines = {n: x for n, x in lines.items() if x.strip(" ") and not _BORDER.fullmatch(x)}
    grid = {number: line for number, line in lines.items() if not _is_words(line)}
    width, height, counts = _take_first_line(grid)
    grid = _with_doubtful_rows(grid, {n: x for n, x in lines.items() if n not in counts})
    for number in lines.keys() - grid.keys():
        if found := _COUNT.search(lines[number]):
            counts[number] = int(found[1] or found[2])
    likelier, plainest = tables_in(grid, ["", *text][min(grid) - 1])
    position = None
    with suppress(ValueError):  # The plainest way to split it names the fault best.
        position = interpret(likelier, width, height)
    position = position or interpret(plainest, width, height)
    totals = {count for count in counts.values() if count is not None}
    if len(totals) > 1:
        places = " and ".join(map(str, sorted(counts)))
        raise ValueError(f"lines {places} give different counts of mines; keep only the total")
    position.mines = min(totals, default=None)
    return position


def _is_words(line: str) -> bool:
    """Whether it has a word that is not made of cells, and is not mostly cells."""
    runs = re.findall(r"[^\W\d_]+", line.lower().replace("null", ""))
    pieces = _pieces(line)
    is_cells = sum(piece in KNOWN and not piece.isalpha() for piece in pieces) * 2 > len(pieces)
    has_word = any(len(set(run) - KNOWN) > 1 for run in runs)
    return (has_word and not is_cells) or bool(_UNDERLINE_OR_DATE.fullmatch(line))


def _pieces(line: str) -> list[str]:
    words = WORD.findall(line)
    return list(words[0]) if len(words) == 1 else words


def _shape(line: str) -> tuple[bool, int]:
    return len(WORD.findall(line)) == 1, len(_pieces(line))


def _take_first_line(grid: Lines) -> tuple[int, int, dict[int, int | None]]:
    """Remove a size such as 30x16x99, or a bare count. Gives the size, and the count by line."""
    if not grid:
        raise ValueError(f"there is no grid in it; {CURE}")
    number, (first, *rest) = min(grid), grid.values()
    shapes = set(map(_shape, rest))
    width, height, mines = 0, 0, first.strip()
    if size := _SIZE.fullmatch(first):
        width, height, mines = int(size[1]), int(size[2]), size[3]
        fits = len(rest) == height and shapes == {(True, width)}
        if not fits and _shape(first) in shapes and "x" in "".join(rest).lower():
            return 0, 0, {}  # It is a row, in which x is a covered cell.
        if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
            raise ValueError(f"line {number} gives a size of {width}x{height}; {TOO_LARGE}")
        if not rest:
            raise ValueError(f"line {number} gives a size, but no grid follows; {CURE}")
    elif not (rest and _is_count(first.rstrip(" "), rest)):
        return 0, 0, {}
    del grid[number]
    return width, height, {number: int(mines) if mines else None}


def _is_count(line: str, rows: list[str]) -> bool:
    """Whether it is a number that is no row, even one whose empty cells are left off."""
    shapes = set(map(_shape, rows))
    may_be_cut = (
        re.fullmatch("[1-8 ]{2,}", line)
        and re.fullmatch("[1-8 ]*", rows[0][len(line) - 1 :])
        and any(is_packed for is_packed, _ in shapes)
    )
    indent = min(len(row) - len(row.lstrip(" ")) for row in rows)
    is_number = re.fullmatch(rf" {{,{indent}}}[1-9]\d{{,2}}", line)
    return bool(is_number) and not (_shape(line) in shapes or may_be_cut)


def _with_doubtful_rows(grid: Lines, lines: Lines) -> Lines:
    """Words among the rows are rows too, and so are words beside them that have a row's shape."""
    shapes = set(map(_shape, grid.values()))
    step = min((below - above for above, below in pairwise(lines)), default=1)

    def is_row(number: int) -> bool:
        line = lines.get(number, "")
        is_varied = len(set(line)) > 3 and len(set(line.split())) == len(line.split())
        is_title = is_varied and re.fullmatch(r"(?:[^\W\d_]|[ '])+[:?]?\s*", line)
        return bool(line) and _shape(line) in shapes and not (is_title or _COUNT.search(line))

    first, last = min(grid), max(grid)
    while is_row(first - step):
        first -= step
    while is_row(last + step):
        last += step
    inside = {number: line for number, line in lines.items() if first <= number <= last}
    return {n: x for n, x in inside.items() if is_row(n) or not re.fullmatch(r"\s*-{3,}\s*", x)}
