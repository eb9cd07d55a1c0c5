"""The levels. To add one, append a row, or use MINESWEEPER_LEVELS.

The numbers below FIRST_ADDED are stored, so they never change. An added level is known by its size
and mines instead, and its number is only its place in the list for this run of the program.
"""

from __future__ import annotations

BEGINNER, INTERMEDIATE, EXPERT, CUSTOM, POCKET, STRIP, SQUARE, DENSE, STANDARD = range(9)
FIRST_ADDED, MOST_LEVELS = 9, 32

# Name, rows, columns, mines. Custom's are what it starts with.
LEVELS = [
    ("Beginner", 9, 9, 10),
    ("Intermediate", 16, 16, 40),
    ("Expert", 24, 20, 99),
    ("Custom", 12, 12, 20),
    ("Pocket", 6, 8, 7),
    ("Strip", 4, 16, 10),
    ("Square", 8, 8, 10),
    ("Dense", 8, 8, 21),
    ("Standard", 16, 30, 99),
]
LISTED = len(LEVELS)  # Those of MINESWEEPER_LEVELS go after these.

# What the smallest tiles fit on the largest panel. Smaller screens scroll to it.
MAX_ROWS, MAX_COLS = 36, 30


def level_of(*size: int) -> int:
    """The last level that has these rows, columns and mines, or CUSTOM."""
    return max([at for at, row in enumerate(LEVELS) if row[1:] == size] or [CUSTOM])
