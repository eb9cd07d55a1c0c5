"""A page as a dialog box."""

from __future__ import annotations

import displayio
import vectorio

from minesweeper.modules import load
from minesweeper.screens.screen import LAMP_OFF, LAMP_ON
from minesweeper.views.panel.look import (
    BAR,
    BAR_INK,
    CHAR_HEIGHT,
    CHAR_WIDTH,
    DESKTOP,
    FACE,
    INK,
    SHADOW,
)
from minesweeper.views.viewport import first_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from minesweeper.screens.screen import Page
    from minesweeper.views.panel.look import Look


class PageLayout:
    """The measures of a dialog on one display. Only a roomy one has a desktop round it."""

    def __init__(self, look: Look) -> None:
        if look.roomy:
            self.pitch = 20 if look.height >= 320 else 18
            self.width, self.border, self.bar, self.pad, footer = 228, 3, 18, 4, 22
        else:
            self.pitch = 11 if look.mono else 14
            self.width, self.border, self.pad, footer = look.width, 0, 0 if look.mono else 1, 0
            self.bar = 10 if look.mono else 14
        self.frame = 2 * self.border + self.bar + 2 * self.pad
        self.room = look.height - footer
        self.lines = (self.room - self.frame) // self.pitch
        self.columns = (self.width - (24 if look.roomy else 2 if look.mono else 10)) // CHAR_WIDTH


class PageLayer:
    """Redraws only the rows that change, for as long as the page keeps its shape."""

    def __init__(
        self, look: Look, layout: PageLayout, page: Page, refresh: Callable[[], object]
    ) -> None:
        self.group = displayio.Group()
        self.page = page
        self.layout = layout
        self.first = first_row(page, layout.lines)
        self._look = look
        self._refresh = refresh
        self._rows = page.rows
        self._selected = page.selected
        self._plain, self._inverse = look.ink(INK, FACE), look.ink(BAR_INK, BAR)
        self._labels: list[list[Any]] = []  # The label and the value of each row in view.
        self._texts: list[Any] = []
        self._highlight: Any = None
        if page.fill is None:
            self._draw_dialog()
        elif page.fill:
            palette = displayio.Palette(1)
            palette[0] = 0xFFFFFF if look.mono else page.fill
            fill = vectorio.Rectangle(pixel_shader=palette, width=look.width, height=look.height)
            self.group.append(fill)

    def write(self) -> None:
        """Add the text. A call of its own, as CircuitPython 9's stack allows a label no deeper."""
        for group, text, ink, x, y in self._texts:
            group.append(displayio.TileGrid(self._look.lettering(text), pixel_shader=ink, x=x, y=y))
        self._texts = []
        for row in range(self.first, self.first + len(self._labels)):
            for side in (0, 1):
                self._place(row, side, self._look.lettering(self._text_of(row, side)))

    def can_show(self, screen: object) -> bool:
        """The same page will do, unless it has turned or grown."""
        page = self.page
        return (
            screen is page
            and len(page.rows) == len(self._rows)
            and first_row(page, self.layout.lines) == self.first
        )

    def update(self, page: Any, now: int) -> bool:
        """Draw the changed rows and the selection. False if there are none."""
        if page.rows is self._rows and page.selected == self._selected:
            return False
        old_rows, old_selected = self._rows, self._selected
        self._rows, self._selected = page.rows, page.selected
        if self._selected != old_selected and self._highlight:
            self._highlight.y = self._row_y(self._selected)
        for row in range(self.first, self.first + len(self._labels)):
            reselected = (row == old_selected) != (row == self._selected)
            for side in (0, 1):
                drawn = self._labels[row - self.first][side]
                if page.rows[row][side] != old_rows[row][side]:
                    if drawn is not None:
                        self.group.remove(drawn)
                    self._place(row, side, self._look.lettering(self._text_of(row, side)))
                    self._refresh()
                elif (
                    reselected
                    and drawn is not None
                    and drawn.pixel_shader is not self._look.palette
                ):
                    drawn.pixel_shader = self._ink(row)
        self._refresh()
        return True

    def _draw_dialog(self) -> None:
        look, layout, page, group = self._look, self.layout, self.page, self.group
        shown = min(layout.lines, len(page.rows) - self.first)
        spare = layout.room - layout.frame - shown * layout.pitch
        banner = 36 if look.roomy else 64
        if page.face is None or look.mono or spare < banner or len(page.rows) > layout.lines:
            banner = 0
        width, border = layout.width, layout.border
        height = layout.room - spare + banner if look.roomy else look.height
        x, y = (look.width - width) // 2, (layout.room - height + 1) // 2
        self.area = (x, y, width, height)
        self.rows_y = y + border + layout.bar + layout.pad + banner
        self.text_x = x + (width - layout.columns * CHAR_WIDTH) // 2
        look.surround(group, DESKTOP, 0, self.area)
        if not look.mono:
            look.box(group, FACE, x, y, width, height)
        if border:
            look.bevel(group, self.area, 2)
        self._draw_title(page.caption if banner else page.title)
        if banner:
            self._draw_banner(self.rows_y - banner + (0 if look.roomy or shown else 22))
        if look.roomy and page.footer:
            left = (look.width - len(page.footer) * CHAR_WIDTH) // 2
            self._texts.append(
                (group, page.footer, look.ink(BAR_INK, DESKTOP), left, y + height + 5)
            )
        self._draw_rows(shown)

    def _draw_title(self, title: str) -> None:
        look, layout = self._look, self.layout
        x, y, width, _ = self.area
        x, y, width = x + layout.border, y + layout.border, width - 2 * layout.border
        title = title[: layout.columns]
        text_y = y + (layout.bar - CHAR_HEIGHT) // 2
        if look.mono:  # A bar would look like the selection, so the title has a rule each side.
            left = (width - len(title) * CHAR_WIDTH) // 2
            look.box(self.group, INK, 0, 4, left - 3, 1)
            look.box(self.group, INK, width - left + 2, 4, left - 2, 1)
            self._texts.append((self.group, title, self._plain, left, -2))
            return
        look.box(self.group, BAR, x, y, width, layout.bar)
        self._texts.append((self.group, title, self._inverse, x + 5, text_y))
        if look.closable and self.page.face is None:
            look.box(self.group, FACE, x + width - 16, y + 2, 14, 14)
            look.bevel(self.group, (x + width - 16, y + 2, 14, 14), 1)
            self._texts.append((self.group, "x", self._plain, x + width - 11, text_y))

    def _draw_banner(self, y: int) -> None:
        look, title = self._look, self.page.title
        face = look.tiles("faces_24")
        face[0] = self.page.face
        width = 2 * CHAR_WIDTH * len(title)
        if look.roomy:
            face.x, face.y = (look.width - width - 32) // 2, y + 4
            label = displayio.Group(scale=2, x=face.x + 32, y=face.y)
        else:
            face.x, face.y = (look.width - 24) // 2, y + 6
            label = displayio.Group(scale=2, x=(look.width - width) // 2, y=y + 34)
        self._texts.append((label, title, self._plain, 0, 0))
        self.group.append(face)
        self.group.append(label)

    def _draw_rows(self, shown: int) -> None:
        look, layout = self._look, self.layout
        reach = 5 if look.roomy else 1 if look.mono else 2
        width = layout.columns * CHAR_WIDTH + 2 * reach
        if self._selected >= 0:
            top = self._row_y(self._selected)
            self._highlight = look.box(
                self.group, BAR, self.text_x - reach, top, width, layout.pitch
            )
        self._labels = [[None, None] for _ in range(shown)]
        if len(self._rows) > layout.lines:
            turns = (len(self._rows) - 1) // layout.lines + 1
            length = (shown if look.roomy else layout.lines) * layout.pitch // turns
            thick = 1 if look.mono else 2
            x = self.area[0] + layout.width - layout.border - thick
            top = self.rows_y + self.first // layout.lines * length
            look.box(self.group, SHADOW, x, top, thick, length)

    def _row_y(self, row: int) -> int:
        return self.rows_y + (row - self.first) * self.layout.pitch

    def _ink(self, row: int) -> Any:
        return self._inverse if row == self._selected else self._plain

    def _text_of(self, row: int, side: int) -> str:
        columns = self.layout.columns
        label, value = self._rows[row]
        return value[:columns] if side else label[: max(0, columns - len(value) - bool(value))]

    def _place(self, row: int, side: int, bitmap: Any) -> None:
        look, text, drawn = self._look, self._text_of(row, side), None
        x = self.text_x + side * (self.layout.columns - len(text)) * CHAR_WIDTH
        y = self._row_y(row) + (self.layout.pitch - CHAR_HEIGHT) // 2
        if text in (LAMP_ON, LAMP_OFF) and not look.mono:
            drawn = load("views.panel.lamp", "lamp")(look, text == LAMP_ON, x, y)
        elif text:
            drawn = displayio.TileGrid(bitmap, pixel_shader=self._ink(row), x=x, y=y)
        if drawn is not None:
            self.group.append(drawn)
        self._labels[row - self.first][side] = drawn
