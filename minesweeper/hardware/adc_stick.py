"""A thumb stick on channels 0 and 1 of an ADC chip, for boards with no analog pins."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_ads1x15.ads1x15 import ADS1x15

    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Axes


def mcp3008(wiring: Wiring) -> Axes:
    """On SPI."""
    from adafruit_mcp3xxx.analog_in import AnalogIn
    from adafruit_mcp3xxx.mcp3008 import MCP3008
    from digitalio import DigitalInOut

    spi, select = wiring.spi(), wiring.pin("ADC_CS_PIN")
    chip = wiring.open("select the ADC", lambda: MCP3008(spi, DigitalInOut(select)), "ADC_CS_PIN")
    return AnalogIn(chip, 0), AnalogIn(chip, 1), 65_535


def ads1015(wiring: Wiring) -> Axes:
    """On I2C."""
    from adafruit_ads1x15.ads1015 import ADS1015

    return _ads1x15(wiring, ADS1015, 3300)


def ads1115(wiring: Wiring) -> Axes:
    """On I2C."""
    from adafruit_ads1x15.ads1115 import ADS1115

    return _ads1x15(wiring, ADS1115, 860)


def _ads1x15(wiring: Wiring, driver: type[ADS1x15], rate: int) -> Axes:
    """A read waits for its conversion, so `rate` is the chip's fastest."""
    from adafruit_ads1x15.analog_in import AnalogIn

    i2c = wiring.i2c()
    chip = wiring.open("reach the ADC", lambda: driver(i2c, data_rate=rate), "SDA_PIN", "SCL_PIN")
    return AnalogIn(chip, 0), AnalogIn(chip, 1), 26_400  # 3.3 V at the default gain.
