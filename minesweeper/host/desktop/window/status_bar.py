"""The strip under a game's board: its keys, and once it is over its figures."""

from __future__ import annotations

import pygame

from minesweeper.host.desktop import bindings
from minesweeper.host.desktop.window.desktop_view import DesktopView
from minesweeper.host.desktop.window.strip import Button, Strip
from minesweeper.host.desktop.window.table import WindowPlay
from minesweeper.language import _
from minesweeper.levels import CUSTOM
from minesweeper.screens.dialog import best_time, level_name
from minesweeper.screens.game.results import figures

HEIGHT = 34
_MARGIN, _FIRST_Y, _SECOND_Y, _BUTTON_HEIGHT = 3, 3, 18, 15

_Content = tuple[str, str, dict[str, bindings.Command]]  # Two lines, and the second's buttons.


class StatusBar(Strip):
    """It stays while the board's odds are shown."""

    height = HEIGHT

    def __init__(self, board: WindowPlay, view: DesktopView, keys: bindings.Bindings) -> None:
        super().__init__(view)
        self._board, self._keys = board, keys
        self._best_ms = board.context.scores.stats(board.level, board.run.mode).best_ms

    def update(self) -> None:
        look, (first, second, buttons) = self._view.look, self._content()
        first, right, self._buttons = self._board.table.remark or first, look.width - _MARGIN, []
        for text, command in reversed(buttons.items()):
            width = len(text) * look.char_width + 2 * _MARGIN
            area = pygame.Rect(right - width, _SECOND_Y - 1, width, _BUTTON_HEIGHT)
            self._buttons.append(Button(area, text, command))
            right -= width + _MARGIN
        if self._begin(first, second):
            self._write(self._cut(first, look.width - _MARGIN), _MARGIN, _FIRST_Y)
            self._write(self._cut(second, right), _MARGIN, _SECOND_Y)

    def _cut(self, text: str, right: int) -> str:
        """An item is shown whole, or not at all."""
        while len(text) * self._view.look.char_width > right - _MARGIN and "  " in text:
            text = text.rpartition("  ")[0]
        return text

    def _content(self) -> _Content:
        board = self._board
        if self._view.screen is not board:
            return _("Odds"), "", {_("Back"): bindings.BACK}
        if board.game.over and board.run.counted:
            return self._summary()
        if board.table.left and board.state == "ready":
            label = self._named(bindings.TAKE_BACK, _("Take it back ({0})")) or _("Take it back")
            return _("You left a game unfinished."), "", {label: bindings.TAKE_BACK}
        title = level_name(board.level)
        if self._best_ms and board.level != CUSTOM and not board.run.is_given():
            title = _("{0}, best {1} s").format(title, best_time(self._best_ms))
        keys = (
            self._named(bindings.NEW_GAME, _("{0}: new")),
            self._named(bindings.HINT, _("{0}: hint")),
            self._named(bindings.ODDS, _("{0}: odds")),
        )
        leave = _("Pause") if board.state == "playing" else _("Menu")
        return title, "  ".join(filter(None, keys)), {leave: bindings.BACK}

    def _summary(self) -> _Content:
        board = self._board
        time, bbbv, rate, efficiency = (value for label, value in figures(board.run)[:4])
        first = _("{0}  3BV {1}  3BV/s {2}").format(time, bbbv, rate)
        second = _("Efficiency {0}").format(efficiency)
        buttons = {_("Review"): bindings.REVIEW, _("More"): bindings.RESULTS}
        if board.hides_verdict and not board.wants_verdict:
            if board.state == "lost":
                buttons = {_("Why?"): bindings.HINT} | buttons
            elif board.run.new_best:
                second += "  " + _("New best!")
        return first, second, buttons

    def _named(self, command: bindings.Command, text: str) -> str:
        keys = self._keys.labels(command)
        return text.format(keys[0]) if keys else ""
