"""High scores on a computer: the records' figures, and under them the games that they count."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import groupby, pairwise
from statistics import fmean
from typing import TYPE_CHECKING

from minesweeper.host.games import replays
from minesweeper.host.history.reading import History, read_history
from minesweeper.host.history.rows import Row, id_of
from minesweeper.language import N_, _, ngettext
from minesweeper.levels import CUSTOM, LEVELS
from minesweeper.play.options import MODES
from minesweeper.records.history import History as Extras
from minesweeper.report import SetupError, printable
from minesweeper.scene import BARS, CHART
from minesweeper.screens.dialog import best_time, hundredths, level_name
from minesweeper.screens.learn.looking_back import LookingBack
from minesweeper.screens.menu.scores import LevelStats, Scores
from minesweeper.screens.questions import Message

if TYPE_CHECKING:
    from minesweeper.screens.context import Context

_HEADINGS = (N_("Classic boards"), N_("No-guess boards"), N_("Gentle boards"), N_("Tricky boards"))
_FIRST_GAMES = 20
_MOST_BARS = 24
_LEAST_IN_A_BAR = 3


class HistoryPage(Scores):
    """Every total is the records' own, so that the menu and the results cannot disagree with it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        try:
            self._history = read_history()
        except SetupError as error:
            self._history = History()
            self._history.remarks.append(str(error))
        self._games = self._history.in_order()[::-1]
        self._level: int | None = None  # None lets all through.
        self._mode: int | None = None
        self._most = _FIRST_GAMES
        self._footers: dict[int, str] = {}
        self._usual_footer = self.footer

    def build(self) -> None:
        level, mode, self._footers = self._level, self._mode, {}
        name = _("all") if level is None else level_name(level)
        kind = _("all") if mode is None else _(MODES[mode])
        self.add_stepper(_("Level"), name[: self.traits.columns - 12], self._step_level)
        self.add_stepper(_("Boards"), kind, self._step_mode)
        self.set_apart()
        counted = sum(self._add_figures(each) for each in range(len(MODES)) if mode in (None, each))
        games = [
            game
            for game in self._games
            if level in (None, game.level_today)
            and (mode is None or (mode == game.mode and not game.is_given))
        ]
        if not (games or counted):
            self._add_remark(_("No such game has been played yet."))
        if (unlisted := counted - sum(not game.is_given for game in games)) > 0:
            text = ngettext(
                "{0} earlier game is counted, but not listed.",
                "{0} earlier games are counted, but not listed.",
                unlisted,
            )
            self._add_remark(text.format(unlisted))
        elif unlisted:
            text = ngettext(
                "{0} game is listed, but no longer counted.",
                "{0} games are listed, but no longer counted.",
                -unlisted,
            )
            self._add_remark(text.format(-unlisted))
        self._add_games(games[: self._most])
        self.add("")
        for remark in self._history.remarks:
            self.add_text(printable(remark))
        if games[self._most :]:
            self.add(_("Show older games"), str(len(games) - self._most), self._show_more)
        self.add(_("Clear records"), "", lambda: self.navigator.open(self._question))

    def rebuild(self) -> None:
        super().rebuild()
        self.stops = sorted(self._choices)  # A heading is no place to stop, even in a long list.
        self.selected = next((row for row in self.stops if row >= self.selected), 0)

    def handle(self, action: int, payload: int) -> None:
        super().handle(action, payload)
        self.footer = self._footers.get(self.selected, self._usual_footer)

    def _levels(self) -> list[int]:
        """In the menu's order, and then those that it lacks."""
        return list(dict.fromkeys((*self.traits.levels, CUSTOM, *range(len(LEVELS)))))

    def _counted(self, level: int, mode: int) -> int:
        stats = self.context.scores.stats(level, mode)
        return stats.played + Extras(stats).hinted

    def _add_figures(self, mode: int) -> int:
        """Add a row for each level that has been played on such boards. Returns their games."""
        levels = [level for level in self._levels() if self._level in (None, level)]
        levels = [level for level in levels if self._counted(level, mode)]
        if levels:
            self.add("")
            self.add(_(_HEADINGS[mode]), _("won") + _("best").rjust(8))
        for level in levels:
            stats = self.context.scores.stats(level, mode)
            share = _("{0} of {1}").format(stats.won, stats.played)
            opener = partial(_LevelPage, self.context, level, mode, self._games)
            figures = f"{share} {best_time(stats.best_ms):>7}"
            self.add(level_name(level), figures, partial(self.navigator.open, opener))
        return sum(self._counted(level, mode) for level in levels)

    def _add_games(self, games: list[Row]) -> None:
        longest_kind = max(len(_(mode)) for mode in MODES)
        width = max(5, self.traits.columns - longest_kind - max(8, len(_("given up"))) - 3)
        for day, of_the_day in groupby(games, lambda game: game.date("%Y-%m-%d")):
            self.add("")
            self.add(_("Games on {0}").format(day))
            for game in of_the_day:
                kind = _("given") if game.is_given else _(MODES[game.mode])
                result = _("given up") if game.is_abandoned else _("lost")
                if game.won:
                    result = "*" * (game.is_hinted or game.is_set_apart) + hundredths(game.ms // 10)
                self._footers[len(self.rows)] = _about(game)
                label = level_name(game.level_today)[:width].ljust(width + 1) + kind
                self.add(label, result, partial(self._review, game.id))

    def _add_remark(self, text: str) -> None:
        self.add("")
        self.add_text(text)

    def _step_level(self, step: int) -> None:
        listed, modes = {game.level_today for game in self._games}, range(len(MODES))
        levels: list[int | None] = [None]
        for level in self._levels():
            if level in (self._level, *listed) or any(self._counted(level, m) for m in modes):
                levels.append(level)
        self._level = levels[(levels.index(self._level) + step) % len(levels)]

    def _step_mode(self, step: int) -> None:
        modes = [None, *range(len(MODES))]
        self._mode = modes[(modes.index(self._mode) + step) % len(modes)]

    def _show_more(self) -> None:
        self._most *= 4
        self.selected = max(self._footers) + 1

    def _review(self, number: int) -> None:
        path, context = self._history.replays.get(number), self.context
        fault = _("The replay of {0} is gone.").format(id_of(number))
        try:
            if path and path.exists():
                run = replays.load(str(path)).run
                self.navigator.open(lambda: LookingBack(context, run))
                return
        except (OSError, ValueError, SetupError) as error:
            fault = _("{0} cannot be reviewed: {1}.").format(id_of(number), error)
        self.navigator.open(lambda: Message(context, self.title, printable(fault), _("back")))


def _about(game: Row) -> str:
    text = _("{0} at {1}, with {2} 3BV/s")
    if game.is_given:
        text = _("{0}: a given board is not counted")
    elif not game.is_played:
        text = _("{0} at {1}, won with hints")
    elif game.is_set_apart:
        text = _("{0} at {1}, no best time")
    return text.format(id_of(game.id), game.date("%H:%M"), game.rate_text() or "0")


class _LevelPage(LevelStats):
    """A level's records, and how its games have gone from the first to the last."""

    def __init__(self, context: Context, level: int, mode: int, games: list[Row]) -> None:
        super().__init__(context, level, mode)
        self.title = self.title + ", " + _(MODES[mode])
        self._games = [
            game for game in games[::-1] if (game.level_today, game.mode) == (level, mode)
        ]

    def build(self) -> None:
        super().build()
        played = [game for game in self._games if game.is_played]
        played = played[max(0, len(played) - self._stats.played) :]  # Not those that were cleared.
        if len(played) < 2 * _LEAST_IN_A_BAR:
            return
        wins = [game for game in played if game.won and not game.unranked]
        guesses = [game.needless for game in played if game.needless is not None]
        self.add("")
        self.add(_("From your first games to now"))
        self.add("")
        self._add_trend(_("Games won"), ".0%", [game.won for game in played])
        self._add_trend(_("Seconds to win"), ".1f", [game.ms / 1000 for game in wins])
        self._add_trend(_("3BV/s"), ".2f", [game.rate / 100 for game in wins if game.rate])
        self._add_trend(_("Needless guesses"), ".1f", guesses)

    def _add_trend(self, label: str, form: str, figures: Sequence[float]) -> None:
        """Each bar is the mean of an equal share of the games, on a scale that starts at 0."""
        count = min(_MOST_BARS, len(figures) // _LEAST_IN_A_BAR)
        if count > 1:
            edges = [len(figures) * bar // count for bar in range(count + 1)]
            means = [fmean(figures[start:end]) for start, end in pairwise(edges)]
            self.add(label, _("{0} to {1}").format(f"{means[0]:{form}}", f"{means[-1]:{form}}"))
            scale = (len(BARS) - 2) / (max(means) or 1)
            self.kinds[len(self.rows)] = CHART
            self.add("", "".join(BARS[1 + round(mean * scale)] for mean in means))
