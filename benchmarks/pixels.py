"""How many pixels had to be sent, from two pictures of an Expert board."""

from __future__ import annotations

from PIL import Image, ImageChops

_TILES = [(x, y, x + 12, y + 12) for y in range(32, 320, 12) for x in range(0, 240, 12)]
_DIGITS = [(x, 4, x + 13, 27) for left in (8, 193) for x in range(left, left + 39, 13)]
_FACE = (108, 4, 132, 28)
_STRIP, _STRIP_CORNER = (0, 0, 240, 32), (0, 0, 4, 4)


def changed_area(before: Image.Image, after: Image.Image) -> int:
    """The pixels of the tiles and HUD parts that differ. A note changes the whole strip."""
    difference = ImageChops.difference(before, after)
    hud = [_STRIP] if difference.crop(_STRIP_CORNER).getbbox() else [*_DIGITS, _FACE]
    parts = [box for box in _TILES + hud if difference.crop(box).getbbox()]
    return sum((right - left) * (bottom - top) for left, top, right, bottom in parts)
