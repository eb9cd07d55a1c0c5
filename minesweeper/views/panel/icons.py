"""Small pictures for pages, in the theme's colours."""

from __future__ import annotations

import bitmaptools
import displayio

from minesweeper.scene import BARS
from minesweeper.views.panel.look import FACE, INK, LAMP, LIGHT, SHADOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.look import Look


def lamp(look: Look, lit: bool, x: int, y: int) -> displayio.TileGrid:
    """A sunken socket, which is filled and outlined when it is lit."""
    bitmap = displayio.Bitmap(18, 12, len(look.palette))
    bitmap.fill(LIGHT)
    bitmaptools.fill_region(bitmap, 0, 0, 17, 11, SHADOW)
    bitmaptools.fill_region(bitmap, 1, 1, 17, 11, INK if lit else FACE)
    bitmaptools.fill_region(bitmap, 3, 3, 15, 9, LAMP if lit else FACE)
    return displayio.TileGrid(bitmap, pixel_shader=look.palette, x=x, y=y - 1 + look.roomy)


def close_box(look: Look, x: int, y: int) -> displayio.TileGrid:
    """A raised button with a cross."""
    bitmap = displayio.Bitmap(14, 14, len(look.palette))
    bitmap.fill(SHADOW)
    bitmaptools.fill_region(bitmap, 0, 0, 13, 13, LIGHT)
    bitmap[0, 13] = LIGHT
    bitmaptools.fill_region(bitmap, 1, 1, 13, 13, FACE)
    for step in range(7):
        for left in (3 + step, 9 - step):
            bitmaptools.fill_region(bitmap, left, 3 + step, left + 2, 4 + step, INK)
    return displayio.TileGrid(bitmap, pixel_shader=look.palette, x=x, y=y)


def chart(
    look: Look, bars: str, x: int, y: int, pitch: int, ink: displayio.Palette
) -> displayio.TileGrid:
    """In the place of a row's text: a bar above a line for a win, and a stub below for a loss."""
    height = pitch - 1
    bitmap, line = displayio.Bitmap(len(bars) * look.char_width, height, 2), height - 4
    bitmaptools.fill_region(bitmap, 0, line, bitmap.width, line + 1, 1)
    for place, bar in enumerate(bars):
        left, tall = place * look.char_width + 1, BARS.find(bar) * line // (len(BARS) - 1)
        top, bottom = (line - tall, line) if bar != BARS[0] else (line, height)
        bitmaptools.fill_region(bitmap, left, top, left + look.char_width - 2, bottom, 1)
    return displayio.TileGrid(bitmap, pixel_shader=ink, x=x, y=y - (pitch - look.char_height) // 2)
