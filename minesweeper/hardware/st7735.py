"""The 1.8-inch ST7735R panel with a red tab."""

from __future__ import annotations

from adafruit_st7735r import ST7735R

from minesweeper.hardware.spi_panel import open_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> object:
    """The display. The driver's rotation 0 is portrait."""
    return open_panel(wiring, ST7735R, 128, 160)
