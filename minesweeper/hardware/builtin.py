"""A board's own screen."""

from __future__ import annotations

import board

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> BusDisplay:
    """The display, turned only if the settings say so."""
    display: BusDisplay | None = getattr(board, "DISPLAY", None)
    if display is None:
        raise SetupError("this board has no built-in screen; choose another MINESWEEPER_RIG")
    if not hasattr(display, "auto_refresh"):
        raise SetupError("this board's screen is e-paper, too slow to play on; set MINESWEEPER_RIG")
    display.auto_refresh = False
    rotation = wiring.settings.get("ROTATION")
    if rotation is not None:
        display.rotation = rotation
    return display
