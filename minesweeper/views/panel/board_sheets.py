"""Which sheets a board needs. They load before its code, which can make do with smaller holes."""

from __future__ import annotations

from minesweeper import memory
from minesweeper.views.panel.sheets import LARGEST_SHEET, TILE_SIZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.screen import Board
    from minesweeper.views.panel.look import Look


def load_sheets(look: Look, board: Board) -> int:
    """Load a board's sheets, and return the size of its tiles: smaller, if heap is short."""
    size, left, top, _ = look.fit(board.rows, board.cols)
    for smaller in () if look.mono else TILE_SIZES:
        if smaller <= size and memory.afford(look.sheet, field_sheets(look, smaller)[0]):
            size = smaller
            break
    for name in field_sheets(look, size) + (hud_sheets(look, left, top) if left + top else ()):
        look.sheet(name)
    return size


def field_sheets(look: Look, size: int) -> tuple[str, str]:
    """The names of the tiles and the cursor."""
    doubled = size > (LARGEST_SHEET if memory.fits_large_sheets() else 16)
    suffix = "mono" if look.mono else str(size // 2 if doubled else size)
    return "tiles_" + suffix, "cursor_" + suffix


def hud_sheets(look: Look, left: int, top: int) -> tuple[str, str]:
    """The names of the digits and the faces, for a HUD of that width or height."""
    if look.mono:
        return "digits_mono", "faces_mono"
    if top == 8:
        return "digits_8", "faces_8"
    return "digits_18" if left == 32 else "digits_23", "faces_24"
