"""A thumb stick on the chip's own analog pins."""

from __future__ import annotations

from analogio import AnalogIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import Axes, PinKey


def connect(wiring: Wiring) -> Axes:
    """The two axes."""

    def axis(key: PinKey) -> AnalogIn:
        return wiring.open("read a voltage", lambda: AnalogIn(wiring.pin(key)), key)

    return axis("STICK_X_PIN"), axis("STICK_Y_PIN"), 65_535
