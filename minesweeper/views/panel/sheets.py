"""Loads sprite sheets, and names one that is missing or wrong."""

from __future__ import annotations

import struct

import adafruit_imageload

from minesweeper.report import SetupError
from minesweeper.views.tiles import TILE_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TILE_SIZES = (24, 20, 15, 12, 9, 8)
CURSOR_REACH = 2  # Beyond its cell, so that it hides little of it.
_MAX_FILE = 32_768


def sheet_names(mono: bool) -> list[str]:
    """Every sheet that a display may need."""
    if mono:
        return [kind + "_mono" for kind in ("tiles", "cursor", "digits", "faces")]
    sized = [f"{kind}_{size}" for size in TILE_SIZES for kind in ("tiles", "cursor")]
    return sized + ["digits_23", "digits_8", "faces_24", "faces_8"]


def sprite_shape(name: str) -> tuple[int, int, int]:
    """The width and height of a sheet's sprites, and how many lie side by side."""
    kind, size = name.split("_")
    side = 8 if size == "mono" else int(size)
    if kind == "cursor":
        return side + 2 * CURSOR_REACH, side + 2 * CURSOR_REACH, 1
    if kind == "digits":
        return 13 if side == 23 else 6, side, 11
    return side, side, TILE_COUNT if kind == "tiles" else 4


def _fault(path: str, name: str) -> str:
    width, height, count = sprite_shape(name)
    try:
        with open(path, "rb") as file:
            header = file.read(54)
            length = file.seek(0, 2)
    except OSError:
        return "is missing"
    if len(header) < 54 or header[:2] != b"BM" or length > _MAX_FILE:
        return "is not a sprite sheet"
    stated, start, _, across, down, _, bits, packing = struct.unpack_from("<I4xIIiiHHI", header, 2)
    if (across, down) != (width * count, height) or bits > 8 or packing > 2:
        return f"must be an indexed BMP of {width * count}x{height}"
    rows_end = 0 if packing else start + (across * bits + 31) // 32 * 4 * down
    return "is cut short" if length < max(stated, rows_end) else ""


def check_sheet(folder: str, name: str) -> str:
    """The sheet's path. imageload would take a wrong or truncated one without a word."""
    path = f"{folder}/{name}.bmp"
    if fault := _fault(path, name):
        raise SetupError(f"assets/{name}.bmp {fault}; run `minesweeper deploy`, or copy it again")
    return path


def load_sheet(folder: str, name: str) -> tuple[Any, Any, int, int]:
    """The bitmap, its palette, and the width and height of a sprite."""
    bitmap, palette = adafruit_imageload.load(check_sheet(folder, name))
    return (bitmap, palette) + sprite_shape(name)[:2]
