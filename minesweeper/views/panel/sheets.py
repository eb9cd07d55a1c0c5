"""Loads sprite sheets."""

from __future__ import annotations

from displayio import Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    Sheet = tuple[Bitmap, Palette, int, int]  # With the width and height of a sprite.

TILE_SIZES = (48, 40, 32, 30, 24, 20, 16, 15, 12, 10, 9, 8)
LARGEST_SHEET = 24  # Larger tiles are those of half the size, doubled.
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
    import adafruit_imageload

    bitmap, palette = adafruit_imageload.load(path)
    assert isinstance(palette, Palette)
    if name.startswith("cursor"):
        palette.make_transparent(0)
    elif (dark or color_blind) and not name.startswith("digits"):
        from minesweeper.views.panel.themes import recolor

        recolor(palette, dark, color_blind)
    return (bitmap, palette) + sprite_size(name)
