"""Measures a dialog for one display, and draws its hourglass. Used once, at start-up."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette
from micropython import const

from minesweeper.views.panel.look import PageLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.look import Look

_USUAL_ROWS = const(10)
_FINGER = const(26)  # Pixels: 4.5 mm on a 2.8-inch panel.
_HOURGLASS = b"\x00\x7f\x41\x3e\x1c\x08\x14\x22\x49\x7f\x00"  # Each byte is a row of pixels.


def measure(look: Look) -> PageLayout:
    """A dialog fills a narrow display, all but a strip for its footer."""
    page, is_tall = PageLayout(), look.height >= 200 and look.height > look.width
    page.width, page.border, page.bar, page.pad = min(240, look.width), 0, 14, 2
    page.footer, page.banner, margin = 12, 60, 10 if look.width > 135 else 6
    page.banner_layout = "stacked"
    if look.mono:
        page.width, page.bar, page.pad, page.footer = look.width, 10, 0, 0
        page.banner, margin = 0, 2
    elif look.width >= 240:
        page.border, page.banner, margin = 3, 36, 16 if look.roomy else 24
        page.banner_layout = "side by side"
        if look.roomy:
            page.bar, page.pad, page.footer = 18, 5, 20
    if look.traits.touch and not look.roomy:
        page.footer = 0  # A finger needs the room for rows.
    page.frame = 2 * page.border + page.bar + 2 * page.pad
    page.room = look.height - page.footer
    if look.mono:
        page.pitch = 11
    elif look.traits.touch:
        page.pitch = _FINGER if look.scale == 1 else 16
    else:
        for_rows = page.room - page.frame - (page.banner if is_tall else 0)
        page.pitch = max(look.char_height + 2, min(20, for_rows // _USUAL_ROWS))
    page.lines = max(1, (page.room - page.frame) // page.pitch)
    page.columns = (page.width - margin) // look.char_width
    return page


def hourglass(look: Look) -> Group:
    """Make a hidden hourglass in the display's bottom right corner."""
    width, height = 9, len(_HOURGLASS)
    bitmap, palette = Bitmap(width, height, 2), Palette(2)
    palette[1] = 0xFFFFFF
    for row, bits in enumerate(_HOURGLASS):
        for col in range(7):
            bitmap[1 + col, row] = bits >> col & 1
    zoom = look.scale * (1 + look.roomy)
    x, y = look.width * look.scale - width * zoom, look.height * look.scale - height * zoom
    group = Group(scale=zoom, x=x, y=y)
    group.append(look.grid((bitmap, palette, width, height)))
    group.hidden = True
    return group
