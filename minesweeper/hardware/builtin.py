"""A display that is set up already: a board's own, or one that code.py made."""

from __future__ import annotations

import os

import board

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from minesweeper.hardware.wiring import Wiring

_VIDEO_MODE_KEYS = ("CIRCUITPY_DISPLAY_WIDTH", "CIRCUITPY_DISPLAY_COLOR_DEPTH")  # The firmware's.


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
    if not hasattr(board, "CKP"):  # Without a DVI port, that display is an earlier run's panel.
        return None
    import supervisor

    display: BusDisplay | None = getattr(supervisor.runtime, "display", None)
    # CircuitPython 10 starts in 8-bit colour, which merges near colours. 9 starts in 16.
    is_coarse = getattr(getattr(display, "framebuffer", None), "color_depth", 16) < 16
    if display and is_coarse and not any(os.getenv(key) for key in _VIDEO_MODE_KEYS):
        display = supervisor.runtime.display = _restart_video(display.rotation)
    return display


def _restart_video(rotation: int) -> BusDisplay:
    import displayio
    import picodvi
    from framebufferio import FramebufferDisplay

    pins = {}
    for lane, name in (("clk", "CK"), ("red", "D0"), ("green", "D1"), ("blue", "D2")):
        pins[lane + "_dp"] = getattr(board, name + "P")
        pins[lane + "_dn"] = getattr(board, name + "N")
    displayio.release_displays()
    framebuffer = picodvi.Framebuffer(320, 240, color_depth=16, **pins)
    return FramebufferDisplay(framebuffer, rotation=rotation)  # type: ignore[return-value, arg-type]
