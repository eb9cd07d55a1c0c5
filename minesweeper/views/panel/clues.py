"""The numbers that a hint speaks of: their own tiles again, in other colours."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.game.cells import COUNT
from minesweeper.scene import CLUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Board
    from minesweeper.views.panel.board_layer import BoardLayer

_YELLOW = const(0xFFE000)  # For the ground. All else stays black, the number's rim included.


class Clues:
    """One small TileGrid each. As tiles of their own, they would make every sheet 60% larger."""

    def __init__(self, layer: BoardLayer) -> None:
        self._layer = layer
        self._drawn: dict[int, displayio.TileGrid] = {}  # By slot.
        self._marks: object = None
        self._corner = 0
        self._wanted: dict[int, int] = {}
        bitmap, colors, side, _ = layer.tiles
        self._palette = displayio.Palette(len(colors))
        if layer.look.mono:
            self._palette[0] = 0xFFFFFF
        else:  # The ground is the colour in the middle of the empty tile.
            self._palette[bitmap[side // 2, side // 2]] = _YELLOW

    def update(self, board: Board) -> bool:
        """Put one up, or take one down. False if all are as they should be."""
        layer, view, drawn = self._layer, self._layer.viewport, self._drawn
        if self._marks is not board.marks or self._corner != view.index_of(0):
            self._marks, self._corner = board.marks, view.index_of(0)
            self._wanted = {}
            for cell, mark in board.marks.items():
                if mark == CLUE and (slot := view.slot_of(cell)) >= 0:
                    self._wanted[slot] = board.cells[cell] & COUNT
        for slot in drawn:
            if drawn[slot][0] != self._wanted.get(slot):
                layer.field.remove(drawn.pop(slot))
                layer.refresh()
                return True
        for slot in self._wanted:
            if slot not in drawn:
                bitmap, _, side, _ = layer.tiles
                sprite = drawn[slot] = layer.look.grid((bitmap, self._palette, side, side))
                sprite.x, sprite.y = slot % view.cols * side, slot // view.cols * side
                sprite[0] = self._wanted[slot]
                layer.field.insert(1, sprite)  # Under the cursor.
                layer.refresh()
                return True
        return False
