"""A display that is set up already: a board's own, or one that code.py made."""

from __future__ import annotations

import board

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> BusDisplay:
    """The display, turned only if the settings say so."""
    display = wiring.display or getattr(board, "DISPLAY", None) or _video_output()
    if display is None:
        raise SetupError("this board has no built-in screen, or no monitor; set MINESWEEPER_RIG")
    if not hasattr(display, "auto_refresh"):
        raise SetupError("this screen is e-paper, too slow to play on; set MINESWEEPER_RIG")
    display.auto_refresh = False
    rotation = wiring.settings.get("ROTATION")
    if rotation is not None:
        display.rotation = rotation
    return display


def looks_mono(display: BusDisplay) -> bool:
    """A guess, as a display does not tell its depth of colour."""
    is_oled = type(display).__name__[:6] in ("SSD130", "SH1106", "SH1107")
    return is_oled or min(display.width, display.height) <= 64


def backlight_of(display: BusDisplay) -> float:
    """Its brightness, or 0 if that cannot be changed."""
    try:
        display.brightness = display.brightness
    except RuntimeError:
        return 0
    return display.brightness


def _video_output() -> BusDisplay | None:
    if not hasattr(board, "CKP"):  # The clock of a DVI port. Others would find a stale panel.
        return None
    import supervisor

    return getattr(supervisor.runtime, "display", None)
