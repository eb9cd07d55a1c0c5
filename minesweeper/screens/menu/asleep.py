"""The dark screen of a game that has been left alone."""

from __future__ import annotations

from micropython import const

from minesweeper.language import _
from minesweeper.scene import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Navigator

_WAKING_MS = const(30)  # A click is several actions at once, and none of them may get through.


class Asleep(Page):
    """The press that wakes it does nothing else."""

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(_("Asleep"))
        self.fill = 0x000000
        self._navigator = navigator
        self._woken_ms: int | None = None

    def handle(self, action: int, payload: int) -> None:
        if self._woken_ms is None:
            self._woken_ms = 0

    def tick(self, ms: int) -> None:
        if self._woken_ms is not None:
            self._woken_ms += ms
            if self._woken_ms >= _WAKING_MS:
                self._navigator.back()
