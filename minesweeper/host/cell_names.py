"""How the commands name a cell."""

from __future__ import annotations


def cell_name(row: int, col: int) -> str:
    """Such as r3c12, for row 3 and column 12, counted from 1."""
    return f"r{row + 1}c{col + 1}"
