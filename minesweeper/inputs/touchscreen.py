"""A resistive touch screen: a tap acts, a long press flags, and a drag scrolls."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Glass, Point, Surface

_READ_MS = const(10)
_LIFTED_MS = const(40)
_LONG_MS = const(400)
_STEADY = const(110)  # Of the readings: about 2 mm.
_DRAGGED = const(260)
_DOWN = const(1)
_AIMED = const(2)
_DRAGGING = const(3)
_SPENT = const(4)


def _gap(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Touchscreen:
    """Readings are wild as a finger lands and lifts, so it aims by the first three that agree."""

    def __init__(
        self, glass: Glass, surface: Surface, size: Point, rotation: int, controls: Controls
    ) -> None:
        self._glass = glass
        self._surface = surface
        self._size = (size[1], size[0]) if rotation % 180 else size  # Unturned.
        self._turns = rotation // 90
        self._controls = controls
        self._recent: list[Point] = []
        self._origin = (0, 0)
        controls.touch_held = bool(glass() and glass())
        self._state = _SPENT if controls.touch_held else 0
        self._strayed = self._aimed_at = self._touched_at = self._read_at = 0

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue what the finger has done."""
        if 0 <= since(self._read_at, now) < _READ_MS:
            return
        self._read_at, reading, actions = now, self._glass(), None
        if reading:
            self._touched_at = now
            self._recent = self._recent[-2:] + [reading]
            if len(self._recent) == 3 and self._state != _SPENT:
                actions = self._follow(now)
        elif (self._state or self._recent) and not 0 <= since(self._touched_at, now) < _LIFTED_MS:
            actions = self._surface.act(False) if self._state == _AIMED else None
            self._state, self._recent, self._strayed = 0, [], 0
        for action in actions or ():
            queue.put(action)

    def _follow(self, now: int) -> list[int]:
        recent, surface = self._recent, self._surface
        middle = (sorted(each[0] for each in recent)[1], sorted(each[1] for each in recent)[1])
        if self._state < _AIMED and max(_gap(each, middle) for each in recent) <= _STEADY:
            self._state, self._origin, self._aimed_at, self._strayed = _AIMED, middle, now, 0
            self._controls.touch_reading = middle
            return surface.aim(*self._on_screen(middle))
        if not self._state:
            self._state, self._origin = _DOWN, middle
            surface.land(*self._on_screen(middle))
        self._strayed = self._strayed + 1 if _gap(middle, self._origin) > _DRAGGED else 0
        if self._state == _DRAGGING or self._strayed > 2:
            self._state = _DRAGGING
            # The last two readings may be those of a finger that is lifting.
            return surface.drag(*self._on_screen(recent[0]))
        if self._state == _AIMED and not self._strayed and since(self._aimed_at, now) >= _LONG_MS:
            self._state = _SPENT
            return surface.act(True)
        return []

    def _on_screen(self, reading: Point) -> Point:
        swap, left, right, top, bottom = self._controls.touch_edges
        (x, y), (width, height) = (reading[1], reading[0]) if swap else reading, self._size
        x = max(0, min(width - 1, (x - left) * width // (right - left or 1)))
        y = max(0, min(height - 1, (y - top) * height // (bottom - top or 1)))
        for _ in range(self._turns):
            x, y, width, height = y, width - 1 - x, height, width
        return x, y
