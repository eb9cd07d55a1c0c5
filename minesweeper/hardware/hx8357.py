"""Gives Adafruit's HX8357 driver the colour options that its others have."""

from __future__ import annotations

from adafruit_hx8357 import HX8357
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fourwire import FourWire

_INVERT = const(0x21)
_ADDRESS_MODE = const(0x36)


def start(bus: FourWire, bgr: bool = False, invert: bool = False, **options: object) -> HX8357:
    """The display."""
    display = HX8357(bus, **options)
    if bgr:
        bus.send(_ADDRESS_MODE, b"\xa8")  # The driver's own, and the bit for blue first.
    if invert:
        bus.send(_INVERT, b"")
    return display
