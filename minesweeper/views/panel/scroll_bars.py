"""Thin bars at the right and the bottom, which show what part of a board is in view."""

from __future__ import annotations

from minesweeper.views.panel.look import BAR, FACE, INK, LIGHT
from minesweeper.views.panel.shapes import box, rectangle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from minesweeper.views.panel.look import Area, Look
    from minesweeper.views.viewport import Viewport


class ScrollBars:
    """They lie over the board's edge where there is no room beside it."""

    def __init__(self, look: Look, group: Group, view: Viewport, room: Area) -> None:
        self._view = view
        self._room = x, y, width, height = room
        thick = look.scale * (1 if look.mono else 3 if look.roomy else 2)
        track, thumb = (FACE, INK) if look.mono else (LIGHT, BAR)
        right, bottom = x + width - thick, y + height - thick
        self._down = self._across = None
        if view.rows < view.all_rows:
            box(look, group, track, right, y, thick, height)
            self._down = rectangle(
                look, thumb, right, y, thick, height * view.rows // view.all_rows
            )
        if view.cols < view.all_cols:
            box(look, group, track, x, bottom, width, thick)
            length = width * view.cols // view.all_cols
            self._across = rectangle(look, thumb, x, bottom, length, thick)
        self.update()
        for shape in (self._down, self._across):
            if shape is not None:
                group.append(shape)

    def update(self) -> None:
        """Follow the viewport."""
        view, (x, y, width, height) = self._view, self._room
        down, across = self._down, self._across
        if down is not None:
            down.y = y + (height - down.height) * view.top // (view.all_rows - view.rows)
        if across is not None:
            across.x = x + (width - across.width) * view.left // (view.all_cols - view.cols)
