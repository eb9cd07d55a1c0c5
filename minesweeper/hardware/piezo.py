"""A piezo on a PWM pin."""

from __future__ import annotations

from pwmio import PWMOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> PWMOut:
    """The silent output."""
    pin = wiring.pin("PIEZO_PIN")
    return wiring.open(
        "make tones",
        lambda: PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True),
        "PIEZO_PIN",
    )
