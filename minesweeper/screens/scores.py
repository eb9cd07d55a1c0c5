"""High scores, each level's statistics, and clearing them."""

from __future__ import annotations

from minesweeper.screens.best_times import heading, level_row
from minesweeper.screens.dialog import Dialog, best_time, hundredths
from minesweeper.screens.levels import CUSTOM, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.session import Session


class Scores(Dialog):
    """The best times of one mode. Choosing a level shows the rest of its records."""

    def __init__(self, session: Session) -> None:
        self.no_guess = session.option("NO_GUESS")
        super().__init__(session, "High scores")

    def build(self) -> None:
        if self.wide:
            self.add(*heading(self))
        for level in self.session.settings["levels"] + (CUSTOM,):
            self._add_level(level)
        self.add("")
        self.add_stepper("Boards", "no-guess" if self.no_guess else "classic", self._other_mode)
        self.add("Clear records", "", lambda: self.session.show(ConfirmClear(self)))

    def _add_level(self, level: int) -> None:
        label, value = level_row(self, level, self.no_guess)
        self.add(label, value, lambda: self.session.show(LevelStats(self, level)))

    def _other_mode(self, _: int) -> None:
        self.no_guess = not self.no_guess


class LevelStats(Dialog):
    """One level in one mode."""

    def __init__(self, scores: Scores, level: int) -> None:
        self._scores = scores
        self._stats = scores.session.book.stats(level, scores.no_guess)
        super().__init__(scores.session, LEVELS[level][0])
        self.footer = f"{self.session.buttons[1]}: back"

    def build(self) -> None:
        stats = self._stats
        self.add("Played", str(stats.played))
        self.add("Won", str(stats.won))
        self.add("Streak", str(stats.streak))
        self.add("Best streak", str(stats.best_streak))
        self.add("Best time", best_time(stats.best_ms))
        self.add("Best 3BV/s", hundredths(stats.best_rate) if stats.best_ms else "-")

    def back(self) -> None:
        self.session.show(self._scores)


class ConfirmClear(Dialog):
    """Opens on the answer that loses nothing."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores
        super().__init__(scores.session, "Clear all records?")

    def build(self) -> None:
        self.add("Keep them", "", self.back)
        self.add("Clear them", "for good", self._clear)

    def back(self) -> None:
        self._scores.rebuild()
        self.session.show(self._scores)

    def _clear(self) -> None:
        self.session.book.clear()
        self.session.last_run = None
        self.session.result_unsaved = False
        self.back()
