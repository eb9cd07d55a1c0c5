"""Reads the letters that are needed from a font's sheet."""

from __future__ import annotations

import struct

from bitmaptools import blit, readinto
from displayio import Bitmap
from micropython import const

__all__ = ("load_font",)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ACROSS = const(32)
_ROWS = const(6)
_ASCII_ROWS = const(3)


def load_font(assets: str, width: int, height: int, accents: bool) -> Bitmap:
    """The sheet's ASCII half, or with `accents` all of it. imageload could not read only half.

    If the sheet is unusable, the firmware's letters stand in, so that the error page can say so.
    """
    font = Bitmap(_ACROSS * width, (_ROWS if accents else _ASCII_ROWS) * height, 2)
    try:
        with open(f"{assets}/font_{height}.bmp", "rb") as file:
            header = file.read(30)
            if header[18:] == struct.pack("<iiHH", font.width, _ROWS * height, 1, 1):
                start = struct.unpack_from("<I", header, 10)[0]
                # A BMP has its bottom row first.
                file.seek(start + (_ROWS * height - font.height) * font.width // 8)
                readinto(font, file, 1, 1, True, False, True)
                return font
    except (OSError, EOFError):
        pass  # rig/sheet_check.py names the fault.
    _copy_firmware_letters(font, width, height)
    return font


def _copy_firmware_letters(font: Bitmap, width: int, height: int) -> None:
    import terminalio

    for tile in range(95):
        glyph: Any = terminalio.FONT.get_glyph(32 + tile)
        left, top = glyph.tile_index * glyph.width, max(0, glyph.height - height)
        x, y, right = tile % _ACROSS * width, tile // _ACROSS * height, left + glyph.width
        blit(font, glyph.bitmap, x, y, x1=left, y1=top, x2=right, y2=glyph.height)
