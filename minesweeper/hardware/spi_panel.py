"""What the SPI panels have in common."""

from __future__ import annotations

import displayio
from fourwire import FourWire

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from minesweeper.hardware.wiring import Wiring

    Driver = Callable[..., BusDisplay]
    Size = tuple[int, int]
    Offsets = dict[Size, Size]  # From the unturned glass to its first column and row.


def connect(
    wiring: Wiring,
    driver: Driver,
    chip: Size,
    usual_offsets: Offsets,
    arguments: dict[str, object],
    mode: int,
) -> BusDisplay:
    """Start a panel with one of Adafruit's drivers, and the `arguments` that it alone takes.

    `mode` is the SPI mode, 0 to 3.
    """
    settings, (width, height) = wiring.settings, wiring.size
    rotation = settings.get("ROTATION") or 0
    glass = (height, width) if rotation % 180 else (width, height)
    colstart, rowstart = settings.get("PANEL_COLSTART"), settings.get("PANEL_ROWSTART")
    usual = usual_offsets.get(glass, (0, 0))
    colstart = usual[0] if colstart is None else colstart
    rowstart = usual[1] if rowstart is None else rowstart
    if glass[0] + colstart > chip[0] or glass[1] + rowstart > chip[1]:
        from minesweeper.hardware.faults import off_the_chip

        raise SetupError(off_the_chip(glass, (colstart, rowstart), chip))
    displayio.release_displays()  # A display outlives a reload, and keeps its pins.
    spi, command = wiring.spi(), wiring.pin("DC_PIN")
    select, reset = wiring.optional_pin("CS_PIN"), wiring.optional_pin("PANEL_RESET_PIN")
    backlight = wiring.optional_pin("BACKLIGHT_PIN")

    def start() -> BusDisplay:
        rate, (polarity, phase) = settings["SPI_RATE"], divmod(mode, 2)
        if polarity and spi.try_lock():
            # Raise the clock before the reset, or a panel with no CS pin counts that as a bit.
            spi.configure(baudrate=rate, polarity=polarity, phase=phase)
            spi.write(b"\0")
            spi.unlock()
        bus = FourWire(
            spi,
            command=command,
            chip_select=select,
            reset=reset,
            baudrate=rate,
            polarity=polarity,
            phase=phase,
        )
        return driver(
            bus,
            width=width,
            height=height,
            rotation=rotation,
            colstart=colstart,
            rowstart=rowstart,
            backlight_pin=backlight,
            auto_refresh=False,
            **arguments,
        )

    return wiring.open("drive the panel", start, "DC_PIN", "CS_PIN", "PANEL_RESET_PIN")
