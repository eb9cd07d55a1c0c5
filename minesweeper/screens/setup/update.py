"""Ends the program, as only that gives back the memory which a deploy over Wi-Fi needs."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.report import say
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class Stop(Dialog):
    """It opens on playing on, so that a repeated press stops nothing."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Stop for an update"))

    def build(self) -> None:
        self.add(_("Keep playing"), "", self.back)
        self.add(_("Stop now"), "", self._stop)
        self.add("")
        self.add_text(_("This frees memory for a deploy over Wi-Fi. Saved games and records stay."))

    def _stop(self) -> None:
        say("deploy now, or restart the board to play on")
        raise KeyboardInterrupt  # As for Ctrl-C, main.py saves all and returns.
