"""Loads sprite sheets."""

from __future__ import annotations

from displayio import Bitmap, Palette
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Sheet = tuple[Bitmap, Palette, int, int]  # With the width and height of a sprite.

TILE_SIZES = (48, 40, 32, 30, 24, 20, 16, 15, 12, 10, 9, 8)
LARGEST_SHEET = 24  # Larger tiles are those of half the size, doubled.
_TILES = const(19)
_COLORS = const(16)  # A sheet with more takes twice the room.
CURSOR_REACH = 2  # Beyond its cell, so that it hides little of it.


def sprite_size(name: str) -> tuple[int, int]:
    """The width and height of a sheet's sprites."""
    kind, size = name.split("_")
    side = 8 if size == "mono" else int(size)
    if kind == "cursor":
        return side + 2 * CURSOR_REACH, side + 2 * CURSOR_REACH
    if kind == "digits":
        return 13 if side == 23 else 10 if side == 18 else 6, side
    return side, side


def load_sheet(path: str, name: str, dark: bool, color_blind: bool) -> Sheet:
    """A sheet in a theme's colours."""
    width, height = sprite_size(name)
    tiles = None
    if name.startswith("tiles") and not name.endswith("mono"):
        tiles = Bitmap(_TILES * width, height, _COLORS)
    import adafruit_imageload

    bitmap, palette = adafruit_imageload.load(
        path, bitmap=lambda *shape: Bitmap(*shape) if tiles is None or shape[2] > _COLORS else tiles
    )
    assert isinstance(palette, Palette)
    if name.startswith("cursor"):
        palette.make_transparent(0)
    elif (dark or color_blind) and not name.startswith("digits"):
        from minesweeper.views.panel.themes import recolor

        recolor(palette, dark, color_blind)
    return bitmap, palette, width, height


def unload_sheet(name: str, sheet: Sheet) -> None:
    """Tiles give their room back at once, as the collector may take a stale pointer for a use."""
    if name.startswith("tiles") and hasattr(sheet[0], "deinit"):  # Blinka's bitmaps have none.
        sheet[0].deinit()
