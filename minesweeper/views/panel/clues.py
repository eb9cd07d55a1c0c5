"""The numbers that a hint speaks of: their own tiles again in other colours, or a plain box."""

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
        palette = displayio.Palette(len(colors))
        if layer.look.mono:  # A box to lay over the number, on the gaps between the tiles.
            side += 1
            bitmap = displayio.Bitmap(side, side, 2)
            for at in range(side):
                bitmap[at, 0] = bitmap[0, at] = bitmap[at, side - 1] = bitmap[side - 1, at] = 1
            palette[1] = 0xFFFFFF
            palette.make_transparent(0)
        else:  # The ground is the colour in the middle of the empty tile.
            palette[bitmap[side // 2, side // 2]] = _YELLOW
        self._sheet = (bitmap, palette, side, side)

    def update(self, board: Board) -> bool:
        """Put one up, or take one down. False if all are as they should be."""
        layer, view, drawn = self._layer, self._layer.viewport, self._drawn
        if self._marks is not board.marks or self._corner != view.index_of(0):
            self._marks, self._corner = board.marks, view.index_of(0)
            self._wanted = {}
            for cell, mark in board.marks.items():
                if mark == CLUE and (slot := view.slot_of(cell)) >= 0:
                    self._wanted[slot] = 0 if layer.look.mono else board.cells[cell] & COUNT
        for slot in drawn:
            if drawn[slot][0] != self._wanted.get(slot):
                layer.field.remove(drawn.pop(slot))
                layer.refresh()
                return True
        for slot in self._wanted:
            if slot not in drawn:
                side = layer.grid.tile_width
                sprite = drawn[slot] = layer.look.grid(self._sheet)
                sprite.x, sprite.y = slot % view.cols * side, slot // view.cols * side
                sprite[0] = self._wanted[slot]
                layer.field.insert(1, sprite)  # Under the cursor.
                layer.refresh()
                return True
        return False
