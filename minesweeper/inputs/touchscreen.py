"""A resistive touch screen: a tap acts, a long press flags, and a drag scrolls."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Glass, Point, Surface

    Reading = tuple[int, int, int]  # The glass's two, and the time.

_READ_MS = const(10)
_LIFTED_MS = const(40)
_SKIPPED_MS = const(100)  # A light swipe can leave the glass for this long, and go on.
_UNSEEN_MS = const(50)  # A finger cannot make a swipe in less.
_LONG_MS = const(400)
_STEADY = const(100)  # Of the readings: about 1.5 mm.
_MOVED = const(120)
_STRIDE = const(500)  # A finger gets no further between two readings.
_DOWN = const(1)
_AIMED = const(2)
_DRAGGING = const(3)
_SPENT = const(4)


def _gap(one: Reading, other: Reading) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


class Touchscreen:
    """It aims by the first three readings that agree, as two may be wild at either end of a press.

    Nothing is read while the game is busy. So a tap is only sure if the finger was seen where it
    aimed just after it was not there, and just before it was gone.
    """

    def __init__(
        self, glass: Glass, surface: Surface, size: Point, rotation: int, controls: Controls
    ) -> None:
        self._glass = glass
        self._surface = surface
        self._size = (size[1], size[0]) if rotation % 180 else size  # Unturned.
        self._turns = rotation // 90
        self._controls = controls
        self._recent: list[Reading] = []
        self._origin = (0, 0, 0)
        controls.touch_held = bool(glass() and glass())
        self._state = _SPENT if controls.touch_held else 0
        self._strayed = self._aimed_at = self._touched_at = self._read_at = 0
        self._held_at = self._absent_at = 0  # When it was seen at its origin; and off the glass.
        self._sure = False

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue what the finger has done."""
        if 0 <= since(self._read_at, now) < _READ_MS:
            return
        reading, actions = self._glass(), None
        if reading:
            self._touched_at = now
            self._recent = self._recent[-5:] + [(reading[0], reading[1], now)]
            if len(self._recent) >= 3 and self._state != _SPENT:
                actions = self._follow(now)
        else:
            if self._state != _AIMED or self._read_at == self._touched_at:
                self._absent_at = now
            patience = _SKIPPED_MS if self._state == _DRAGGING else _LIFTED_MS
            if (self._state or self._recent) and not 0 <= since(self._touched_at, now) < patience:
                if self._state == _AIMED:
                    sure = self._sure and since(self._held_at, self._absent_at) <= _UNSEEN_MS
                    actions = self._surface.act(False, sure)
                self._state, self._recent, self._strayed, self._absent_at = 0, [], 0, now
        self._read_at = now
        for action in actions or ():
            queue.put(action)

    def _follow(self, now: int) -> list[int]:
        recent, surface = self._recent, self._surface
        first, second, last = recent[-3:]
        spread = max(_gap(first, second), _gap(second, last), _gap(first, last))
        if self._state < _AIMED and spread <= _STEADY:
            self._origin = second
            if not (len(recent) >= 5 and self._is_slide(recent[-4], recent[-5])):
                self._state, self._aimed_at, self._held_at, self._strayed = _AIMED, now, now, 0
                self._sure = len(recent) <= 5 and since(self._absent_at, first[2]) <= _UNSEEN_MS
                self._controls.touch_reading = second[:2]
                return surface.aim(*self._on_screen(second))
            self._state = _DRAGGING
        if not self._state:
            self._state, self._origin = _DOWN, second
            surface.land(*self._on_screen(second))
        self._strayed = self._strayed + 1 if _gap(last, self._origin) > _MOVED else 0
        if self._strayed > 2 or (self._state == _AIMED and self._is_slide(second, last)):
            self._state = _DRAGGING
        if self._state == _DRAGGING:
            # The last two readings may be those of a finger that is lifting.
            return surface.drag(*self._on_screen(first))
        if self._state == _AIMED and not self._strayed:
            self._held_at = now
            if since(self._aimed_at, now) >= _LONG_MS:
                self._state = _SPENT
                return surface.act(True, True)
        return []

    def _is_slide(self, near: Reading, far: Reading) -> bool:
        """Whether two readings lead away from the origin as a finger would. Wild ones jump."""
        origin = self._origin
        is_away = _MOVED < _gap(origin, near) <= _STRIDE and _gap(origin, far) > _MOVED
        return is_away and _gap(near, far) <= _STRIDE

    def _on_screen(self, reading: Reading) -> Point:
        swap, left, right, top, bottom = self._controls.touch_edges
        (x, y), (width, height) = (reading[1], reading[0]) if swap else reading[:2], self._size
        x = max(0, min(width - 1, (x - left) * width // (right - left or 1)))
        y = max(0, min(height - 1, (y - top) * height // (bottom - top or 1)))
        for _ in range(self._turns):
            x, y, width, height = y, width - 1 - x, height, width
        return x, y
