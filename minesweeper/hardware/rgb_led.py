"""A three-colour LED whose pins light it when low."""

from __future__ import annotations

from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> list[object]:
    """The red, green and blue outputs, all dark."""

    def output(key: str) -> object:
        pin = wiring.open("light an LED", lambda: DigitalInOut(wiring.pin(key)), key)
        pin.switch_to_output(value=True)
        return pin

    return [output(key) for key in ("LED_RED_PIN", "LED_GREEN_PIN", "LED_BLUE_PIN")]
