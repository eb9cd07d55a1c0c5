"""What the SPI panels have in common."""

from __future__ import annotations

import displayio
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from minesweeper.hardware.wiring import Wiring

    Driver = Callable[..., BusDisplay]


def connect(wiring: Wiring, driver: Driver) -> BusDisplay:
    """Start a panel with one of Adafruit's drivers."""
    settings = wiring.settings
    displayio.release_displays()  # A display outlives a reload, and keeps its pins.
    spi, command = wiring.spi(), wiring.pin("DC_PIN")
    select, reset = wiring.optional_pin("CS_PIN"), wiring.optional_pin("PANEL_RESET_PIN")
    backlight = wiring.optional_pin("BACKLIGHT_PIN")

    def start() -> BusDisplay:
        rate = settings["SPI_RATE"]
        return driver(
            FourWire(spi, command=command, chip_select=select, reset=reset, baudrate=rate),
            width=wiring.size[0],
            height=wiring.size[1],
            rotation=settings.get("ROTATION"),
            bgr=bool(settings.get("PANEL_BGR")),
            invert=bool(settings.get("PANEL_INVERT")),
            backlight_pin=backlight,
            auto_refresh=False,
        )

    return wiring.open("drive the panel", start, "DC_PIN", "CS_PIN", "PANEL_RESET_PIN")
