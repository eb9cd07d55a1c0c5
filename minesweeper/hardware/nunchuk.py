"""A Wii Nunchuk, which may be unplugged and plugged back."""

from __future__ import annotations

from adafruit_bus_device.i2c_device import I2CDevice
from adafruit_nunchuk import Nunchuk
from micropython import const

from minesweeper.hardware.wiring import Wiring
from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ADDRESS = const(0x52)


def connect(wiring: Wiring) -> Callable[[], Nunchuk]:
    """A function that wakes the Nunchuk and returns its driver, or raises OSError."""
    wiring.pin("SDA_PIN")
    wiring.pin("SCL_PIN")
    # `wake` lasts for good. To keep `wiring` in it would keep all the start-up code too.
    own = Wiring(wiring.settings)
    own.declared = wiring.declared
    try:
        own.i2c_bus = wiring.i2c()
    except SetupError:
        own.i2c_bus = None  # Nothing is plugged in yet. `wake` tries again, and says why it fails.

    def wake() -> Nunchuk:
        try:
            i2c = own.i2c()
            I2CDevice(i2c, _ADDRESS)  # The driver would scan and sleep before it found out.
            return Nunchuk(i2c)
        except (SetupError, ValueError) as error:
            raise OSError(str(error)) from None

    return wake
