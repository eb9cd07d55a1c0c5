"""An 8x8 matrix that fills from the bottom as safe cells are opened."""

from __future__ import annotations

from minesweeper.scene import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Lamps, Scene

_GREEN, _RED = 0x00FF00, 0xFF0000


class ProgressView:
    """All 64 lamps are lit only by a win."""

    def __init__(self, lamps: Lamps) -> None:
        self._lamps = lamps
        self._lit = self._color = -1

    def update(self, scene: Scene, now: int) -> bool:
        """Follow the board."""
        screen = scene.screen
        if isinstance(screen, Board):
            self._show(screen.progress, _RED if screen.state == "lost" else _GREEN)
        else:
            self._show(0, _GREEN)
        return False

    def close(self) -> None:
        """Go dark."""
        self._show(0, _GREEN)

    def _show(self, lit: int, color: int) -> None:
        if lit != self._lit or color != self._color:
            self._lit, self._color = lit, color
            self._lamps.show([color if place ^ 56 < lit else 0 for place in range(64)])
