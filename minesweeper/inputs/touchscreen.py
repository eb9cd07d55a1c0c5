"""A touch screen: a tap reveals, and a long press flags."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import FLAG, REVEAL
from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.hardware.touchscreen import Glass

_LONG_MS = const(400)
_LIFTED_MS = const(40)
_READ_MS = const(10)


class Touchscreen:
    """Aims by the second reading: the first, as the finger lands, is often wild."""

    def __init__(self, glass: Glass) -> None:
        self._glass = glass
        self._point = (0, 0)
        self._readings = self._began_at = self._touched_at = self._read_at = 0
        self._spent = False

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue a tap when the finger lifts, or a flag when it has stayed."""
        if 0 <= since(self._read_at, now) < _READ_MS:
            return
        self._read_at = now
        point = self._glass.touch()
        if point:
            self._readings += 1
            self._touched_at = now
            if self._readings <= 2:
                self._point, self._began_at = point, now
            elif since(self._began_at, now) >= _LONG_MS:
                self._act(queue, FLAG)
        elif self._readings and since(self._touched_at, now) >= _LIFTED_MS:
            if self._readings >= 2:
                self._act(queue, REVEAL)
            self._readings, self._spent = 0, False

    def _act(self, queue: ActionQueue, button: int) -> None:
        if not self._spent:
            self._spent = True
            for action in self._glass.actions_at(self._point[0], self._point[1], button):
                queue.put(action)
