"""The menu's pages that only a computer has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context, Opener


def _history(context: Context) -> Screen:
    from minesweeper.host.desktop.history.window_page import HistoryCanvas

    return HistoryCanvas(context)


def _history_in_text(context: Context) -> Screen:
    from minesweeper.host.desktop.history.text_page import history_page

    return history_page(context)


# Each function imports its page, so that start-up does not.
_PAGES: list[tuple[str, Callable[[Context], Screen]]] = [("History", _history)]


def pages_of(context: Context) -> list[tuple[str, Opener]]:
    """The labels and openers of a window's."""
    return [(label, partial(make, context)) for label, make in _PAGES]


def terminal_pages_of(context: Context) -> list[tuple[str, Opener]]:
    """The same for the terminal."""
    return [("History", partial(_history_in_text, context))]
