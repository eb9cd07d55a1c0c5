"""High scores, and clearing them."""

from __future__ import annotations

from minesweeper.language import N_, _
from minesweeper.levels import CUSTOM
from minesweeper.play.options import MODES
from minesweeper.records.history import RECENT_GAMES, History
from minesweeper.scene import BARS, CHART, NO_VALUE
from minesweeper.screens.dialog import Dialog, best_time, hundredths, level_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_MODE_NAMES = (N_("classic"), N_("no-guess"), N_("gentle"), N_("tricky"))  # As in MODES.


class Scores(Dialog):
    """The best times of one mode. Choosing a level shows the rest of its records."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("High scores"))
        self.mode = context.options.mode()

    def build(self) -> None:
        if self.wide:
            # Translators: These head two columns. The last has eight places.
            self.add("", _("this run    best"))
        for level in self.traits.levels + (CUSTOM,):
            self._add_level(level)
        self.add("")
        self.add_stepper(_("Boards"), _(_MODE_NAMES[self.mode]), self._other_mode)
        self.add(_("Clear records"), "", lambda: self.navigator.open(self._question))

    def returned(self, answer: int) -> None:
        if answer:
            self.context.scores.clear()
        self.rebuild()

    def _question(self) -> Screen:
        from minesweeper.screens.questions import Confirm

        return Confirm(self.context, _("Clear all records?"), _("Keep them"), _("Clear them"))

    def _add_level(self, level: int) -> None:
        """Add a level's best time, with the last win beside it if that was on this level."""
        best = best_time(self.context.scores.stats(level, self.mode).best_ms)
        name, win = level_name(level), self.context.scores.last_win
        if win and win[:2] == (level, self.mode):
            ms, new_best = win[2:]
            if self.wide:
                best = f"{best_time(ms)} {best:>7}"
            if new_best:
                marked = _("NEW {0}").format(best)
                fits = self.wide and len(name + marked) < self.traits.columns
                best = marked if fits else "*" + best
        self.add(name, best, lambda: self.navigator.open(lambda: self._statistics(level)))

    def _statistics(self, level: int) -> Screen:
        return LevelStats(self.context, level, self.mode)

    def _other_mode(self, by: int) -> None:
        self.mode = (self.mode + by) % len(MODES)


def chart(games: bytes) -> str:
    """A bar for each game. A faster win is taller, and similar times give similar heights."""
    wins = [size for size in games if size] or [0]
    fastest, spread = min(wins), max(max(wins) - min(wins), len(BARS))
    steps = len(BARS) - 2
    return "".join(BARS[-1 - (size - fastest) * steps // spread if size else 0] for size in games)


class LevelStats(Dialog):
    """The records of one level in one mode."""

    def __init__(self, context: Context, level: int, mode: int) -> None:
        super().__init__(context, level_name(level))
        self._stats = context.scores.stats(level, mode)
        self.footer = _("{1}: back").format(*self.traits.buttons)

    def build(self) -> None:
        stats = self._stats
        self.add(_("Played"), str(stats.played))
        self.add(_("Won"), str(stats.won))
        self.add(_("Streak"), str(stats.streak))
        self.add(_("Best streak"), str(stats.best_streak))
        self.add(_("Best time"), best_time(stats.best_ms))
        self.add(_("Best 3BV/s"), hundredths(stats.best_rate) if stats.best_rate else NO_VALUE)
        history = History(stats)
        if history.hinted:
            self.add(_("Won with hints"), str(history.hinted))
        if history.recent:
            self.kinds[len(self.rows)] = CHART
            room = self.traits.columns - len(_("Recent")) - 1
            self.add(_("Recent"), chart(history.recent[-min(RECENT_GAMES, room) :]))
        if history.best:
            self.add("")
        for place, (ms, flagless) in enumerate(history.best, 1):
            self.add((_("{0}. no flags") if flagless else "{0}.").format(place), best_time(ms))
