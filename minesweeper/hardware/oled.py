"""An OLED on I2C, which may be unplugged and plugged back."""

from __future__ import annotations

import sys

import displayio
from i2cdisplaybus import I2CDisplayBus

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from busio import I2C

    from minesweeper.hardware.spi_panel import Driver
    from minesweeper.hardware.wiring import Wiring


class _PatientBus:
    """Blinka's displayio never recovers from an error in mid-refresh, so note it instead."""

    def __init__(self, i2c: I2C) -> None:
        self.failed = False
        self.try_lock, self.unlock = i2c.try_lock, i2c.unlock
        self._i2c = i2c

    def writeto(self, address: int, buffer: bytes) -> None:
        try:
            self._i2c.writeto(address, buffer)
        except OSError:
            self.failed = True

    def deinit(self) -> None:
        """The bus may be the Nunchuk's too, so it outlives the display."""


class Oled:
    """The connector that the display is on."""

    def __init__(self, wiring: Wiring, driver: Driver, arguments: dict[str, object]) -> None:
        self._driver = driver
        self._arguments = arguments
        settings = wiring.settings
        displayio.release_displays()
        self.address = settings.get("OLED_ADDRESS") or 0x3C
        self._size = wiring.size
        self._rotation = 180 if (settings.get("ROTATION") or 0) >= 180 else 0
        self._i2c = wiring.i2c()
        self._patient = (
            None if sys.implementation.name == "circuitpython" else _PatientBus(self._i2c)
        )

    def answers(self) -> bool:
        """Whether the display is there, and has missed nothing."""
        if self._patient and self._patient.failed:
            self._patient.failed = False
            return False
        while not self._i2c.try_lock():
            pass
        try:
            self._i2c.writeto(self.address, b"\x00\xe3")  # A command that does nothing.
        except OSError:
            return False
        finally:
            self._i2c.unlock()
        return True

    def start(self) -> BusDisplay:
        """Set the chip up afresh, and return its display."""
        displayio.release_displays()
        i2c: I2C = self._patient or self._i2c  # type: ignore[assignment]
        bus, (width, height) = I2CDisplayBus(i2c, device_address=self.address), self._size
        return self._driver(
            bus,
            width=width,
            height=height,
            rotation=self._rotation,
            auto_refresh=False,
            **self._arguments,
        )


def connect(wiring: Wiring, driver: Driver, arguments: dict[str, object]) -> Oled:
    """The connector, with a display that answers."""
    oled = Oled(wiring, driver, arguments)
    if not oled.answers():
        raise SetupError(
            f"no OLED answers at {hex(oled.address)}; check SDA, SCL and MINESWEEPER_OLED_ADDRESS"
        )
    return oled
