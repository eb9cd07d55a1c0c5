"""The menu on a computer, where High scores has the history too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.loop.app import App
from minesweeper.screens.menu.menu import Menu

if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Opener


class DeskApp(App):
    """The game in a window or a terminal."""

    def _menu(self) -> Screen:
        return DeskMenu(self.context)


class DeskMenu(Menu):
    """A computer's."""

    def _add_page(self, label: str, opener: Opener, value: str = "") -> None:
        if opener != self._diagnostics:  # There is no wiring to check.
            super()._add_page(label, opener, value)

    def _scores(self) -> Screen:
        from minesweeper.host.history.page import HistoryPage  # Start-up does not wait for this.

        return HistoryPage(self.context) if self.wide else super()._scores()
