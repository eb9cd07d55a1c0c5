"""Chooses how a board lies on a display: its tiles, its HUD and which way up."""

from __future__ import annotations

from micropython import const

from minesweeper.views.panel.look import FOR_A_FINGER, TILE_SIZES, Fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.look import HudLayout, Look

# The height of a HUD at the top, or the width of one at the side.
_DEPTH_OF = {"top": 32, "slim": 8, "side": 32, "none": 0}
_WIDE_SIDE = const(52)  # This width holds the large digits.
_AMPLE = const(20)  # Tiles larger than this are not worth moving the HUD or turning the board for.
_ZOOMED = const(15)  # On 240 pixels, this shows Standard's whole width.

# A board this small may be a lesson, which needs a margin above and below for its task.
_FEW_CELLS = const(32)
_MARGIN = const(72)


def _huds(look: Look) -> tuple[HudLayout, ...]:
    """The HUD layouts that suit this display, the best-looking first."""
    if look.mono:
        return ("slim" if look.height >= 64 else "none",)
    if look.traits.touch:
        return ("top",)
    if look.roomy or look.scale > 1:
        return ("top", "side") if look.width > look.height else ("top",)
    if look.width >= 240:
        return "side", "slim"
    return ("top", "slim") if look.height > look.width else ("slim",)


def _sizes(look: Look) -> tuple[list[int], int]:
    """The tile sizes for a whole board, largest first, and the size for a board that scrolls."""
    if look.traits.tile_size:
        allowed = (16, 8) if look.mono else TILE_SIZES
        size = max(size for size in allowed if size <= look.traits.tile_size)
        return [size], size
    if look.mono:
        return [8 * look.scale], 8 * look.scale
    if look.traits.touch:
        least, scrolling = (FOR_A_FINGER, 24) if look.scale == 1 else (30, 32)
    else:
        least, scrolling = (8, 12) if look.scale == 1 else (12, 16)
    return [size for size in TILE_SIZES if least <= size <= 24 * look.scale], scrolling


def fit_for(look: Look, rows: int, cols: int) -> Fit:
    """The best fit. If its tiles are small, the player may zoom to larger ones, which scroll."""
    fit, traits, large = (
        _best_fit(look, rows, cols, *_sizes(look)),
        look.traits,
        _ZOOMED * look.scale,
    )
    is_fixed = look.mono or traits.tile_size or not traits.doubles or rows * cols <= _FEW_CELLS
    traits.zooms = fit.size < large and not is_fixed
    return _best_fit(look, rows, cols, [large], large) if traits.zooms and look.zoomed else fit


def _best_fit(look: Look, rows: int, cols: int, sizes: list[int], scrolling: int) -> Fit:
    """The fit with the largest tiles that show the whole board, or else that shows most of it."""
    scale = look.scale
    best, best_merit = Fit(scrolling, "none", 0, False), (-1, 0)
    few = rows * cols <= _FEW_CELLS
    for hud in _huds(look):
        left, top = (_DEPTH_OF[hud], 0) if hud == "side" else (0, _DEPTH_OF[hud])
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
            if merit > best_merit and (whole or best_merit[0] < 0 or hud == best.hud):
                best = Fit(whole[0] if whole else scrolling, hud, left + top, turned)
                best_merit = merit
    spare = look.width - (rows if best.turned else cols) * best.size // scale
    if best.hud == "side" and spare >= 48:
        return Fit(best.size, "wide side", min(spare, _WIDE_SIDE), best.turned)
    return best
