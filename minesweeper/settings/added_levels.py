"""Reads MINESWEEPER_LEVELS. Only loaded when that is set."""

from __future__ import annotations

from micropython import const

from minesweeper.grid import MAX_SIDE
from minesweeper.levels import CUSTOM, DENSE, LEVELS, LISTED, MOST_LEVELS
from minesweeper.report import SetupError, in_ascii, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Level

_MOST = const(8)  # Their statistics have to fit in 4 kB of nvm with the rest.
_LONGEST_NAME = const(40)
_LONGEST_ENTRY = const(80)
_BY = ("x", "*", "by")
_BEFORE_MINES = ("", "x", "*", "n", "m", "/", "+", "-", ":", "with", "mines", "mines:")
_AFTER_MINES = ("", "m", "mine", "mines")
_TAKEN = ("all", "all levels", "last")  # By the history's pages, and by --board.
_EXAMPLE = "write a name and then columns x rows / mines, as in Evil 30x20/130"


def read_levels(text: str, most_cells: int) -> tuple[Level, ...]:
    """Each level's name, rows, columns and mines. Raises SetupError for the first bad entry."""
    levels: list[Level] = []
    for entry in _entries(text):
        try:
            if len(levels) == min(_MOST, MOST_LEVELS - LISTED):
                raise ValueError(f"there is room for {len(levels)} levels; remove one")
            level = _level(entry)
            _check_name(level[0], LEVELS[:LISTED] + levels)
            _check_size(level, LEVELS[:LISTED] + levels, most_cells)
        except ValueError as error:
            shown = printable(entry if len(entry) <= 32 else entry[:29] + "...")
            raise SetupError(f'MINESWEEPER_LEVELS cannot have "{shown}": {error}') from None
        levels.append(level)
    return tuple(levels)


def usual_mines(cells: int) -> int:
    """As dense as the standard level that is nearest in size."""
    _, rows, cols, mines = min(LEVELS[:3], key=lambda level: abs(level[1] * level[2] - cells))
    return min(cells - 1, max(1, round(cells * mines / (rows * cols))))


def folded(name: str) -> str:
    """What two spellings of one name share: no case, no accents and no extra spaces."""
    return " ".join(in_ascii(name).lower().split())


def _entries(text: str) -> list[str]:
    """A comma ends an entry, unless a lone number follows it, as in `30x20, 130 mines`."""
    entries: list[str] = []
    for piece in text.replace(";", ",").split(","):
        piece = " ".join(piece.split()).strip("[]\"' ")
        words, numbers = _split(piece[:_LONGEST_ENTRY])
        is_a_tail = len(numbers) == 1 and words[0] in _BEFORE_MINES and words[1] in _AFTER_MINES
        if entries and is_a_tail:
            entries[-1] += ", " + piece
        elif piece and piece.lower() != "none":
            entries.append(piece)
    return entries


def _split(text: str) -> tuple[list[str], list[int]]:
    """The numbers in `text`, and the word or sign before, between and after them."""
    parts = [""]
    for character in folded(text):
        if character.isdigit() == len(parts) % 2:
            parts.append("")
        parts[-1] += character
    parts.append("")
    words = [parts[at].strip(" ,()") for at in range(0, len(parts), 2)]
    return words, [int(parts[at]) for at in range(1, len(parts) - 1, 2)]


def _size(text: str, joiners: tuple[str, ...]) -> list[int]:
    """The columns, the rows and maybe the mines; or nothing if `text` is not just a size."""
    words, numbers = _split(text)
    if len(numbers) == 2:
        is_size = words[1] in _BY and not words[2]
    else:
        is_size = len(numbers) == 3 and words[2] in _BEFORE_MINES and words[3] in _AFTER_MINES
    return numbers if is_size and not words[0] and words[1] in joiners else []


def _level(entry: str) -> Level:
    if len(entry) > _LONGEST_ENTRY:
        raise ValueError("it is too long; shorten its name, and put commas between levels")
    words = entry.split()
    # A size with an x comes first, so that the 2 of "Level 2 10x10" stays in the name.
    for joiners in (_BY, ("", "/", "-")):
        for at in range(len(words)):
            if size := _size(" ".join(words[at:]), joiners):
                cols, rows = size[0], size[1]
                mines = size[2] if size[2:] else usual_mines(min(rows * cols, MAX_SIDE**2))
                return " ".join(words[:at]).rstrip(" :="), rows, cols, mines
    raise ValueError("it does not end in a size; " + _EXAMPLE)


def _check_name(name: str, others: list[Level]) -> None:
    plain = folded(name)
    if not name:
        raise ValueError("it has no name; " + _EXAMPLE)
    if any(_size(word, _BY) for word in plain.split()[1:-1]):
        raise ValueError("it has two sizes; put a comma between levels")
    if printable(name) != name or "??" in name:
        raise ValueError("the game lacks a letter of its name; use Latin, Greek or Cyrillic")
    if not (plain[:1].isalpha() or plain[:1].isdigit()):  # A spreadsheet would obey = or @.
        raise ValueError("start its name with a letter or a digit")
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"shorten its name to {_LONGEST_NAME} characters")
    if plain in _TAKEN or plain in [folded(other[0]) for other in others]:
        raise ValueError("that name is taken; choose another")


def _check_size(level: Level, others: list[Level], most_cells: int) -> None:
    _, rows, cols, mines = level
    if not (0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE and rows * cols > 1):
        raise ValueError(f"give it 1 to {MAX_SIDE} columns and rows, and at least 2 cells")
    if rows * cols > most_cells:
        raise ValueError(f"it has {rows * cols} cells; a microcontroller has room for {most_cells}")
    if not 0 < mines < rows * cols:
        raise ValueError(f"give it 1 to {rows * cols - 1} mines")
    for number, other in enumerate(others):
        # Most menus lack the small displays' levels, so a maker may have those sizes.
        if other[1:] == level[1:] and not CUSTOM <= number <= DENSE:
            raise ValueError(f"{other[0]} is that board already; change its size or its mines")
