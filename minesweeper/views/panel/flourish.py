"""A win's flourish: a golden ring runs outward from the last move, over the flags."""

from __future__ import annotations

from micropython import const

from minesweeper.clock import since
from minesweeper.views.tiles import FLAG, PROVED_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.board_layer import BoardLayer

_LENGTH_MS = const(600)
_SLOTS_PER_TURN = const(40)


class Flourish:
    """Changes at most one tile a turn, so that it never holds the loop up."""

    def __init__(self, layer: BoardLayer, now: int) -> None:
        view = layer.viewport
        self._layer = layer
        self._began_at = now
        self._centre = divmod(max(0, view.slot_of(layer.board.cursor)), view.cols)
        self._width = max(view.rows, view.cols) // 4 + 1  # Of the ring.
        self._reach = max(view.rows, view.cols) + self._width
        self._radius = 0
        self._slot = view.rows * view.cols  # The next to bring up to that radius.

    def update(self, now: int) -> bool:
        """False while the tiles are as they should be."""
        view, grid = self._layer.viewport, self._layer.grid
        if self._slot == view.rows * view.cols:
            radius = min(since(self._began_at, now), _LENGTH_MS) * self._reach // _LENGTH_MS
            if radius <= self._radius:
                return False
            self._radius, self._slot = radius, 0
        for slot in range(self._slot, min(self._slot + _SLOTS_PER_TURN, view.rows * view.cols)):
            self._slot = slot + 1
            if grid[slot] in (FLAG, PROVED_FLAG):
                row, col = divmod(slot, view.cols)
                behind = self._radius - max(abs(row - self._centre[0]), abs(col - self._centre[1]))
                tile = PROVED_FLAG if 0 < behind <= self._width else FLAG
                if grid[slot] != tile:
                    grid[slot] = tile
                    self._layer.refresh()
                    break
        return True
