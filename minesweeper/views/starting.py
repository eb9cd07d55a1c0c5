"""A bar that grows while the game starts. It is small, so that it can load before any view."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

_BLOCKS = const(8)


def show_bar(display: BusDisplay) -> Callable[[], None]:
    """Show it on black, with one block filled. Returns a call that fills the next."""
    bitmap, palette = Bitmap(12, 5, 2), Palette(2)
    palette[1] = 0xFFFFFF
    for row in range(5):
        for col in range(5):
            bitmap[col, row], bitmap[6 + col, row] = int(row in (0, 4) or col in (0, 4)), 1
    bar = TileGrid(bitmap, pixel_shader=palette, width=_BLOCKS, tile_width=6, tile_height=5)
    zoom = max(1, display.width // 120)
    x, y = (display.width - 6 * _BLOCKS * zoom) // 2, (display.height - 5 * zoom) // 2
    group = display.root_group = Group(scale=zoom, x=x, y=y)
    group.append(bar)
    places = iter(range(_BLOCKS))

    def fill_next() -> None:
        for place in places:
            bar[place] = 1
            display.refresh()
            return

    fill_next()
    return fill_next
