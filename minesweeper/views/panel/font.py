"""The built-in font as a sprite sheet, so that a line of text is one small TileGrid."""

from __future__ import annotations

import sys

import terminalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap


def font_sheet() -> Bitmap:
    """Every character from the space to the tilde, side by side."""
    if sys.implementation.name == "circuitpython":
        return terminalio.FONT.bitmap  # A board's font is such a sheet, in flash. Blinka's is not.
    from adafruit_display_text.bitmap_label import Label

    sheet: Bitmap = Label(terminalio.FONT, text=bytes(range(32, 127)).decode()).bitmap
    return sheet
