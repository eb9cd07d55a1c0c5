"""A PyPortal's resistive touch screen."""

from __future__ import annotations

import board
from adafruit_touchscreen import Touchscreen

from minesweeper.report import SetupError
from minesweeper.views.panel import PanelView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from minesweeper.hardware.wiring import Wiring

_CALIBRATION = ((5200, 59000), (5800, 57000))


class Glass:
    """Touches in the display's coordinates, whichever way it is turned."""

    def __init__(self, view: PanelView, pins: list[Pin]) -> None:
        self.actions_at = view.actions_at
        display = view.display
        self._turns = display.rotation // 90
        self._size = (display.width, display.height)
        if self._turns % 2:
            self._size = (display.height, display.width)
        self._screen = Touchscreen(*pins, calibration=_CALIBRATION, size=self._size)

    def touch(self) -> tuple[int, int] | None:
        """Where a finger is, if one is."""
        point = self._screen.touch_point
        if point is None:
            return None
        (x, y, _), (width, height) = point, self._size
        for _ in range(self._turns):
            x, y, width, height = y, width - 1 - x, height, width
        return x, y


def connect(wiring: Wiring) -> Glass:
    """The glass over the main view."""
    if not (hasattr(board, "TOUCH_XL") and isinstance(wiring.view, PanelView)):
        raise SetupError("this rig has no touch screen; change MINESWEEPER_INPUT")
    return Glass(wiring.view, [wiring.own_pin("TOUCH_" + end) for end in ("XL", "XR", "YD", "YU")])
