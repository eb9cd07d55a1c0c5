"""The bands in which a view shows odds, where it has no room for figures."""

from __future__ import annotations

from minesweeper.language import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board

# For a key, from band 1 on. Band 0 is no odds at all.
LABELS = (N_("safe"), "<15%", "<30%", "<50%", "50%+", N_("mine"))
BAND_OF = b"\1" + b"\2" * 14 + b"\3" * 15 + b"\4" * 20 + b"\5" * 50 + b"\6" + bytes(155)


def band_at(board: Board, index: int) -> int:
    """The band of a cell's risk, or 0 for a cell that is left plain."""
    risk = board.risks[index] if board.risks else board.usual_risk
    return 0 if risk == board.usual_risk else BAND_OF[risk]
