"""The menu's pages that only a window has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context, Opener

# Each function imports its page, so that start-up does not.
_PAGES: list[tuple[str, Callable[[Context], Screen]]] = []


def pages_of(context: Context) -> list[tuple[str, Opener]]:
    """Their labels and openers."""
    return [(label, partial(make, context)) for label, make in _PAGES]
