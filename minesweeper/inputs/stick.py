"""An analog thumb stick."""

from __future__ import annotations

from minesweeper.inputs.tilt import Tilt
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Axes


class Stick:
    """Reads the two axes, from the chip's own pins or from an ADC chip."""

    def __init__(self, axes: Axes, controls: Controls) -> None:
        self._controls = controls
        self._x, self._y, full_scale = axes
        self._gain = 65535 * 16 // full_scale
        self._tilt = Tilt(controls)
        self._lost = False

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue a direction if the stick is pushed."""
        try:
            x, y = self._x.value, self._y.value
        except OSError as error:
            if not self._lost:
                say(f"the stick's ADC does not answer ({error}); check its wires")
            self._lost = True
            self._tilt.let_go(queue)
            return
        self._lost = False
        self._controls.stick_x, self._controls.stick_y = max(0, x), max(0, y)
        self._tilt.feed(queue, x * self._gain >> 4, y * self._gain >> 4, now)
