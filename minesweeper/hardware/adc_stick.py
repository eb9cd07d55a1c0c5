"""A thumb stick on channels 0 and 1 of an ADC chip, for boards with no analog pins."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.hardware.wiring import Wiring


def _mcp3008(wiring: Wiring) -> tuple[Any, Any, int]:
    from adafruit_mcp3xxx.analog_in import AnalogIn
    from adafruit_mcp3xxx.mcp3008 import MCP3008
    from digitalio import DigitalInOut

    spi, select = wiring.spi(), wiring.pin("ADC_CS_PIN")
    chip = wiring.open("select the ADC", lambda: MCP3008(spi, DigitalInOut(select)), "ADC_CS_PIN")
    return AnalogIn(chip, 0), AnalogIn(chip, 1), 65_535


def _ads1x15(wiring: Wiring) -> tuple[Any, Any, int]:
    from adafruit_ads1x15.ads1015 import ADS1015
    from adafruit_ads1x15.ads1115 import ADS1115
    from adafruit_ads1x15.analog_in import AnalogIn

    # A read waits for its conversion, so take each chip's fastest rate.
    driver, rate = (ADS1115, 860) if "ads1115" in wiring.settings["INPUT"] else (ADS1015, 3300)
    i2c = wiring.i2c()
    chip = wiring.open("reach the ADC", lambda: driver(i2c, data_rate=rate), "SDA_PIN", "SCL_PIN")
    return AnalogIn(chip, 0), AnalogIn(chip, 1), 26_400  # 3.3 V at the default gain.


def connect(wiring: Wiring) -> tuple[Any, Any, int]:
    """The two axes, and their reading at full travel."""
    return _mcp3008(wiring) if "mcp3008" in wiring.settings["INPUT"] else _ads1x15(wiring)
