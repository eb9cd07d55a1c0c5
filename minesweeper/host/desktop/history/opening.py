"""The way from a row of the history to its review, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.host.games import replays
from minesweeper.host.history.ids import id_of
from minesweeper.report import SetupError
from minesweeper.screens.learn.looking_back import LookingBack

if TYPE_CHECKING:
    from minesweeper.host.history.reading import History
    from minesweeper.screens.context import Context


def open_review(context: Context, history: History, number: int) -> str:
    """Returns why it cannot be opened, if it cannot."""
    path = history.replays.get(number)
    if not (path and path.exists()):
        return f"The replay of {id_of(number)} is gone."
    try:
        run = replays.load(str(path)).run
    except (OSError, ValueError, SetupError) as error:
        return f"Cannot review {id_of(number)}: {error}."
    context.navigator.open(lambda: LookingBack(context, run))
    return ""
