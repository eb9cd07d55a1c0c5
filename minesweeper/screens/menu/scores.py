"""High scores, and clearing them."""

from __future__ import annotations

from minesweeper.levels import CUSTOM, LEVELS
from minesweeper.play.options import MODES
from minesweeper.screens.dialog import Dialog, best_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


class Scores(Dialog):
    """The best times of one mode. Choosing a level shows the rest of its records."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "High scores")
        self.mode = context.options.mode()

    def build(self) -> None:
        if self.wide:
            self.add("", "this run    best")
        for level in self.traits.levels + (CUSTOM,):
            self._add_level(level)
        self.add("")
        self.add_stepper("Boards", MODES[self.mode], self._other_mode)
        self.add("Clear records", "", lambda: self.navigator.open(self._question))

    def returned(self, answer: int) -> None:
        if answer:
            self.context.scores.clear()
        self.rebuild()

    def _question(self) -> Screen:
        from minesweeper.screens.confirm import Confirm

        return Confirm(self.context, "Clear all records?", "Keep them", "Clear them")

    def _add_level(self, level: int) -> None:
        """Its best time, with the last win beside it if that was on this level."""
        best = best_time(self.context.scores.stats(level, self.mode).best_ms)
        win = self.context.scores.last_win
        if win and win[:2] == (level, self.mode):
            ms, new_best = win[2:]
            if self.wide:
                mark = "NEW " if new_best else ""
                best = f"{mark}{best_time(ms)} {best:>7}"
            elif new_best:
                best = "*" + best
        name = LEVELS[level][0]
        self.add(name, best, lambda: self.navigator.open(lambda: self._statistics(level)))

    def _statistics(self, level: int) -> Screen:
        from minesweeper.screens.menu.level_stats import LevelStats

        return LevelStats(self.context, level, self.mode)

    def _other_mode(self, by: int) -> None:
        self.mode = (self.mode + by) % len(MODES)
