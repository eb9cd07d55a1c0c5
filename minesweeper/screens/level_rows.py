"""The table of levels that the results and the high scores share."""

from __future__ import annotations

from minesweeper.levels import LEVELS
from minesweeper.screens.dialog import best_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.dialog import Dialog


def heading(page: Dialog) -> tuple[str, str]:
    """The row above the levels."""
    return ("", "this run    best") if page.wide else ("Best times", "")


def level_row(page: Dialog, level: int, mode: int) -> tuple[str, str]:
    """A level's best time, with the last win beside it if that was on this level."""
    best = best_time(page.context.scores.stats(level, mode).best_ms)
    win = page.context.scores.last_win
    if win and win[:2] == (level, mode):
        ms, new_best = win[2:]
        if page.wide:
            mark = "NEW " if new_best else ""
            best = f"{mark}{best_time(ms)} {best:>7}"
        elif new_best:
            best = "*" + best
    return LEVELS[level][0], best
