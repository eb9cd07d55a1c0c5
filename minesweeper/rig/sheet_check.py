"""Names a sprite sheet that is missing or wrong. imageload would take a truncated one."""

from __future__ import annotations

import struct

from micropython import const

from minesweeper.report import SetupError
from minesweeper.views.panel.sheets import LARGEST_SHEET, TILE_SIZES, sprite_size

_MAX_FILE = const(32_768)
_SPRITES = {"tiles": 19, "cursor": 1, "digits": 11, "faces": 4}  # Side by side in a sheet.


def sheet_names(mono: bool) -> list[str]:
    """Every sheet that a display may need."""
    if mono:
        return [kind + "_mono" for kind in ("tiles", "cursor", "digits", "faces")]
    sizes = [size for size in TILE_SIZES if size <= LARGEST_SHEET]
    sized = [f"{kind}_{size}" for size in sizes for kind in ("tiles", "cursor")]
    return sized + ["digits_23", "digits_18", "digits_8", "faces_24", "faces_8"]


def _fault(path: str, name: str) -> str:
    (width, height), count = sprite_size(name), _SPRITES[name.split("_")[0]]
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


def check_sheets(folder: str, mono: bool) -> None:
    """Raise SetupError now, rather than when a level needs the sheet."""
    for name in sheet_names(mono):
        if fault := _fault(f"{folder}/{name}.bmp", name):
            cure = "run `minesweeper deploy`, or copy it again"
            raise SetupError(f"assets/{name}.bmp {fault}; {cure}")
