"""An 8x8 NeoPixel matrix."""

from __future__ import annotations

from neopixel import NeoPixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import PinKey


class Matrix:
    """Lamps by their place, row by row, whichever way the strip runs."""

    def __init__(self, wiring: Wiring, key: PinKey) -> None:
        pin = wiring.pin(key)
        # The setting stops at 10%: 64 white lamps then draw 384 mA, within USB's 500.
        level = (wiring.settings.get("BRIGHTNESS") or 10) / 100
        self._pixels = wiring.open(
            "drive NeoPixels", lambda: NeoPixel(pin, 64, brightness=level, auto_write=False), key
        )
        wiring.open("drive NeoPixels", self._pixels.show, key)  # A Pi refuses at the first show.
        layout = wiring.settings.get("MATRIX_WIRING") or "rows"
        self._order = bytearray(64)
        for place in range(64):
            line, along = divmod(place, 8)
            if layout.endswith("columns"):
                line, along = along, line
            if layout.startswith("zigzag") and line % 2:
                along = 7 - along
            self._order[place] = line * 8 + along

    def show(self, colors: list[int]) -> None:
        """Light all 64 lamps."""
        for place in range(64):
            self._pixels[self._order[place]] = colors[place]
        self._pixels.show()
