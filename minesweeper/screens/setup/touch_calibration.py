"""Finds how a touch screen lies over its display, from a touch near each corner."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import BACK, FLAG, RESET, REVEAL
from minesweeper.inputs.calibration import calibrate
from minesweeper.language import _
from minesweeper.scene import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

    Readings = tuple[tuple[int, int], ...]

_TARGETS = ((1, 1), (7, 1), (7, 7), (1, 7))
_LEAST_SPAN = const(1000)
_MOST_SLIP = const(300)  # How far out of line two touches along one edge may be.


def edges_from(readings: Readings) -> tuple[int, ...]:
    """The value for `Controls.touch_edges`, or () if the touches make no rectangle."""
    (first_x, first_y), (second_x, second_y) = readings[:2]
    swap = int(abs(second_y - first_y) > abs(second_x - first_x))
    xs, ys = ([reading[axis] for reading in readings] for axis in (swap, 1 - swap))
    edges = [swap]
    for near, far in (((xs[0], xs[3]), xs[1:3]), (ys[:2], ys[2:])):
        low, high = sum(near) // 2, sum(far) // 2
        slip = max(abs(near[0] - near[1]), abs(far[0] - far[1]))
        if abs(high - low) < _LEAST_SPAN or slip > _MOST_SLIP:
            return ()
        eighth = (high - low) // 6
        edges += [low - eighth, high + eighth]
    return tuple(edges)


class TouchTarget(Page):
    """Shows one cross to touch. A button leaves without changing the calibration."""

    def __init__(self, context: Context, readings: Readings = (), again: bool = False) -> None:
        super().__init__(_("Touch the cross"))
        self.target = _TARGETS[len(readings)]
        self.rows = [(_("{0} of {1}").format(len(readings) + 1, len(_TARGETS)), "")]
        if again:
            self.rows.append((_("One was off. Once more"), ""))
        self._context = context
        self._readings = readings
        context.controls.touch_reading = (-1, -1)

    def handle(self, action: int, payload: int) -> None:
        navigator, reading = self._context.navigator, self._context.controls.touch_reading
        if action in (FLAG, RESET, BACK):
            navigator.back()
        elif action == REVEAL and reading[0] >= 0:
            navigator.swap(lambda: self._next(self._readings + (reading,)))

    def _next(self, readings: Readings) -> Screen:
        from minesweeper.screens.questions import Message

        context = self._context
        if len(readings) < len(_TARGETS):
            return TouchTarget(context, readings)
        edges = edges_from(readings)
        if not edges:
            return TouchTarget(context, again=True)
        text = _("Done. To do it again, hold a finger on the glass as the game starts.")
        if not calibrate(context.controls, context.options, touch=edges):
            text = _("It is kept, but the touch lines in settings.toml win over it.")
        return Message(context, _("Touch"), text, _("done"))
