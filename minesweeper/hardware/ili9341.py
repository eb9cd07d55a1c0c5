"""The ILI9341 panel."""

from __future__ import annotations

from adafruit_ili9341 import ILI9341

from minesweeper.hardware.spi_panel import open_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> object:
    """The display. The driver's rotation 0 is landscape."""
    return open_panel(wiring, ILI9341, 320, 240)
