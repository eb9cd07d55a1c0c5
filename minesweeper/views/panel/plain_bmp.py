"""Reads an uncompressed sheet on a small heap, where imageload's 5 kB would crowd the sheet out."""

from __future__ import annotations

import struct

import bitmaptools
import displayio


def read(path: str) -> tuple[displayio.Bitmap, displayio.Palette] | None:
    """The bitmap and its palette, or None if it takes the library. sheet_check.py has passed it."""
    with open(path, "rb") as file:
        start, header, width, height, _, bits, packed, _, _, _, colors = struct.unpack_from(
            "<IIiiHHIIIII", file.read(50), 10
        )
        if packed:
            return None
        colors = colors or 1 << bits
        bitmap, palette = displayio.Bitmap(width, height, colors), displayio.Palette(colors)
        file.seek(14 + header)
        for index in range(colors):
            palette[index] = int.from_bytes(file.read(4)[:3], "little")
        file.seek(start)
        bitmaptools.readinto(
            bitmap, file, bits, element_size=4, reverse_pixels_in_element=True, reverse_rows=True
        )
    return bitmap, palette
