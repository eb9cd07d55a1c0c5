"""A thumb stick on the chip's own analog pins."""

from __future__ import annotations

from analogio import AnalogIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.hardware.wiring import Wiring


def connect(wiring: Wiring) -> tuple[Any, Any, int]:
    """The two axes, and their reading at full travel."""

    def axis(key: str) -> Any:
        return wiring.open("read a voltage", lambda: AnalogIn(wiring.pin(key)), key)

    return axis("STICK_X_PIN"), axis("STICK_Y_PIN"), 65_535
