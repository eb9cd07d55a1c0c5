"""Six capacitive pads."""

from __future__ import annotations

import sys

import touchio

from minesweeper.actions import DOWN, FLAG, LEFT, REVEAL, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import PinKey

_PADS: tuple[tuple[PinKey, int], ...] = (
    ("UP_PIN", UP),
    ("DOWN_PIN", DOWN),
    ("LEFT_PIN", LEFT),
    ("RIGHT_PIN", RIGHT),
    ("REVEAL_PIN", REVEAL),
    ("FLAG_PIN", FLAG),
)


def _open(wiring: Wiring, key: PinKey) -> touchio.TouchIn:
    pin = wiring.pin(key)
    if sys.platform != "RP2350":
        return wiring.open(
            "sense touch without 1 Mohm to ground", lambda: touchio.TouchIn(pin), key
        )
    if sys.implementation.version[0] < 10:
        raise NotImplementedError("touch on an RP2350 needs CircuitPython 10")
    from digitalio import Pull

    job = "sense touch without 1 Mohm to 3.3 V"
    return wiring.open(job, lambda: touchio.TouchIn(pin, pull=Pull.UP), key)


def connect(wiring: Wiring) -> list[tuple[touchio.TouchIn, int]]:
    """Each pad, with the button that it is."""
    return [(_open(wiring, key), button) for key, button in _PADS]
