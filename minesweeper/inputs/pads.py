"""Six touch pads. A long touch on FLAG is RESET."""

from __future__ import annotations

from minesweeper.inputs.polled import PolledButtons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from touchio import TouchIn

    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls


class Pads:
    """Reads every pad in each pass."""

    def __init__(self, pads: list[tuple[TouchIn, int]], controls: Controls) -> None:
        self._pads = pads
        self._buttons = PolledButtons(controls)

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the touches."""
        for pad, button in self._pads:
            self._buttons.feed(queue, button, pad.value, now)
        self._buttons.tick(queue, now)
