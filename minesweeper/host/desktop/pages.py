"""The menu on a computer, where numbers and codes are typed, and High scores has the history."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.actions import DOWN, JUMP, POINT, REVEAL, TYPE
from minesweeper.game.codes import grouped
from minesweeper.grid import MAX_SIDE
from minesweeper.host.desktop.shared_scores import SharedScores
from minesweeper.inputs.keys import action_of
from minesweeper.language import N_, _
from minesweeper.loop.app import App
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.menu.code_entry import CodeEntry
from minesweeper.screens.menu.custom import Custom
from minesweeper.screens.menu.menu import Menu

if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context, Opener

_COLS, _ROWS, _MINES = 1, 0, 2  # Their places in a size.
_FIELD_IN_ROW = {1: _COLS, 2: _ROWS, 3: _MINES}
_MOST_DIGITS = 5
_RANGES = (
    N_("This board can have {0} to {1} rows."),
    N_("This board can have {0} to {1} columns."),
    N_("This board can have {0} to {1} mines."),
)


class TypedCustom(Custom):
    """Digits replace the selected number, which is checked as the player leaves it."""

    _digits = _problem = ""
    _is_click = False

    def build(self) -> None:
        super().build()
        if self._digits:
            self.rows[self.selected] = (self.rows[self.selected][0], f"< {self._digits}_ >")
        self.add("")
        self.add_text(self._problem or _("Choose a number and type it."))
        self.typing, self.footer = self.selected > 0, _("Enter: choose   Esc: back")

    def handle(self, action: int, payload: int) -> None:
        is_click, self._is_click = self._is_click, action == POINT
        key = chr(payload) if action == TYPE else ""
        if key.isdigit():
            self._digits = (self._digits + key)[:_MOST_DIGITS]
        elif key == "\b":
            self._digits = (self._digits or str(self._size[_FIELD_IN_ROW[self.selected]]))[:-1]
        elif not (action == REVEAL and is_click and self.typing):
            self._take_digits()
            is_done = action == JUMP or (action == REVEAL and self.typing)
            super().handle(DOWN if is_done else action_of(key, False) if key else action, payload)
        self.rebuild()

    def _take_digits(self) -> None:
        digits, self._digits, self._problem = self._digits, "", ""
        if digits:
            field = _FIELD_IN_ROW[self.selected]
            self._size[field] = int(digits)
            self._clamp()
            if self._size[field] != int(digits):
                self._problem = _(_RANGES[field]).format(*self._limits(field))

    def _limits(self, field: int) -> tuple[int, int]:
        return super()._limits(field) if field == _MINES else (2, MAX_SIDE)


class TypedCode(CodeEntry):
    """It has no grid of letters."""

    roaming = False

    def build(self) -> None:
        self.add(grouped(self._code) + "_")
        self.set_apart()
        self.add(_("Play"), "", self._play)
        self.add(_("Back"), "", self.back)
        self.add("")
        self.add_text(self._problem or _("Type or paste a board's code."))

    def handle(self, action: int, payload: int) -> None:
        if action == TYPE:
            super().handle(action, payload)
        else:
            Dialog.handle(self, action, payload)


def _read_figures(context: Context) -> None:
    if isinstance(context.scores, SharedScores):
        context.scores.read_figures()


class _DeskMenu(Menu):
    def _add_page(self, label: str, opener: Opener, value: str = "") -> None:
        if opener != self._diagnostics:  # There is no wiring to check.
            super()._add_page(label, opener, value)

    def _scores(self) -> Screen:
        from minesweeper.host.history.page import HistoryPage  # Start-up does not wait for this.

        _read_figures(self.context)
        return HistoryPage(self.context) if self.wide else super()._scores()


class _TypedMenu(_DeskMenu):
    def _custom(self) -> Screen:
        return TypedCustom(self.context)

    def _code_entry(self) -> Screen:
        return TypedCode(self.context)


class DeskApp(App):
    """The game in a window or a terminal."""

    is_preview = False  # Of a rig, which has its own pages.
    put_away: Callable[[], None] | None = None  # Called as the menu opens, and at the end.

    def close(self) -> None:
        try:
            if self.put_away:
                self.put_away()
        finally:
            super().close()

    def _menu(self) -> Screen:
        if self.put_away:
            self.put_away()
        _read_figures(self.context)
        return (_DeskMenu if self.is_preview else _TypedMenu)(self.context)
