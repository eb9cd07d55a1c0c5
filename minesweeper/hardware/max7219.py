"""An 8x8 matrix on a MAX7219."""

from __future__ import annotations

from adafruit_max7219.matrices import Matrix8x8
from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring


class Max7219:
    """64 lamps of one colour, on the SPI bus."""

    def __init__(self, wiring: Wiring) -> None:
        spi, select = wiring.spi(), wiring.pin("PROGRESS_PIN")
        self._chip = wiring.open(
            "select a MAX7219", lambda: Matrix8x8(spi, DigitalInOut(select)), "PROGRESS_PIN"
        )
        self._chip.brightness((wiring.settings.get("BRIGHTNESS") or 10) // 2)
        self._shown = [0] * 64

    def show(self, colors: list[int]) -> None:
        """Light each lamp that is not black."""
        for place in range(64):
            if colors[place] != self._shown[place]:  # The driver's pixels are slow.
                self._chip.pixel(place % 8, place // 8, colors[place])
        self._shown = list(colors)
        self._chip.show()
