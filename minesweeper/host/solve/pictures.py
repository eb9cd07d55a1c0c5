"""A position drawn in text, with its rows and columns numbered."""

from __future__ import annotations

from collections.abc import Iterator

from minesweeper.coach import percent
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.position import Position

_KEY = {
    "+": "safe",
    "*": "mine",
    "!": "wrong flag",
    "F": "flag, not proved",
    "_": "undecided",
    ".": "empty",
}
_COLOURS = {"+": "1;32", "*": "1;31", "!": "1;7;33", "%": "1", ".": "2"}  # By a glyph's end.


class Pictures:
    """One that is wider than `columns` comes in parts, one under another."""

    def __init__(self, position: Position, found: Analysis, columns: int, colour: bool) -> None:
        self._grid = position.grid
        self._columns = columns
        self._colour = colour
        self._glyphs = [_glyph(index, cell, found) for index, cell in enumerate(position.cells)]
        self._margin = len(str(self._grid.rows)) + 2

    def board(self) -> Iterator[str]:
        """With its safe cells and its mines."""
        for cols in self._parts(range(self._grid.cols), 2):
            labels = [str(col + 1).rjust(len(str(cols.stop))) for col in cols]
            for digits in zip(*labels, strict=True):
                yield self._line("", list(digits), 2)
            yield from self._rows(self._glyphs, range(self._grid.rows), cols, 2)

    def key(self) -> str:
        """What the board's glyphs mean."""
        used = set(self._glyphs)
        return "  ".join(f"{glyph} {words}" for glyph, words in _KEY.items() if glyph in used)

    def odds(self, odds: dict[int, float]) -> Iterator[str]:
        """Only the part of the board that has some of the `odds`, and a cell more all round."""
        grid, glyphs = self._grid, [glyph + " " for glyph in self._glyphs]
        for cell, risk in odds.items():
            glyphs[cell] = percent(risk)
        for cols in self._parts(_round([cell % grid.cols for cell in odds], grid.cols), 4):
            if rows := [cell // grid.cols for cell in odds if cell % grid.cols in cols]:
                yield self._line("", [f"{col + 1} " for col in cols], 4)
                yield from self._rows(glyphs, _round(rows, grid.rows), cols, 4)

    def _parts(self, cols: range, width: int) -> list[range]:
        """As few as fit, and alike in size."""
        parts = -(-len(cols) // max(1, (self._columns - self._margin) // width))
        each = -(-len(cols) // parts)
        return [cols[start : start + each] for start in range(0, len(cols), each)]

    def _rows(self, glyphs: list[str], rows: range, cols: range, width: int) -> Iterator[str]:
        yield " " * (self._margin - 1) + "+" + "-" * (len(cols) * width)
        for row in rows:
            start = row * self._grid.cols
            yield self._line(f"{row + 1} |", glyphs[start + cols.start : start + cols.stop], width)
        yield ""

    def _line(self, label: str, glyphs: list[str], width: int) -> str:
        line = label.rjust(self._margin)
        for glyph in glyphs:
            code = self._colour and _COLOURS.get(glyph.strip()[-1:])
            line += f"\x1b[{code}m{glyph:>{width}}\x1b[0m" if code else glyph.rjust(width)
        return line.rstrip()


def _glyph(index: int, cell: int, found: Analysis) -> str:
    if cell & REVEALED:
        return str(cell & COUNT or ".")
    if index in found.safe:
        return "!" if cell & FLAGGED else "+"
    return "*" if index in found.mines else "F" if cell & FLAGGED else "_"


def _round(places: list[int], length: int) -> range:
    return range(max(0, min(places) - 1), min(length, max(places) + 2))
