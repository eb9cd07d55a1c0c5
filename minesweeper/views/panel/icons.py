"""Small pictures for pages, in the theme's colours."""

from __future__ import annotations

import bitmaptools
import displayio

from minesweeper.scene import BARS
from minesweeper.views.panel.look import CHAR_HEIGHT, CHAR_WIDTH, FACE, INK, LAMP, LIGHT, SHADOW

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
    return displayio.TileGrid(bitmap, pixel_shader=look.palette, x=x, y=y)


def close_box(look: Look, x: int, y: int) -> displayio.Group:
    """A raised button with a cross."""
    bitmap = displayio.Bitmap(14, 14, len(look.palette))
    bitmap.fill(SHADOW)
    bitmaptools.fill_region(bitmap, 0, 0, 13, 13, LIGHT)
    bitmap[0, 13] = LIGHT
    bitmaptools.fill_region(bitmap, 1, 1, 13, 13, FACE)
    button = displayio.Group(x=x, y=y)
    button.append(displayio.TileGrid(bitmap, pixel_shader=look.palette))
    button.append(look.lettering("x", look.ink(INK, FACE), 5, 1))
    return button


def chart(bars: str, x: int, y: int, pitch: int, ink: displayio.Palette) -> displayio.TileGrid:
    """In the place of a row's text: a bar above a line for a win, and a stub below for a loss."""
    height = pitch - 1
    bitmap, line = displayio.Bitmap(len(bars) * CHAR_WIDTH, height, 2), height - 4
    bitmaptools.fill_region(bitmap, 0, line, bitmap.width, line + 1, 1)
    for place, bar in enumerate(bars):
        left, tall = place * CHAR_WIDTH + 1, BARS.find(bar) * line // (len(BARS) - 1)
        top, bottom = (line - tall, line) if bar != BARS[0] else (line, height)
        bitmaptools.fill_region(bitmap, left, top, left + CHAR_WIDTH - 2, bottom, 1)
    return displayio.TileGrid(bitmap, pixel_shader=ink, x=x, y=y - (pitch - CHAR_HEIGHT) // 2)
