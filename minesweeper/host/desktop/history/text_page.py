"""The history as an ordinary page, for the terminal."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from minesweeper.host.desktop.history.opening import open_review
from minesweeper.host.history.reading import History, read_history
from minesweeper.host.history.rows import Row, levels_in
from minesweeper.report import SetupError, printable
from minesweeper.screens.dialog import Dialog, hundredths
from minesweeper.screens.questions import Message

if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_ALL = "All"
_GAMES_A_PAGE = 10


def history_page(context: Context) -> Screen:
    """Or a page that says why there is none."""
    try:
        return _HistoryPage(context, read_history())
    except SetupError as error:
        return Message(context, "History", printable(f"{error}."))


class _HistoryPage(Dialog):
    """Newest first. Choosing a game opens its review."""

    def __init__(self, context: Context, history: History) -> None:
        super().__init__(context, "History", 2)
        self._history = history
        self._games = history.in_order()[::-1]
        self._levels = [_ALL, *levels_in(self._games)]
        self._level = self._page = 0
        self._pages = 1

    def build(self) -> None:
        level = self._levels[self._level]
        games = [game for game in self._games if level in (_ALL, game.level_name)]
        self._pages = (len(games) + _GAMES_A_PAGE - 1) // _GAMES_A_PAGE
        if games:
            self.add_stepper("Level", level[: self.traits.columns - 10], self._step_level)
            self.add_stepper("Page", f"{self._page + 1}/{self._pages}", self._turn)
        else:
            self.add_text("No game has been finished yet.")
        for game in games[self._page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]:
            label = f"{game.date('%Y-%m-%d')} {game.level_name}"
            self.add(label, f"{game.result} {hundredths(game.ms // 10)}", partial(self._open, game))
        self.add("Back", "", self.back)
        for remark in self._history.remarks:
            self.add_text(printable(remark))

    def _step_level(self, step: int) -> None:
        self._level, self._page = (self._level + step) % len(self._levels), 0

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages

    def _open(self, game: Row) -> None:
        if fault := open_review(self.context, self._history, game.id):
            self.navigator.open(lambda: Message(self.context, "History", printable(fault), "back"))
