"""The sheets for odds. They are drawn when wanted, so a maker's own art needs none."""

from __future__ import annotations

from bitmaptools import blit, fill_region
from displayio import Bitmap, Palette
from micropython import const

from minesweeper.views.panel.look import CHAR_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.views.panel.look import Look
    from minesweeper.views.panel.sheets import Sheet

# Clear, the grounds of the six bands, and two inks. What is certain is white on a dark ground,
# and a risk is black on a light one, so that no eye can take one for the other.
_COLORS = (0, 0x007830, 0xC8E8FF, 0xFFF0A0, 0xFFC040, 0xFFA0D0, 0xA00000, 0xFFFFFF, 0)
_WHITE = const(7)
_BLACK = const(8)
# Squares of bits, a number a row. For each band: a tick, four shapes that grow, and a mine.
_SHAPES = (
    b"\x00\x01\x03\x46\x6c\x38\x10",
    b"\x00\x00\x00\x08\x00\x00\x00",
    b"\x00\x00\x00\x1c\x00\x00\x00",
    b"\x00\x00\x08\x1c\x3e\x00\x00",
    b"\x00\x36\x3e\x1c\x3e\x36\x00",
    b"\x49\x1c\x2e\x7f\x3e\x1c\x49",
)
_MINE = (0x40, 0x40, 0x5F4, 0x3F8, 0x67C, 0x67C, 0x1FFF, 0x7FC, 0x7FC, 0x3F8, 0x5F4, 0x40, 0x40)
_PERCENT = b"\x68\x68\x10\x10\x20\x58\x58"


def bands(look: Look, side: int, plain: bool = False) -> Sheet:
    """A clear tile, and then one for each band. If `plain`, the risks leave room for a figure."""
    bitmap, palette = Bitmap(7 * side, side, len(_COLORS)), Palette(len(_COLORS))
    for index, color in enumerate(_COLORS):
        if look.mono:
            color = 0xFFFFFF if color and index not in (1, 6) else 0
        palette[index] = color
    palette.make_transparent(0)
    for band, shape in enumerate(_SHAPES[:5] + (_MINE,) if side >= 15 else _SHAPES, 1):
        left, sure = band * side, band in (1, 6)
        fill_region(bitmap, left, 0, left + side, side, _BLACK)
        fill_region(bitmap, left + 1, 1, left + side, side, band)
        if sure or not plain:
            zoom = min(side - 1, 14) // len(shape)
            edge = (side + 1 - len(shape) * zoom) // 2
            _paint(bitmap, shape, left + edge, edge, zoom, _WHITE if sure else _BLACK)
    return bitmap, palette, side, side


def figures(look: Look, side: int) -> Sheet:
    """Half tiles: a clear one, the tens 1 to 9, and then the units with a per cent sign."""
    width, top = side // 2, (side - 12) // 2
    bitmap, palette = Bitmap(20 * width, side, 2), Palette(2)
    palette.make_transparent(0)
    for tile in range(1, 20):
        left = tile * width if tile >= 10 else (tile + 1) * width - CHAR_WIDTH
        start = (ord("0") - ord(" ") + tile % 10) * CHAR_WIDTH
        blit(bitmap, look.font, left, top, x1=start, y1=0, x2=start + CHAR_WIDTH, y2=12)
        if tile >= 10:
            _paint(bitmap, _PERCENT, left + CHAR_WIDTH, top + 3, 1, 1)
    return bitmap, palette, width, side


def _paint(bitmap: Bitmap, shape: Sequence[int], left: int, top: int, zoom: int, ink: int) -> None:
    for row, bits in enumerate(shape):
        for col in range(len(shape) if bits else 0):
            if bits >> (len(shape) - 1 - col) & 1:
                x, y = left + col * zoom, top + row * zoom
                fill_region(bitmap, x, y, x + zoom, y + zoom, ink)
