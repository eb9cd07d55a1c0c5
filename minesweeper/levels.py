"""The levels. A level's number is stored with its records, so only ever append."""

BEGINNER, INTERMEDIATE, EXPERT, CUSTOM, POCKET, STRIP, SQUARE, DENSE, STANDARD = range(9)

# Name, rows, columns, mines. Custom's are what it starts with.
LEVELS = (
    ("Beginner", 9, 9, 10),
    ("Intermediate", 16, 16, 40),
    ("Expert", 24, 20, 99),
    ("Custom", 12, 12, 20),
    ("Pocket", 6, 8, 7),
    ("Strip", 4, 16, 10),
    ("Square", 8, 8, 10),
    ("Dense", 8, 8, 21),
    ("Standard", 16, 30, 99),
)

# What the smallest tiles fit on the largest panel. Smaller screens scroll to it.
MAX_ROWS, MAX_COLS = 36, 30
