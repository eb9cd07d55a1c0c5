"""Draws the icon for a launcher. Fruit Jam OS wants an indexed BMP of exactly 64 by 64."""

from __future__ import annotations

import sys
from pathlib import Path

from draw_sheets import GROUND, PALETTE, blank, tiles, to_bmp
from PIL import Image

TWO, FLAG, MINE = 2, 10, 11  # Places in a sheet of tiles.


def icon() -> bytes:
    """Four cells of a board, at twice their size."""
    board, sheet = blank(32, 32, GROUND), tiles(16)
    for place, tile in enumerate((FLAG, TWO, TWO, MINE)):
        board.paste(sheet[tile], (place % 2 * 16, place // 2 * 16))
    return to_bmp(PALETTE, [board.resize((64, 64), Image.Resampling.NEAREST)])


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(icon())
