"""What lies under a page's text: its selection, its papers and its scroll thumb."""

from __future__ import annotations

from minesweeper.scene import KEYS
from minesweeper.scene import NOTE as NOTE_ROW
from minesweeper.views.panel.look import BAR, INK, LIST, NOTE, SHADOW
from minesweeper.views.panel.page_heights import row_height
from minesweeper.views.panel.shapes import rectangle, zoom_in

__all__ = ("PageShapes",)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

    from minesweeper.views.panel.page_layer import PageLayer


class PageShapes:
    """Movable rectangles, made before the layer shows: one added later repaints far too much."""

    def __init__(self, layer: PageLayer) -> None:
        self._layer = layer
        # A bar would look like the selection, so a mono title has a rule on each side.
        self._rules = [self._movable(INK), self._movable(INK)] if layer.look.mono else []
        self._list, self._note = self._movable(LIST), self._movable(NOTE)
        self._highlight, self._thumb = self._movable(BAR), self._movable(SHADOW)

    def place(self, title: str) -> None:
        """Move the shapes to suit the layer's page."""
        layer, page = self._layer, self._layer.page
        look, layout = layer.look, layer.layout
        reach = 3 if layout.border else 1 if look.mono else 2
        left, width = layer.text_x - reach, layout.columns * look.char_width + 2 * reach - 1
        shown = range(layer.first, layer.first + len(layer.tops) - 1)
        main = [row for row in shown if row < page.main_rows and not look.mono]
        self._cover(self._list, main, left, width)
        notes = [row for row in shown if page.kinds.get(row) == NOTE_ROW and not look.mono]
        self._cover(self._note, notes, left, width)
        if page.kinds.get(page.selected) == KEYS:
            left = layer.text_x + page.rows[page.selected][0].find("[") * look.char_width
            width = 3 * look.char_width
        self._cover(self._highlight, [page.selected] * (page.selected in shown), left, width)
        turns = max(0, len(page.rows) - 1) // layout.lines + 1
        length = layout.lines * layout.pitch // turns
        thick = 0 if turns == 1 else 1 if look.mono else 4 if look.traits.touch else 2
        x = layer.area[0] + layout.width - layout.border - thick
        self._place(
            self._thumb, x, layer.rows_y + layer.first // layout.lines * length, thick, length
        )
        if self._rules:
            left = (layout.width - len(title) * look.char_width) // 2
            self._place(self._rules[0], 0, 3, left - 3, 1)
            self._place(self._rules[1], layout.width - left + 2, 3, left - 2, 1)

    def _cover(self, shape: Rectangle, rows: list[int], x: int, width: int) -> None:
        """Lay a shape under some rows, or hide it if there are none."""
        layer = self._layer
        if not rows:
            self._place(shape, 0, 0, 0, 0)
            return
        top = layer.tops[rows[0] - layer.first]
        height = layer.tops[rows[-1] - layer.first] + row_height(layer, rows[-1]) - top
        self._place(shape, x, top, width, height)

    def _place(self, shape: Rectangle, x: int, y: int, width: int, height: int) -> None:
        """Move a shape, or hide it if `width` is 0."""
        zoom = zoom_in(self._layer.group)
        width, height = width * zoom, height * zoom
        if shape.hidden != (width <= 0):  # Setting even the same value would make it dirty.
            shape.hidden = width <= 0
        if width > 0 and (shape.x, shape.y) != (x, y):
            shape.location = (x, y)
        if width > 0 and (shape.width, shape.height) != (width, height):
            # Otherwise every pixel between the shape's old and new places would be sent.
            self._layer.refresh()
            shape.width, shape.height = width, height

    def _movable(self, color: int) -> Rectangle:
        shape = rectangle(self._layer.look, color, 0, 0, 1, 1)
        shape.hidden = True
        self._layer.group.append(shape)
        return shape
