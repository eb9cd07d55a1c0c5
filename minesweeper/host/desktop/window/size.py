"""The window's size, from one game to the next."""

from __future__ import annotations

import re

from minesweeper.host import files, places
from minesweeper.report import SetupError, say

Size = tuple[int, int]


def recall() -> Size | None:
    """The size that was last remembered, if there is one."""
    path = places.window_file()
    try:
        found = re.match(
            rb"([1-9]\d{1,4})x([1-9]\d{1,4})\s", files.read_limited(path, 100, "a size")
        )
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, SetupError) as error:
        say(f"the window has its usual size: {error}")
        return None
    if not found:
        say(f"the window has its usual size, as {path} does not hold one")
    return (int(found[1]), int(found[2])) if found else None


def remember(size: Size) -> None:
    """Keep it for the next window."""
    path = places.window_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        files.replace(path, b"%dx%d\n" % size)
    except OSError as error:
        say(f"cannot remember the window's size: {error}")


def forget() -> None:
    """The next window has its usual size."""
    try:
        places.window_file().unlink(missing_ok=True)
    except OSError as error:
        say(f"cannot forget the window's size: {error}")
