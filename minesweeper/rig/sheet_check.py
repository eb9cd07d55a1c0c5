"""Names a sprite sheet that is missing or wrong. imageload would take a truncated one."""

from __future__ import annotations

import struct

from micropython import const

from minesweeper.report import SetupError
from minesweeper.views.panel.look import LARGEST_SHEET, TILE_SIZES, sprite_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MAX_FILE = const(32_768)
# How many sprites lie side by side in each kind of sheet.
_SPRITES = {"tiles": 19, "cursor": 1, "digits": 11, "faces": 4}
_FONTS = {"font_13": (32 * 7, 6 * 13), "font_10": (32 * 6, 6 * 10)}  # Each is one picture.


def sheet_names(mono: bool) -> list[str]:
    """Every sheet that a display may need."""
    if mono:
        return [kind + "_mono" for kind in ("tiles", "cursor", "digits", "faces")] + ["font_10"]
    sizes = [size for size in TILE_SIZES if size <= LARGEST_SHEET]
    sized = [f"{kind}_{size}" for size in sizes for kind in ("tiles", "cursor")]
    return sized + ["digits_23", "digits_18", "digits_8", "faces_24", "faces_8"] + list(_FONTS)


def fault_of(file: BinaryIO, name: str) -> str:
    """Why an open file will not do as this sheet; nothing if it will."""
    width, height = _FONTS.get(name) or sprite_size(name)
    count = _SPRITES.get(name.split("_")[0], 1)
    header, length = file.read(54), file.seek(0, 2)
    if len(header) < 54 or header[:2] != b"BM":
        return "is not a sprite sheet: it must be a BMP"
    stated, start, across, down, bits, packing, colors = struct.unpack(
        "<2xI4xI4xii2xHI12xI4x", header
    )
    if name in _FONTS and bits != 1:
        return "must have just two colours, at 1 bit a pixel"
    if bits > 8:
        return f"has {bits}-bit colour, and must be indexed, with 16 colours or fewer"
    if (across, abs(down)) != (width * count, height):
        return f"must be an indexed BMP of {width * count}x{height}, not {across}x{abs(down)}"
    if down < 0:
        return "has its top row first, and must be saved bottom-up"
    if bits not in (1, 2, 4, 8) or packing > 2 or length > _MAX_FILE:
        return "is a kind of BMP that the game cannot read"
    if colors > 1 << bits or start < 54 + 4 * (colors or 1 << bits):
        return "has a damaged palette"
    rows_end = 0 if packing else start + (across * bits + 31) // 32 * 4 * down
    if length < max(stated, rows_end):
        return "is cut short"
    if name in _FONTS:
        file.seek(start - 8)
        if sum(file.read(4)[:3]) > sum(file.read(4)[:3]):
            return "must have its dark background as the palette's first colour"
    return ""


def check_sheets(folder: str, mono: bool) -> None:
    """Raise SetupError now, rather than when a level needs the sheet."""
    for name in sheet_names(mono):
        try:
            with open(f"{folder}/{name}.bmp", "rb") as file:
                fault = fault_of(file, name)
        except OSError:
            fault = "is missing"
        if fault:
            cure = "replace it, or run `minesweeper deploy` for the game's own"
            raise SetupError(f"assets/{name}.bmp {fault}; {cure}")
