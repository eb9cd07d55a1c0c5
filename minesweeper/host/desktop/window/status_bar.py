"""The strip under a game's board: its keys, and once it is over its figures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from minesweeper.actions import BACK, HINT
from minesweeper.host.blinka import displayio
from minesweeper.host.desktop import bindings
from minesweeper.language import _
from minesweeper.levels import CUSTOM
from minesweeper.screens import RESUME
from minesweeper.screens.dialog import best_time
from minesweeper.screens.game.results import figures
from minesweeper.views.panel.look import FACE, INK, LIGHT, SHADOW
from minesweeper.views.panel.shapes import bevel, box

if TYPE_CHECKING:
    from minesweeper.host.desktop.window.desktop_view import DesktopView
    from minesweeper.host.desktop.window.table import WindowPlay

HEIGHT = 34
_MARGIN, _FIRST_Y, _SECOND_Y, _BUTTON_HEIGHT = 3, 3, 18, 15

_Buttons = dict[str, Callable[[], None]]


class StatusBar:
    """Points are the picture's, in which the strip lies just below the view's glass."""

    height = HEIGHT

    def __init__(
        self, board: WindowPlay, view: DesktopView, keys: bindings.Bindings, is_on_top: bool
    ) -> None:
        """The board is not on top while its odds are shown."""
        self.group = displayio.Group()
        self._board, self._view, self._keys, self._is_on_top = board, view, keys, is_on_top
        self._areas: list[tuple[pygame.Rect, Callable[[], None]]] = []
        self._drawn: object = None
        self._best_ms = board.context.scores.stats(board.level, board.run.mode).best_ms

    def take(self, event: pygame.event.Event, x: int, y: int) -> bool:
        """Act on a button of the mouse. True if the board is not to hear of it."""
        y -= self._view.glass.height
        is_press = event.type == pygame.MOUSEBUTTONDOWN and y >= 0
        for area, deed in self._areas:
            if is_press and event.button == pygame.BUTTON_LEFT and area.collidepoint(x, y):
                deed()
        return is_press

    def update(self) -> None:
        """Make `group` again if it is out of date."""
        look, (first, second, buttons) = self._view.look, self._content()
        state = (look, look.palette[FACE], first, second, list(buttons))
        if state == self._drawn:
            return
        self._drawn, self._areas = state, []
        group = self.group = displayio.Group(y=self._view.glass.height)
        box(look, group, FACE, 0, 0, look.width, HEIGHT)
        box(look, group, SHADOW, 0, 0, look.width, 1)
        box(look, group, LIGHT, 0, 1, look.width, 1)
        right = look.width - _MARGIN
        self._write(first, _MARGIN, _FIRST_Y, right)
        for text, deed in reversed(buttons.items()):
            width = len(text) * look.char_width + 2 * _MARGIN
            area = (right - width, _SECOND_Y - 1, width, _BUTTON_HEIGHT)
            self._write(text, area[0] + _MARGIN, _SECOND_Y, right)
            bevel(look, group, area, 1)
            self._areas.append((pygame.Rect(area), deed))
            right -= width + _MARGIN
        self._write(second, _MARGIN, _SECOND_Y, right)
        self._view.glass.refresh()

    def _write(self, text: str, x: int, y: int, right: int) -> None:
        look = self._view.look
        while len(text) * look.char_width > right - x and "  " in text:
            text = text.rpartition("  ")[0]  # An item is shown whole, or not at all.
        if text:
            self.group.append(look.lettering(text, look.ink(INK, FACE), x, y))

    def _content(self) -> tuple[str, str, _Buttons]:
        """The two lines, and the buttons at the end of the second."""
        board, table = self._board, self._board.table
        if not self._is_on_top:
            back = {_("Back"): lambda: board.context.navigator.back(RESUME)}
            return table.remark or _("Odds"), "", back
        if board.game.over and board.run.counted:
            return self._summary()
        if table.left and board.state == "ready":
            label = self._named(bindings.TAKE_BACK, _("Take it back ({0})")) or _("Take it back")
            return table.remark or _("You left a game unfinished."), "", {label: table.take_back}
        title = _(board.name)
        if self._best_ms and board.level != CUSTOM:
            title = _("{0}, best {1} s").format(title, best_time(self._best_ms))
        keys = (
            self._named(bindings.NEW_GAME, _("{0}: new")),
            self._named(bindings.HINT, _("{0}: hint")),
            self._named(bindings.ODDS, _("{0}: odds")),
        )
        leave = _("Pause") if board.state == "playing" else _("Menu")
        return (
            table.remark or title,
            "  ".join(filter(None, keys)),
            {leave: lambda: board.handle(BACK, 0)},
        )

    def _summary(self) -> tuple[str, str, _Buttons]:
        board = self._board
        time, bbbv, rate, efficiency = (value for label, value in figures(board.run)[:4])
        first = _("{0}  3BV {1}  3BV/s {2}").format(time, bbbv, rate)
        second = _("Efficiency {0}").format(efficiency)
        buttons: _Buttons = {_("Review"): board.review, _("More"): board.show_results}
        if board.hides_verdict and not board.wants_verdict:
            if board.state == "lost":
                buttons = {_("Why?"): lambda: board.handle(HINT, 0)} | buttons
            elif board.run.new_best:
                second += "  " + _("New best!")
        return board.table.remark or first, second, buttons

    def _named(self, command: bindings.Command, text: str) -> str:
        keys = self._keys.labels(command)
        return text.format(keys[0]) if keys else ""
