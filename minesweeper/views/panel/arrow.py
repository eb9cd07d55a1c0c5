"""A mouse's pointer, over whatever else is on the display."""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel import Layer, PanelView

_PICTURE = (
    "#",
    "##",
    "#o#",
    "#oo#",
    "#ooo#",
    "#oooo#",
    "#ooooo#",
    "#oooooo#",
    "#ooo#####",
    "#o##o#",
    "##  #o#",
    "     ##",
)


class Arrow:
    """It starts in the middle, and shows once the mouse has moved."""

    def __init__(self, view: PanelView) -> None:
        self._view = view
        self.x, self.y = view.display.width // 2, view.display.height // 2
        self._bitmap = displayio.Bitmap(9, len(_PICTURE), 3)
        for y, line in enumerate(_PICTURE):
            for x, mark in enumerate(line):
                self._bitmap[x, y] = " #o".index(mark)
        self._palette = displayio.Palette(3)
        self._palette[1], self._palette[2] = 0x000000, 0xFFFFFF
        self._palette.make_transparent(0)
        self._sprite = displayio.Group()
        self._moved = False
        view.overlay = self._lay_over

    def move(self, right: int, down: int) -> None:
        """Move it, and draw it at once."""
        display = self._view.display
        self.x = max(0, min(display.width - 1, self.x + right))
        self.y = max(0, min(display.height - 1, self.y + down))
        self._sprite.x, self._sprite.y = self.x, self.y
        if not self._moved:
            self._moved, self._sprite.hidden = True, False
        if self._view.layer:
            display.refresh()

    def _lay_over(self, layer: Layer) -> displayio.Group:
        scale = 2 if self._view.display.height >= 320 else 1
        self._sprite = displayio.Group(scale=scale, x=self.x, y=self.y)
        self._sprite.append(displayio.TileGrid(self._bitmap, pixel_shader=self._palette))
        self._sprite.hidden = not self._moved
        root = displayio.Group()
        root.append(layer.group)
        root.append(self._sprite)
        return root
