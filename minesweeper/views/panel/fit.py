"""Chooses how a board lies on a display: its tiles, its HUD and which way up."""

from __future__ import annotations

from micropython import const

from minesweeper.views.panel.sheets import TILE_SIZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.look import Look

    # The size of a tile; the HUD's width if it is at the left, or else its height; and turned.
    Fit = tuple[int, int, int, bool]

_AT_THE_TOP, _SLIM, _AT_THE_SIDE, _NONE = (0, 32), (0, 8), (32, 0), (0, 0)
_WIDE_SIDE = const(52)  # Holds the large digits.
_AMPLE = const(20)  # Tiles this large are no reason to move the HUD or to turn the board.

_FEW_CELLS = const(32)  # As a lesson has. Its tiles leave room for a task, above and below.
_MARGIN = const(72)


def _huds(look: Look) -> tuple[tuple[int, int], ...]:
    """The places that suit this display, the best-looking first."""
    if look.mono:
        return (_SLIM if look.height >= 64 else _NONE,)
    if look.traits.touch:
        return (_AT_THE_TOP,)
    if look.roomy or look.scale > 1:
        return (_AT_THE_TOP, _AT_THE_SIDE) if look.width > look.height else (_AT_THE_TOP,)
    if look.width >= 240:
        return _AT_THE_SIDE, _SLIM
    return (_AT_THE_TOP, _SLIM) if look.height > look.width else (_SLIM,)


def _sizes(look: Look) -> tuple[list[int], int]:
    """The sizes at which a whole board may be shown, largest first; and the one to scroll at."""
    if look.traits.tile_size:
        allowed = (16, 8) if look.mono else TILE_SIZES
        size = max(size for size in allowed if size <= look.traits.tile_size)
        return [size], size
    if look.mono:
        return [8 * look.scale], 8 * look.scale
    if look.traits.touch:
        least, scrolling = (20, 24) if look.scale == 1 else (30, 32)
    else:
        least, scrolling = (8, 12) if look.scale == 1 else (12, 16)
    return [size for size in TILE_SIZES if least <= size <= 24 * look.scale], scrolling


def fit_for(look: Look, rows: int, cols: int) -> Fit:
    """The largest tiles that show it all; or else the way that shows most of it."""
    (sizes, scrolling), scale = _sizes(look), look.scale
    best, best_merit = (scrolling, 0, 0, False), (-1, 0)
    few = rows * cols <= _FEW_CELLS
    for left, top in _huds(look):
        width, height = (look.width - left) * scale, (look.height - top) * scale
        for turned in (False, True) if look.traits.turns else (False,):
            down, across = (cols, rows) if turned else (rows, cols)
            whole = [size for size in sizes if across * size <= width and down * size <= height]
            if few:
                most = max(12, (height - _MARGIN * scale) // down)
                whole = [size for size in whole if size <= most] or whole
            shown = min(down, height // scrolling) * min(across, width // scrolling)
            merit = (min(whole[0], 12 if few else _AMPLE * scale), 0) if whole else (0, shown)
            # A few more cells of a board that scrolls anyway are not worth a lesser HUD.
            if merit > best_merit and (whole or best_merit[0] < 0 or (left, top) == best[1:3]):
                best, best_merit = (whole[0] if whole else scrolling, left, top, turned), merit
    size, left, top, turned = best
    spare = look.width - (rows if turned else cols) * size // scale
    return size, min(spare, _WIDE_SIDE) if left and spare >= 48 else left, top, turned
