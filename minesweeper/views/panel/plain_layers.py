"""Pages that have no dialog: one colour over the whole display, or a cross to touch."""

from __future__ import annotations

import displayio

from minesweeper.actions import REVEAL
from minesweeper.scene import Page
from minesweeper.views.panel.look import BAR, FACE, INK
from minesweeper.views.panel.shapes import box, rectangle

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


class TargetLayer:
    """The page's target, and its title and rows in the middle."""

    def __init__(self, look: Look, page: Page, rotation: int) -> None:
        self.group = displayio.Group(scale=look.scale)
        self._page = page
        x, y = page.target
        for _ in range(rotation // 90):
            x, y = y, 8 - x
        x, y = look.width * x // 8, look.height * y // 8
        box(look, self.group, FACE, 0, 0, look.width, look.height)
        box(look, self.group, BAR, x - 11, y - 1, 22, 2)
        box(look, self.group, BAR, x - 1, y - 11, 2, 22)
        lines, ink = [page.title] + [label for label, _ in page.rows], look.ink(INK, FACE)
        top = (look.height - len(lines) * (look.char_height + 4)) // 2
        for number, line in enumerate(lines):
            left = (look.width - len(line) * look.char_width) // 2
            self.group.append(
                look.lettering(line, ink, left, top + number * (look.char_height + 4))
            )

    def can_show(self, screen: Screen) -> bool:
        return screen is self._page

    def update(self, screen: Screen, now: int) -> bool:
        return False

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """The point means nothing yet."""
        return [REVEAL]
