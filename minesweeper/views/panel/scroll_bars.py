"""Bars at the right and the bottom, which show what part of a board is in view."""

from __future__ import annotations

from minesweeper.views.panel.look import BAR, FACE, INK, LIGHT
from minesweeper.views.panel.shapes import box, rectangle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from minesweeper.views.panel.look import Area, Look
    from minesweeper.views.viewport import Viewport


class ScrollBars:
    """They fill a `gutter` outside the room. With none they are thin, and lie over its edge."""

    def __init__(self, look: Look, group: Group, view: Viewport, room: Area, gutter: int) -> None:
        self._view = view
        self.tracks = x, y, width, height = room
        thick = gutter or look.scale * (1 if look.mono else 3 if look.roomy else 2)
        track, thumb = (FACE, INK) if look.mono else (LIGHT, BAR)
        right, bottom = x + width + gutter - thick, y + height + gutter - thick
        self.down = self.across = None
        if view.rows < view.all_rows:
            box(look, group, track, right, y, thick, height)
            self.down = rectangle(look, thumb, right, y, thick, height * view.rows // view.all_rows)
        if view.cols < view.all_cols:
            box(look, group, track, x, bottom, width, thick)
            length = width * view.cols // view.all_cols
            self.across = rectangle(look, thumb, x, bottom, length, thick)
        self.update()
        for shape in (self.down, self.across):
            if shape is not None:
                group.append(shape)

    def covers(self, x: int, y: int) -> bool:
        """Whether a point is on a bar."""
        if self.down is not None and x >= self.down.x and y >= self.tracks[1]:
            return True
        return self.across is not None and y >= self.across.y and x >= self.tracks[0]

    def update(self) -> None:
        """Follow the viewport."""
        view, (x, y, width, height) = self._view, self.tracks
        down, across = self.down, self.across
        if down is not None:
            hidden = view.all_rows - view.rows
            down.y = y + (height - down.height) * min(view.top, hidden) // hidden
        if across is not None:
            hidden = view.all_cols - view.cols
            across.x = x + (width - across.width) * min(view.left, hidden) // hidden
