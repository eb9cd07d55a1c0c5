"""A Wii Nunchuk: Z reveals, C flags, and a long C is RESET."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import FLAG, REVEAL
from minesweeper.clock import since
from minesweeper.inputs.polled import PolledButtons
from minesweeper.inputs.tilt import Tilt
from minesweeper.report import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from adafruit_nunchuk import Nunchuk as Driver

    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls

_READ_MS = const(12)  # A read takes over 2 ms, so not in every pass.
_RETRY_MS = const(500)
_ASLEEP = (1023, 1023, 1023)  # From a Nunchuk that was replugged, and is not yet woken.


class Nunchuk:
    """Keeps looking for a Nunchuk that is not there."""

    def __init__(self, wake: Callable[[], Driver], controls: Controls) -> None:
        self._controls = controls
        self._wake = wake
        self._driver: Driver | None = None
        self._tilt = Tilt(controls)
        self._buttons = PolledButtons(controls)
        self._read_at: int | None = None
        self._missed = False
        self._recent: list[tuple[int, int, bool, bool]] = []

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue its moves and presses."""
        wait_ms = _READ_MS if self._driver else _RETRY_MS
        if self._read_at is not None and since(self._read_at, now) < wait_ms:
            return
        self._read_at = now
        try:
            self._driver = self._driver or self._wake()
            stick, buttons, motion = self._driver.values
            if tuple(motion) == _ASLEEP:
                raise OSError("it needs waking")
        except OSError as error:
            self._lose(queue, error)
            return
        self._missed = False
        self._recent = self._recent[-2:] + [(stick.x, stick.y, buttons.Z, buttons.C)]
        if len(self._recent) < 3:
            return
        # The middle one of three readings, so that one garbled on the wire counts for nothing.
        x, y, z, c = (sorted(field)[1] for field in zip(*self._recent))
        self._controls.stick_x, self._controls.stick_y = x, y
        self._tilt.feed(queue, x << 8, y << 8, now)
        self._buttons.feed(queue, REVEAL, z, now)
        self._buttons.feed(queue, FLAG, c, now)
        self._buttons.tick(queue, now)

    def _lose(self, queue: ActionQueue, error: OSError) -> None:
        if not self._missed:
            say(f"no Nunchuk answers ({error}); plug it in to play on")
        self._missed, self._driver, self._recent = True, None, []
        self._tilt.let_go(queue)
        self._buttons.let_go(queue)
