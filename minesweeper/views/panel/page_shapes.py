"""The rectangles of a page that move: its selection, its scroll bar and its notes' paper."""

from __future__ import annotations

from minesweeper.scene import KEYS
from minesweeper.scene import NOTE as NOTE_ROW
from minesweeper.views.panel.look import BAR, CHAR_WIDTH, INK, NOTE, SHADOW
from minesweeper.views.panel.shapes import rectangle, zoom_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

    from minesweeper.views.panel.page_layer import PageLayer


class PageShapes:
    """Made before the layer is shown, as a shape that is added later repaints far too much."""

    def __init__(self, layer: PageLayer) -> None:
        self._layer = layer
        # A bar would look like the selection, so a mono title has a rule on each side.
        self._rules = [self._movable(INK), self._movable(INK)] if layer.look.mono else []
        self._note = self._movable(NOTE)
        self._highlight, self._thumb = self._movable(BAR), self._movable(SHADOW)

    def place(self, title: str) -> None:
        """Put each where the layer's page wants it."""
        layer, page = self._layer, self._layer.page
        look, layout = layer.look, layer.layout
        reach = 5 if layout.border else 1 if look.mono else 2
        top = layer.rows_y + (page.selected - layer.first) * layout.pitch
        width = layout.columns * CHAR_WIDTH + 2 * reach
        left = layer.text_x - reach
        shown = range(0 if look.mono else layout.lines)
        lines = [line for line in shown if page.kinds.get(layer.first + line) == NOTE_ROW]
        y, height = layer.rows_y + min(lines or [0]) * layout.pitch, len(lines) * layout.pitch
        self._place(self._note, left, y, width if lines else 0, height)
        if page.kinds.get(page.selected) == KEYS:
            left = layer.text_x + page.rows[page.selected][0].find("[") * CHAR_WIDTH
            width = 3 * CHAR_WIDTH
        self._place(self._highlight, left, top, width if page.selected >= 0 else 0, layout.pitch)
        turns = max(0, len(page.rows) - 1) // layout.lines + 1
        length = layout.lines * layout.pitch // turns
        thick = 0 if turns == 1 else 1 if look.mono else 4 if look.traits.touch else 2
        x = layer.area[0] + layout.width - layout.border - thick
        self._place(
            self._thumb, x, layer.rows_y + layer.first // layout.lines * length, thick, length
        )
        if self._rules:
            left = (layout.width - len(title) * CHAR_WIDTH) // 2
            self._place(self._rules[0], 0, 4, left - 3, 1)
            self._place(self._rules[1], layout.width - left + 2, 4, left - 2, 1)

    def _place(self, shape: Rectangle, x: int, y: int, width: int, height: int) -> None:
        """With no width it hides. Setting even the same value would make it dirty."""
        zoom = zoom_in(self._layer.group)
        width, height = width * zoom, height * zoom
        if shape.hidden != (width <= 0):
            shape.hidden = width <= 0
        if width > 0 and (shape.x, shape.y) != (x, y):
            shape.location = (x, y)
        if width > 0 and (shape.width, shape.height) != (width, height):
            self._layer.refresh()  # Or all between its old place and its new would be sent.
            shape.width, shape.height = width, height

    def _movable(self, color: int) -> Rectangle:
        shape = rectangle(self._layer.look, color, 0, 0, 1, 1)
        shape.hidden = True
        self._layer.group.append(shape)
        return shape
