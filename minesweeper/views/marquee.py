"""Text that scrolls across 8x8 lamps, in the capitals of the built-in font."""

from __future__ import annotations

import terminalio
from micropython import const

from minesweeper.report import in_ascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # The firmware's stubs leave out a glyph's fields.

_CAPITALS_TOP = const(2)  # They are eight rows high, in a cell of twelve.
_COLUMN_MS = const(70)


class Marquee:
    """One line of text, which enters from the right."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._capitals = in_ascii(text).upper()
        self._width = terminalio.FONT.get_bounding_box()[0]
        self.length_ms = (len(self._capitals) * self._width + 8) * _COLUMN_MS

    def frame(self, age_ms: int, color: int) -> list[int]:
        """The 64 lamps, `age_ms` after the start. It begins again when it has passed."""
        lamps = [0] * 64
        offset = age_ms % self.length_ms // _COLUMN_MS - 7
        for x in range(max(0, -offset), min(8, len(self._capitals) * self._width - offset)):
            character, column = divmod(offset + x, self._width)
            glyph: Any = terminalio.FONT.get_glyph(ord(self._capitals[character]))
            if glyph:
                row, place = divmod(glyph.tile_index, glyph.bitmap.width // glyph.width)
                left, top = place * glyph.width, row * glyph.height + _CAPITALS_TOP
                for y in range(8):
                    if glyph.bitmap[left + column, top + y]:
                        lamps[y * 8 + x] = color
        return lamps
