"""The colour of a cell's lamp, on each beat of the blinking."""

from __future__ import annotations

from minesweeper.views.risks import band_at
from minesweeper.views.tiles import COVERED, MARKED, MINE_HIT, PROVED_SAFE, QUESTION, tile_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board

SPECTRUM = (0x0000FF, 0x00B0B0, 0x00FF00, 0x90FF00, 0xFFE000, 0xFF8000, 0xFF4000, 0xFF4040)
# An open 0, the counts, then covered, flag, mine, the mine hit, a wrong flag, ticked, a marked mine
# without a flag and with one, striped, and a question mark.
_OTHERS = (0, 0xFF00C0, 0xFF0000, 0xFF0000, 0x5000A0, 0x60FF60, 0xFF0000, 0xFF00C0, 0x282800)
COLOR_OF = (0x141414,) + SPECTRUM + _OTHERS + (0x300028,)
# The same with no red against green: only blue against yellow, and dim against bright.
_BLUE_YELLOW = (0x000052, 0x525200, 0x5252FF, 0x141400, 0x000014, 0x525252, 0x141452, 0x1414FF)
_BLIND_OTHERS = (0, 0xFFFF00, 0x0000FF, 0x0000FF, 0xFFFF80, 0xFFFF80, 0x0000FF, 0xFFFF00, 0x282814)
COLOR_BLIND_OF = (0x141414,) + _BLUE_YELLOW + _BLIND_OTHERS + (0x303000,)
# By band, for every eye: safe is green, the risks run from blue to yellow, and a mine is red.
_ODDS = (0, 0x60FF60, 0x0000FF, 0x000032, 0x1E1E00, 0x786400, 0xFF0000)


def color_at(board: Board, index: int, beat: int, color_blind: bool) -> int:
    """What a hint marks, and the mine that was hit, go dark on the beats when the cursor is lit."""
    tile, colors = tile_at(board, index), COLOR_BLIND_OF if color_blind else COLOR_OF
    if board.risks is not None:
        return colors[0] if tile < COVERED else _odds_at(board, index, beat)
    is_clue = tile >= MARKED
    if beat % 2 == 0 and (is_clue or tile == MINE_HIT or PROVED_SAFE <= tile < QUESTION):
        return colors[COVERED]
    return colors[tile - MARKED if is_clue else tile]


def _odds_at(board: Board, index: int, beat: int) -> int:
    """Mines blink. While the odds are being worked out, a bar sweeps over the covered cells."""
    if not board.risks:
        return _ODDS[3] if index % board.cols % 4 == beat % 4 else 0
    band = band_at(board, index)
    return 0 if band == 6 and beat % 2 == 0 else _ODDS[band]
