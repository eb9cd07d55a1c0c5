"""A Wii Nunchuk, which may be unplugged and plugged back."""

from __future__ import annotations

from adafruit_bus_device.i2c_device import I2CDevice
from adafruit_nunchuk import Nunchuk
from micropython import const

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.hardware.wiring import Wiring

_ADDRESS = const(0x52)


def connect(wiring: Wiring) -> Callable[[], Nunchuk]:
    """A function that wakes the Nunchuk and returns its driver, or raises OSError."""
    wiring.pin("SDA_PIN")
    wiring.pin("SCL_PIN")

    def wake() -> Nunchuk:
        try:
            i2c = wiring.i2c()
            I2CDevice(i2c, _ADDRESS)  # The driver would scan and sleep before it found out.
            return Nunchuk(i2c)
        except (SetupError, ValueError) as error:
            raise OSError(str(error)) from None

    return wake
