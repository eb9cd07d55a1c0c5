"""A three-colour LED whose pins light it when low."""

from __future__ import annotations

from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import PinKey


def connect(wiring: Wiring) -> list[DigitalInOut]:
    """The red, green and blue outputs, all dark."""

    def output(key: PinKey) -> DigitalInOut:
        pin = wiring.open("light an LED", lambda: DigitalInOut(wiring.pin(key)), key)
        pin.switch_to_output(value=True)
        return pin

    return [output("LED_RED_PIN"), output("LED_GREEN_PIN"), output("LED_BLUE_PIN")]
