"""One colour over the whole display."""

from __future__ import annotations

import displayio

from minesweeper.scene import Page
from minesweeper.views.panel.shapes import rectangle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.views.panel.look import Look


class FillLayer:
    """Black is no layer at all, which is the quickest to paint."""

    def __init__(self, look: Look, color: int) -> None:
        self.group = displayio.Group()
        self._color = color
        if color:
            palette = displayio.Palette(1)
            palette[0] = 0xFFFFFF if look.mono else color
            width, height = look.width * look.scale, look.height * look.scale
            self.group.append(rectangle(look, 0, 0, 0, width, height, palette))

    def can_show(self, screen: Screen) -> bool:
        return isinstance(screen, Page) and screen.fill == self._color

    def update(self, screen: Screen, now: int) -> bool:
        return False

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        return [button]
