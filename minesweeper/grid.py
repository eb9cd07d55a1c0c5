"""A board's geometry. A cell's index is `row * cols + col`, as in a TileGrid."""

from __future__ import annotations

MAX_SIDE = 255
_UP, _DOWN, _LEFT, _RIGHT = 8, 4, 2, 1  # The sides on which a cell has neighbours.


def check_number(name: str, value: int, low: int, high: int) -> None:
    """Raise ValueError unless `value` is a whole number in the range."""
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value}")


class Grid:
    """Knows which cells touch."""

    def __init__(self, rows: int, cols: int) -> None:
        check_number("rows", rows, 1, MAX_SIDE)
        check_number("cols", cols, 1, MAX_SIDE)
        self.rows = rows
        self.cols = cols
        self.size = rows * cols
        self._steps: dict[int, tuple[int, ...]] = {}
        # Every tuple of steps is made now, so that no move has to make one.
        for row in (0, rows // 2, rows - 1):
            for col in (0, cols // 2, cols - 1):
                self.steps(row * cols + col)

    def index(self, row: int, col: int) -> int:
        """The index of a cell, which must be on the board."""
        check_number("row", row, 0, self.rows - 1)
        check_number("col", col, 0, self.cols - 1)
        return row * self.cols + col

    def distance(self, one: int, other: int) -> int:
        """The square of the distance between two cells."""
        cols = self.cols
        return (one // cols - other // cols) ** 2 + (one % cols - other % cols) ** 2

    def steps(self, index: int) -> tuple[int, ...]:
        """What to add to `index` to reach each neighbour.

        Cells on the same edges share one tuple, so that a flood allocates nothing.
        """
        cols = self.cols
        col = index % cols
        sides = (_UP if index >= cols else 0) | (_DOWN if index + cols < self.size else 0)
        sides |= (_LEFT if col else 0) | (_RIGHT if col + 1 < cols else 0)
        if sides not in self._steps:
            self._steps[sides] = self._make_steps(sides)
        return self._steps[sides]

    def _make_steps(self, sides: int) -> tuple[int, ...]:
        rows = range(-1 if sides & _UP else 0, 2 if sides & _DOWN else 1)
        cols = range(-1 if sides & _LEFT else 0, 2 if sides & _RIGHT else 1)
        return tuple(row * self.cols + col for row in rows for col in cols if row or col)
