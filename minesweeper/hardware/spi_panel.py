"""What the SPI panels have in common."""

from __future__ import annotations

import displayio
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.hardware.wiring import Wiring


def open_panel(wiring: Wiring, driver: Any, width: int, height: int) -> Any:
    """Start a panel that is `width` by `height` at rotation 0."""
    settings = wiring.settings
    displayio.release_displays()  # A display outlives a reload, and keeps its pins.
    spi, command = wiring.spi(), wiring.pin("DC_PIN")
    select, reset = wiring.pin("CS_PIN", False), wiring.pin("PANEL_RESET_PIN", False)
    backlight = wiring.pin("BACKLIGHT_PIN", False)
    if settings["ROTATION"] % 180:
        width, height = height, width

    def start() -> Any:
        rate = settings["SPI_RATE"]
        return driver(
            FourWire(spi, command=command, chip_select=select, reset=reset, baudrate=rate),
            width=width,
            height=height,
            rotation=settings["ROTATION"],
            bgr=bool(settings.get("PANEL_BGR")),
            invert=bool(settings.get("PANEL_INVERT")),
            backlight_pin=backlight,
            auto_refresh=False,
        )

    return wiring.open("drive the panel", start, "DC_PIN", "CS_PIN", "PANEL_RESET_PIN")
