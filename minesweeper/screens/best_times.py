"""The table that the results and the high scores share."""

from __future__ import annotations

from minesweeper.screens.dialog import best_time
from minesweeper.screens.levels import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.dialog import Dialog


def heading(page: Dialog) -> tuple[str, str]:
    """The row above the levels."""
    return ("", "this run    best") if page.wide else ("Best times", "")


def level_row(page: Dialog, level: int, no_guess: bool) -> tuple[str, str]:
    """A level's best time, with the last win beside it if that was on this level."""
    best = best_time(page.session.book.stats(level, no_guess).best_ms)
    run = page.session.last_run
    if run and (run.level, run.game.no_guess, run.game.state) == (level, no_guess, "won"):
        if page.wide:
            mark = "NEW " if run.new_best else ""
            best = f"{mark}{best_time(max(1, run.ms))} {best:>7}"
        elif run.new_best:
            best = "*" + best
    return LEVELS[level][0], best
