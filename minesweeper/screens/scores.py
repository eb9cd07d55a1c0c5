"""High scores, each level's statistics, and clearing them."""

from __future__ import annotations

from minesweeper.levels import CUSTOM, LEVELS, MODES
from minesweeper.screens.dialog import Dialog, best_time, hundredths
from minesweeper.screens.levels import heading, level_row
from minesweeper.screens.screen import NO_VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context
    from minesweeper.screens.screen import Screen


class Scores(Dialog):
    """The best times of one mode. Choosing a level shows the rest of its records."""

    def __init__(self, context: Context) -> None:
        self.mode = context.options.mode()
        super().__init__(context, "High scores")

    def build(self) -> None:
        if self.wide:
            self.add(*heading(self))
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
        label, value = level_row(self, level, self.mode)
        self.add(label, value, lambda: self.navigator.open(lambda: self._statistics(level)))

    def _statistics(self, level: int) -> LevelStats:
        return LevelStats(self.context, level, self.mode)

    def _other_mode(self, by: int) -> None:
        self.mode = (self.mode + by) % len(MODES)


class LevelStats(Dialog):
    """One level in one mode."""

    def __init__(self, context: Context, level: int, mode: int) -> None:
        self._stats = context.scores.stats(level, mode)
        super().__init__(context, LEVELS[level][0])
        self.footer = f"{self.traits.buttons[1]}: back"

    def build(self) -> None:
        stats = self._stats
        self.add("Played", str(stats.played))
        self.add("Won", str(stats.won))
        self.add("Streak", str(stats.streak))
        self.add("Best streak", str(stats.best_streak))
        self.add("Best time", best_time(stats.best_ms))
        self.add("Best 3BV/s", hundredths(stats.best_rate) if stats.best_rate else NO_VALUE)
