"""The title that a handheld shows as it starts."""

from __future__ import annotations

from micropython import const

from minesweeper.language import _
from minesweeper.scene import COOL, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Navigator

_SHOW_MS = const(2000)


class Splash(Page):
    """Gives way to the menu after a moment, or at a press."""

    passing = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__("Minesweeper")
        self.caption = _("Welcome")
        self.face = COOL
        self._navigator = navigator
        self._shown_ms = 0

    def handle(self, action: int, payload: int) -> None:
        self._navigator.home()

    def tick(self, ms: int) -> None:
        self._shown_ms += ms
        if self._shown_ms >= _SHOW_MS:
            self._navigator.home()
