"""Loads sprite sheets."""

from __future__ import annotations

import adafruit_imageload

from minesweeper.views.tiles import TILE_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TILE_SIZES = (24, 20, 15, 12, 9, 8)
CURSOR_REACH = 2  # Beyond its cell, so that it hides little of it.


def sprite_shape(name: str) -> tuple[int, int, int]:
    """The width and height of a sheet's sprites, and how many lie side by side."""
    kind, size = name.split("_")
    side = 8 if size == "mono" else int(size)
    if kind == "cursor":
        return side + 2 * CURSOR_REACH, side + 2 * CURSOR_REACH, 1
    if kind == "digits":
        return 13 if side == 23 else 6, side, 11
    return side, side, TILE_COUNT if kind == "tiles" else 4


def load_sheet(folder: str, name: str) -> tuple[Any, Any, int, int]:
    """The bitmap, its palette, and the width and height of a sprite."""
    bitmap, palette = adafruit_imageload.load(f"{folder}/{name}.bmp")
    return (bitmap, palette) + sprite_shape(name)[:2]
