"""Explains what stopped the game. Only loaded once something has."""

from __future__ import annotations

import gc
import time
import traceback

from minesweeper.report import SetupError, printable, say
from minesweeper.screens.dialog import wrap
from minesweeper.screens.screen import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_READING_SECONDS = 3


def describe_missing(error: Exception, part: str) -> str:
    """The cause and cure for a part whose imports failed."""
    text = str(error)
    name = getattr(error, "name", None) or (text.split("'")[1] if "'" in text else text)
    if name.startswith("minesweeper"):
        return f"the game's file for {name} is missing; run `minesweeper deploy` again"
    if name.startswith("adafruit_") or name == "neopixel":
        library = name.split(".")[0]
        return f"{library} is not in lib/; run `minesweeper deploy`, or `circup install {library}`"
    return f"this board cannot run the {part} ({text}); change MINESWEEPER_RIG or MINESWEEPER_INPUT"


class Notice:
    """A scene that is one message."""

    events = ()

    def __init__(self, title: str, text: str, columns: int) -> None:
        self.screen = Page(title)
        self.screen.rows = [(line, "") for line in wrap(printable(text), columns)]

    def option(self, name: str) -> bool:
        """The records may be what failed, so every option is off."""
        return False


def _describe(error: BaseException) -> str:
    if isinstance(error, SetupError):
        return str(error)
    return f"{type(error).__name__}: {error}. Restart to play on."


def show(error: BaseException, view: Any) -> Notice | None:
    """Put the message on the display, if there is one that works."""
    if view is None or view.is_console:
        return None
    title = "Check the set-up" if isinstance(error, SetupError) else "The game stopped"
    notice = Notice(title, _describe(error), view.columns)
    view.update(notice, 0)
    return notice


def halt(error: BaseException, view: Any) -> None:
    """Explain, and keep the message up until the board is reset or a file is saved."""
    gc.collect()
    if not isinstance(error, SetupError):
        traceback.print_exception(error)
    say(_describe(error))
    notice = show(error, view)
    now = 0
    while notice:
        page = notice.screen
        if len(page.rows) > view.lines:  # Nobody may be able to press anything, so turn by itself.
            page.selected = now // (_READING_SECONDS * 1000) * view.lines % len(page.rows)
        time.sleep(0.05)
        now += 50
        view.update(notice, now)
