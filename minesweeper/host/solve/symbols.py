"""The characters of a grid, each with its place in the file, so that a fault can be named."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from minesweeper.game.cells import REVEALED
from minesweeper.grid import MAX_SIDE, Grid
from minesweeper.host.solve.position import Position

NUMBERS = {str(count): REVEALED | count for count in range(9)}
TOO_LARGE = f"a position has at most {MAX_SIDE} rows and {MAX_SIDE} columns"


class Symbol(NamedTuple):
    """What stands for one cell. `line` and `column` count from 1, as an editor's do."""

    character: str
    line: int
    column: int

    @property
    def key(self) -> str:
        """Whatever its case or its width."""
        return unicodedata.normalize("NFKC", self.character).lower()

    @property
    def name(self) -> str:
        """In characters that any terminal shows."""
        if odd := [each for each in self.character if not " " <= each <= "~"]:
            return unicodedata.name(odd[0], f"U+{ord(odd[0]):04X}")
        return f"'{self.character[:20]}'" if self.character.strip() else "a blank"

    def fault(self, words: str) -> ValueError:
        """An error that begins with its place and its name."""
        return ValueError(f"line {self.line}, column {self.column}: {self.name} {words}")


Row = list[Symbol]


def check_size(rows: list[Row], width: int = 0, height: int = 0) -> None:
    """Name the first row that is not as long as `width`, or else as most rows are."""
    usual = width or Counter(map(len, rows)).most_common(1)[0][0]
    for row in rows:
        if len(row) != usual:
            column = row[usual].column if len(row) > usual else row[-1].column + 1
            if width:
                others = f"the size above it says {width}"
            else:
                others = f"line {next(r for r in rows if len(r) == usual)[0].line} has {usual}"
            raise ValueError(
                f"line {row[0].line}, column {column}: this row has {len(row)}"
                f" cell{'s' * (len(row) != 1)}, but {others}; make every row as long"
            )
    if height not in (0, len(rows)):
        raise ValueError(
            f"line {rows[-1][0].line}: the grid ends after {len(rows)} rows, but the size above it"
            f" says {height}; a size is WIDTHxHEIGHTxMINES"
        )


def position_of(rows: list[Row], meanings: Mapping[str, int]) -> Position:
    """`meanings` has the cell's byte for each key."""
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise ValueError(f"it is {len(rows[0])} wide and {len(rows)} high; {TOO_LARGE}")
    cells = bytes(meanings[symbol.key] for row in rows for symbol in row)
    return Position(Grid(len(rows), len(rows[0])), cells)
