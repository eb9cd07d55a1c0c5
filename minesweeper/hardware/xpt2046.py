"""The touch controller of the usual red panels. PyPI has no driver for it that a board can run."""

from __future__ import annotations

import busio
from adafruit_bus_device.spi_device import SPIDevice
from digitalio import DigitalInOut
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Point

USUAL_EDGES = (0, 200, 3700, 240, 3800)
# Commands for 12-bit differential readings. The last lets the chip power down.
_Z1 = const(0xB1)
_Z2 = const(0xC1)
_ALONG = const(0x91)  # The panel's longer side.
_ACROSS = const(0xD1)
_ACROSS_AND_REST = const(0xD0)
_LEAST_PRESSURE = const(400)


class Xpt2046:
    """On the panel's bus, or on its own if MINESWEEPER_TOUCH_SCK_PIN is set."""

    def __init__(self, wiring: Wiring) -> None:
        spi = _own_bus(wiring) if wiring.settings.get("TOUCH_SCK_PIN") else wiring.spi()
        select = wiring.pin("TOUCH_CS_PIN")
        self._device = wiring.open(
            "select the touch chip",
            lambda: SPIDevice(spi, DigitalInOut(select), baudrate=2_000_000),
            "TOUCH_CS_PIN",
        )
        self._out, self._in = bytearray(3), bytearray(3)

    def read(self) -> Point | None:
        """The readings under a finger. A chip that is not there gives all zeros or all ones."""
        with self._device as spi:  # type: ignore[call-arg]
            first = self._ask(spi, _Z1)
            pressed = 0 < first < 4095 and first + 4095 - self._ask(spi, _Z2) >= _LEAST_PRESSURE
            along = 0
            if pressed:  # The first reading on each axis is taken while the glass is charging.
                self._ask(spi, _ALONG)
                along = self._ask(spi, _ALONG)
                self._ask(spi, _ACROSS)
            across = self._ask(spi, _ACROSS_AND_REST)
        return (along, across) if pressed else None

    def _ask(self, spi: busio.SPI, command: int) -> int:
        self._out[0] = command
        spi.write_readinto(self._out, self._in)
        return (self._in[1] << 8 | self._in[2]) >> 3 & 0xFFF


def _own_bus(wiring: Wiring) -> busio.SPI:
    clock, out = wiring.pin("TOUCH_SCK_PIN"), wiring.pin("TOUCH_MOSI_PIN")
    back = wiring.pin("TOUCH_MISO_PIN")
    return wiring.open(
        "run SPI",
        lambda: busio.SPI(clock, out, back),
        "TOUCH_SCK_PIN",
        "TOUCH_MOSI_PIN",
        "TOUCH_MISO_PIN",
    )
