"""Turns a stick's two readings into directions, however badly the stick behaves."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import DOWN, LEFT, RIGHT, UP
from minesweeper.clock import since
from minesweeper.inputs.presses import Presses
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls

# On a scale of 0 to 65535.
_MIDDLE = const(32768)
_PLAUSIBLE = const(8000)  # A stick at rest is this close to the middle.
_STEADY = const(1500)
_PUSHED = const(13000)
_RELEASED = const(9000)
_FULL = const(26000)
_DRIFT = const(60)  # The centre follows a resting stick by this much a beat.

_FASTEST_MS = const(20)  # Between repeats, at full tilt.
_TILT_PER_MS = const(100)  # Each so much less tilt adds 1 ms between repeats.
_BEAT_MS = const(100)
_ASTRAY_MS = const(2000)
_SPRING_MS = const(30)  # A stick that is let go can swing past its centre.
_TOO_MANY_PUSHES = const(4)  # Pushes that come faster than a thumb's mean a loose wire.


class Tilt:
    """Ignores the stick until it rests near the middle, and again if it starts to flail."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._presses = Presses(controls)
        self._centre_x = self._centre_y = 0
        self._trusted = self._first = self._may_turn = True
        self._direction = self._last_direction = self._pushes = 0
        self._second = self._furthest = 0  # A diagonal's other direction, and the push's reach.
        self._beat_at = self._released_at = 0

    def feed(self, queue: ActionQueue, x: int, y: int, now: int) -> None:
        """Take one reading. High is right, and up."""
        if self._first or not self._trusted:
            self._find_centre(x, y, now)
            return
        dx, dy = x - self._centre_x, y - self._centre_y
        if since(self._beat_at, now) >= _BEAT_MS:
            self._beat_at = now
            self._pushes = max(0, self._pushes - 2)
            if not self._direction:
                self._centre_x = self._drifted(self._centre_x, dx)
                self._centre_y = self._drifted(self._centre_y, dy)
        controls = self._controls
        controls.lean_x, controls.lean_y = dx, dy
        swap, invert_x, invert_y = controls.stick_axes
        if swap:
            dx, dy = dy, dx
        self._steer(queue, -dx if invert_x else dx, -dy if invert_y else dy, now)

    def let_go(self, queue: ActionQueue) -> None:
        """Stop moving, and wait for the stick to rest."""
        for direction in (self._direction, self._second):
            if direction:
                self._presses.cancel(queue, direction)
        self._second = self._direction = self._pushes = self._centre_x = 0
        self._trusted = False

    def _find_centre(self, x: int, y: int, now: int) -> None:
        plausible = abs(x - _MIDDLE) < _PLAUSIBLE and abs(y - _MIDDLE) < _PLAUSIBLE
        moved = abs(x - self._centre_x) > _STEADY or abs(y - self._centre_y) > _STEADY
        if moved or self._first:
            self._centre_x, self._centre_y, self._beat_at = x, y, now
        still_ms, controls = since(self._beat_at, now), self._controls
        self._trusted = plausible and (self._first or still_ms >= _BEAT_MS)
        self._first = False
        if self._trusted:
            controls.stick_astray = False
        elif still_ms >= _ASTRAY_MS and not controls.stick_astray:
            controls.stick_astray = True
            say(f"stick ignored: it rests at {x}, {y}, not near 32768; check its 3.3 V and ground")

    @staticmethod
    def _drifted(centre: int, offset: int) -> int:
        centre += max(-_DRIFT, min(_DRIFT, offset))
        return max(_MIDDLE - _PUSHED, min(_MIDDLE + _PUSHED, centre))

    def _steer(self, queue: ActionQueue, dx: int, dy: int, now: int) -> None:
        presses = self._presses
        if self._second and _along(self._second, dx, dy) < _RELEASED:
            presses.up(queue, self._second, now)
            self._second = 0
        if self._direction and _along(self._direction, dx, dy) < _RELEASED:
            presses.up(queue, self._direction, now)
            self._last_direction, self._released_at = self._direction, now
            self._direction, self._second = self._second, 0
        across, upright = RIGHT if dx > 0 else LEFT, UP if dy > 0 else DOWN
        far, near = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
        if not self._direction and far >= _PUSHED:
            self._push(queue, across if abs(dx) > abs(dy) else upright, now)
        if not self._direction:
            return
        # A straight flick may come home by a curve, so only a stick on its way out can turn.
        self._furthest = max(self._furthest, far)
        is_diagonal = near >= _PUSHED and 3 * near >= 2 * far and 4 * far >= 3 * self._furthest
        if is_diagonal and self._controls.roaming and self._may_turn:
            self._second, self._may_turn = across if self._direction <= DOWN else upright, False
            presses.down(queue, self._second, now)
        presses.fastest_ms = _FASTEST_MS + max(0, _FULL - far - near // 2) // _TILT_PER_MS
        presses.tick(queue, now)

    def _push(self, queue: ActionQueue, direction: int, now: int) -> None:
        turned = self._last_direction and direction != self._last_direction
        if turned and 0 <= since(self._released_at, now) < _SPRING_MS:
            return
        self._pushes += 1
        if self._pushes > _TOO_MANY_PUSHES:
            self.let_go(queue)
        else:
            self._direction, self._furthest, self._may_turn = direction, 0, True
            self._presses.down(queue, direction, now)


def _along(direction: int, dx: int, dy: int) -> int:
    return (
        dx if direction == RIGHT else -dx if direction == LEFT else dy if direction == UP else -dy
    )
