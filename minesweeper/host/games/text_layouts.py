"""Boards that are drawn in text: a grid of characters, alone or in a RAWVF file."""

from __future__ import annotations

import re
import unicodedata

from minesweeper.grid import Grid
from minesweeper.host.games.shared_boards import game_id, unspoiled

_MINES = "*xmb#@"
_EMPTY = "._-o012345678"
_BETWEEN_CELLS = re.compile(r"""[\s,;|"'\[\]]""")
_RAWVF_BOARD = re.compile(r"^\s*board:\s*$", re.I | re.M)
_RAWVF_EVENTS = re.compile(r"^[ \t]*(?:events:|-?\d[\d.]* +[a-z]{2})", re.I | re.M)  # Or the first.
_RAWVF_FIGURE = re.compile(r"^\s*(width|height|mines): *(\d{1,9})\s*$", re.I | re.M)

Row = tuple[int, str]  # Its line's number, and a character for each cell.


def has_rawvf_board(text: str) -> bool:
    """Whether the start of a file holds the whole of a RAWVF board."""
    text = "\n".join(text.splitlines())
    return bool(_RAWVF_BOARD.search(text) and _RAWVF_EVENTS.search(text))


def game_id_of(text: str) -> str | None:
    """The board as a Mines game ID; None if none is drawn. Raises ValueError for a faulty one."""
    text = "\n".join(text.splitlines())
    header = ""
    if board := _RAWVF_BOARD.search(text):
        header, rest = text[: board.end()], _RAWVF_EVENTS.split(text[board.end() :])[0]
        text = "\n" * header.count("\n") + rest
    else:
        text = unspoiled(text)
    rows = _rows_in(text)
    symbols = set("".join(cells for _, cells in rows))
    marks = {"1"} if symbols == {"0", "1"} else symbols & set(_MINES)
    if not (board or (len(rows) > 1 and marks)):
        return None
    _check_shape(rows, marks)
    grid = Grid(len(rows), len(rows[0][1]))
    mines = [cell in marks for _, cells in rows for cell in cells]
    if marks != {"1"}:
        _check_numbers(rows, grid, mines)
    drawn = {"width": grid.cols, "height": grid.rows, "mines": sum(mines)}
    for name, figure in _RAWVF_FIGURE.findall(header):
        if int(figure) != drawn[name.lower()]:
            raise ValueError(f"it says {name}: {figure}, but its board has {drawn[name.lower()]}")
    return game_id(grid, "".join("01"[mine] for mine in mines))


def _rows_in(text: str) -> list[Row]:
    """From the first line that is mostly cells to the last, so that a slip drops no row."""
    lines = text.lower().replace("\u2026", "...").split("\n")  # Editors join three dots.
    rows = [(number, _BETWEEN_CELLS.sub("", line)) for number, line in enumerate(lines, 1)]
    rows = [row for row in rows if row[1]]
    likely = [
        place
        for place, (_, cells) in enumerate(rows)
        if sum(map(_may_be_cell, cells)) * 2 > len(cells)
    ]
    rows = rows[likely[0] : likely[-1] + 1] if likely else []
    if len(rows) > 2:
        figures = re.findall(r"\d{1,9}", lines[rows[0][0] - 1])
        size = sorted((len(rows) - 1, len(rows[1][1])))
        if len(figures) in (2, 3) and sorted(map(int, figures[:2])) == size:
            return rows[1:]  # The first only gave the size.
    return rows


def _may_be_cell(character: str) -> bool:
    """Any emoji may be, so that a row of unknown ones is refused and not taken for a title."""
    return character in _MINES + _EMPTY or unicodedata.category(character) == "So"


def _check_shape(rows: list[Row], marks: set[str]) -> None:
    if not rows:
        raise ValueError("no rows follow its Board line")
    for number, cells in rows:
        if strange := [cell for cell in cells if cell not in _MINES + _EMPTY]:
            raise ValueError(
                f"line {number} has {strange[0]!r}; draw a mine as * and the rest as ."
            )
        if len(cells) != len(rows[0][1]):
            raise ValueError(
                f"line {number} has {len(cells)} cells, but line {rows[0][0]} has {len(rows[0][1])}"
            )
    if len(marks) > 1:
        raise ValueError(
            f"{' and '.join(sorted(marks))} could each be a mine; draw every mine as *"
        )


def _check_numbers(rows: list[Row], grid: Grid, mines: list[bool]) -> None:
    """A position in play looks much like a layout, but its numbers give it away."""
    for row, (number, cells) in enumerate(rows):
        for col, cell in enumerate(cells):
            if cell in "12345678":
                index = grid.index(row, col)
                near = sum(mines[index + step] for step in grid.steps(index))
                if near != int(cell):
                    raise ValueError(
                        f"the {cell} in line {number} touches {near} of the mines;"
                        " a layout must show them all, and no others"
                    )
