"""Little tunes, played by the clock so that nothing waits for them."""

from __future__ import annotations

from minesweeper import events
from minesweeper.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pwmio import PWMOut

    from minesweeper.interfaces import Event, Scene

# Hertz and milliseconds.
TUNES: dict[Event, tuple[tuple[int, int], ...]] = {
    events.READY: ((880, 60), (1319, 90)),
    events.REVEAL: ((1568, 15),),
    events.FLAG: ((988, 25), (1480, 25)),
    events.WON: ((784, 90), (988, 90), (1175, 90), (1568, 260)),
    events.LOST: ((330, 110), (247, 110), (185, 110), (123, 300)),
}


class PiezoView:
    """Plays a tune for each event that has one."""

    def __init__(self, pwm: PWMOut) -> None:
        self._pwm = pwm
        self._notes: list[tuple[int, int]] = []
        self._screen: object = None
        self._began_at = self._length = 0

    def update(self, scene: Scene, now: int) -> bool:
        """Start a tune, or go on to its next note."""
        if scene.screen is not self._screen:
            self._screen = scene.screen
            self.close()
        for event in scene.events:
            if event in TUNES and not scene.option("MUTE"):
                self._notes = list(TUNES[event])
                self._next_note(now)
        if self._length and since(self._began_at, now) >= self._length:
            self._next_note(now)
        return False

    def close(self) -> None:
        """Fall silent."""
        self._notes, self._length = [], 0
        self._pwm.duty_cycle = 0

    def _next_note(self, now: int) -> None:
        if not self._notes:
            self.close()
            return
        self._pwm.frequency, self._length = self._notes.pop(0)
        self._pwm.duty_cycle = 0x8000
        self._began_at = now
