"""The dark theme and the colour-blind palette, as changes to the sheets' own colours."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

# In the order of look.py's colours.
DARK_DIALOGS = (
    0x3A3E46,
    0x6A707C,
    0x181A1E,
    0xE8E8E8,
    0x0C1820,
    0x2858B0,
    0xFFFFFF,
    0x584C18,
    0xFFFFFF,
    0x00E000,
    0x202328,
)

# A sheet's palette: tile, light edge, dark edge, open ground, the counts 1 to 8, red, the rim of a
# number, and two that never change. The 7's colour is also the ink of mines and flag poles.
_LIGHT_TILES = (0xB0B0B0, 0xFFFFFF, 0x686868, 0xE8E8E8)
_GROUND = const(3)
_FIRST_COUNT = const(4)
_RIM = const(13)
_DARK_TILES = (0x5C6270, 0x98A0B0, 0x383C44, 0x181A1E)
_COUNTS = {
    (False, False): (0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0, 0x707070),
    (True, False): (0x70B0FF, 0x60D860, 0xFF7068, 0xC098FF, 0xFFB040, 0x40D8D8, 0xFFFFFF, 0xA8A8A8),
    # Blues against oranges, and light against dark: never red against green.
    (False, True): (0x0050D0, 0x985800, 0x000000, 0x700070, 0xB03000, 0x005060, 0x000000, 0x505050),
    (True, True): (0x56B4E9, 0xF0E442, 0xFFFFFF, 0xCC79A7, 0xE69F00, 0x40C8B0, 0xFFFFFF, 0xA8A8A8),
}


def recolor(palette: Palette, dark: bool, color_blind: bool) -> None:
    """Apply a theme to a sheet's palette. A maker's sheet with other colours keeps them."""
    for index, color in enumerate(_LIGHT_TILES + _COUNTS[False, False]):
        if index >= len(palette) or palette[index] != color:
            return
    colors = (_DARK_TILES if dark else ()) + _COUNTS[dark, color_blind]
    for index, color in enumerate(colors, 0 if dark else _FIRST_COUNT):
        palette[index] = color
    if dark and len(palette) > _RIM:
        palette[_RIM] = _DARK_TILES[_GROUND]
