"""One level's statistics, best times and recent games."""

from __future__ import annotations

from minesweeper.levels import LEVELS
from minesweeper.records.history import RECENT_GAMES, History
from minesweeper.scene import BARS, CHART, NO_VALUE
from minesweeper.screens.dialog import Dialog, best_time, hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


def chart(games: bytes) -> str:
    """A bar for each game, the taller the faster. Wins of about one speed stand about level."""
    wins = [size for size in games if size] or [0]
    fastest, spread = min(wins), max(max(wins) - min(wins), len(BARS))
    steps = len(BARS) - 2
    return "".join(BARS[-1 - (size - fastest) * steps // spread if size else 0] for size in games)


class LevelStats(Dialog):
    """One level in one mode."""

    def __init__(self, context: Context, level: int, mode: int) -> None:
        super().__init__(context, LEVELS[level][0])
        self._stats = context.scores.stats(level, mode)
        self.footer = f"{self.traits.buttons[1]}: back"

    def build(self) -> None:
        stats = self._stats
        self.add("Played", str(stats.played))
        self.add("Won", str(stats.won))
        self.add("Streak", str(stats.streak))
        self.add("Best streak", str(stats.best_streak))
        self.add("Best time", best_time(stats.best_ms))
        self.add("Best 3BV/s", hundredths(stats.best_rate) if stats.best_rate else NO_VALUE)
        history = History(stats)
        if history.hinted:
            self.add("Won with hints", str(history.hinted))
        if history.recent:
            self.kinds[len(self.rows)] = CHART
            self.add("Recent", chart(history.recent[-min(RECENT_GAMES, self.traits.columns - 7) :]))
        if history.best:
            self.add("")
        for place, (ms, flagless) in enumerate(history.best, 1):
            self.add(f"{place}." + " no flags" * flagless, best_time(ms))
