"""A PyPortal's resistive touch screen."""

from __future__ import annotations

import board
from adafruit_touchscreen import Touchscreen

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Glass, Point

USUAL_EDGES = (0, 325, 3688, 362, 3562)


def connect(wiring: Wiring) -> Glass:
    """The glass."""
    if not hasattr(board, "TOUCH_XL"):
        raise SetupError("this rig has no touch screen; change MINESWEEPER_INPUT")
    screen = Touchscreen(*(wiring.own_pin("TOUCH_" + end) for end in ("XL", "XR", "YD", "YU")))

    def read() -> Point | None:
        point = screen.touch_point
        return (point[0] >> 4, point[1] >> 4) if point else None

    return read
