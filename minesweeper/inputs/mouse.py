"""A USB mouse."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since
from minesweeper.inputs.clicks import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from minesweeper.inputs.panel_clicks import PanelClicks, PanelSurface
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.hardware.usb_mouse import UsbMouse
    from minesweeper.views.panel import PanelView
    from minesweeper.views.panel.arrow import Arrow

_SEARCH_MS = const(1000)
_QUIET_MS = const(40)  # Between reads of a still mouse, as each of those waits out its time.


class Mouse:
    """Keeps looking for a mouse that is not there."""

    def __init__(self, device: UsbMouse, view: PanelView, arrow: Arrow) -> None:
        self._device = device
        self._surface = PanelSurface(view)
        self._arrow = arrow
        self._clicks: PanelClicks | None = None  # While there is a mouse.
        self._asked_at = self._wait_ms = 0

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Move the pointer, and queue a click."""
        if 0 <= since(self._asked_at, now) < self._wait_ms:
            return
        self._asked_at, self._wait_ms = now, _SEARCH_MS
        if self._clicks is None:
            if self._device.find():
                self._clicks, self._wait_ms = PanelClicks(self._surface), 0
            return
        try:
            report = self._device.read()
        except OSError:
            say("the mouse does not answer; plug it back in")
            self._clicks = None
            return
        self._wait_ms = 0 if report else _QUIET_MS
        actions = self._take(self._clicks, report, now) if report else []
        if not (actions or len(queue)):
            actions = self._clicks.tick(now)
        for action in actions:
            queue.put(action)

    def _take(self, clicks: PanelClicks, report: tuple[int, int, int], now: int) -> list[int]:
        held, right, down = report
        if right or down:
            self._arrow.move(right, down)
        actions = clicks.move(self._arrow.x, self._arrow.y)
        for button in (LEFT_BUTTON, RIGHT_BUTTON, MIDDLE_BUTTON):
            if (held ^ clicks.held) & button:
                actions += clicks.press(button, now) if held & button else clicks.release(button)
        return actions
