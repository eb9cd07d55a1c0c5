"""The SH1106, which is in most 1.3-inch OLEDs."""

from __future__ import annotations

from adafruit_displayio_sh1106 import SH1106

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # Blinka's insides have no public types.

    from i2cdisplaybus import I2CDisplayBus


def start(bus: I2CDisplayBus, colstart: int = 2, **options: object) -> SH1106:
    """The display. Its glass shows the middle 128 of the chip's 132 columns."""
    display = SH1106(bus, colstart=colstart, **options)
    if hasattr(display, "_core"):
        _send_whole_rows(display._core)
    return display


def _send_whole_rows(core: Any) -> None:
    """Blinka drops the upper half of a column's address for this chip, so never need one."""
    clip = core.clip_area

    def widen(area: Any, clipped: Any) -> bool:
        overlaps = bool(clip(area, clipped))
        clipped.x1 = 0
        return overlaps

    core.clip_area = widen
