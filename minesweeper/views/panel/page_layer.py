"""Pages in a dialog box. The box stays from one page to the next, and only its content is sent."""

from __future__ import annotations

import displayio

from minesweeper.actions import FLAG
from minesweeper.report import for_panel
from minesweeper.scene import Page
from minesweeper.views.panel.look import (
    BAR,
    BAR_INK,
    DESKTOP,
    FACE,
    INK,
    LIST,
    NOTE,
    NOTE_INK,
)
from minesweeper.views.panel.page_heights import banner_height, box_height, row_tops
from minesweeper.views.panel.page_items import BARS, TEXT, items_of, picture_of
from minesweeper.views.panel.page_shapes import PageShapes
from minesweeper.views.panel.shapes import bevel, box, surround

__all__ = ("PageLayer",)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group, Palette, TileGrid

    from minesweeper.scene import Screen
    from minesweeper.views.panel.look import Look, PageLayout
    from minesweeper.views.panel.page_items import Item


class PageLayer:
    """Draws the difference between the items that a page needs and those that are there."""

    def __init__(
        self, look: Look, layout: PageLayout, page: Page, refresh: Callable[[], object]
    ) -> None:
        self.layout = layout
        self.look = look
        height = box_height(look, layout, page)
        x, y = (look.width - layout.width) // 2, (layout.room - height + 1) // 2
        self.area = (x, y, layout.width, height)
        self.text_x = x + (layout.width - layout.columns * look.char_width + 1) // 2
        self.plain, self.inverse = look.ink(INK, FACE), look.ink(BAR_INK, BAR)
        self.footer_ink, self.list_ink = look.ink(BAR_INK, DESKTOP), look.ink(INK, LIST)
        self.note_ink = self.plain if look.mono else look.ink(NOTE_INK, NOTE)
        self._drawn: dict[Item, TileGrid | Group] = {}
        self._inks: dict[Item, Palette] = {}
        group = self.group = displayio.Group(scale=look.scale)
        surround(look, group, DESKTOP, (0, 0, look.width, look.height), self.area)
        if not look.mono:
            box(look, group, FACE, x, y, layout.width, height)
            edge = layout.border
            box(look, group, BAR, x + edge, y + edge, layout.width - 2 * edge, layout.bar)
        if layout.border:
            bevel(look, group, self.area, 2)
        self.tops: list[int] = []
        self._shapes = PageShapes(self)
        self.refresh: Callable[[], object] = lambda: None  # Nothing shows yet.
        self._draw(page)
        self.refresh = refresh

    def can_show(self, screen: Screen) -> bool:
        """Any page will do, unless it needs a box of another height."""
        if not isinstance(screen, Page) or screen.fill is not None or screen.target:
            return False
        return self._is_drawn(screen) or box_height(self.look, self.layout, screen) == self.area[3]

    def update(self, screen: Screen, now: int) -> bool:
        """Draw what has changed. False if nothing has."""
        assert isinstance(screen, Page)
        if self._is_drawn(screen):
            return False
        self._draw(screen)
        return True

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click or a touch at a point asks for."""
        from minesweeper.views.panel.pointer import on_page

        if button == FLAG and self.page.patient and self.look.traits.touch:
            return []
        return on_page(self, x, y, button)

    def _is_drawn(self, page: Page) -> bool:
        return page is self.page and page.rows is self._rows and page.selected == self._selected

    def _draw(self, page: Page) -> None:
        layout, banner = self.layout, banner_height(self.layout, page)
        self.page, self._rows, self._selected = page, page.rows, page.selected
        self.first = page.first_row(layout.lines)
        self.rows_y = self.area[1] + layout.border + layout.bar + layout.pad + banner
        self.tops = row_tops(self)
        title = page.caption if banner else page.title
        if not layout.footer or len(page.footer) > self.look.width // self.look.char_width:
            title = page.note or title
        title = for_panel(title)[: layout.columns]
        wanted = items_of(self, title, banner)
        for item in list(self._drawn):
            if item not in wanted:
                self.group.remove(self._drawn.pop(item))
                self.refresh()  # A group has one dirty rectangle for all removed items.
        self._shapes.place(title)
        for item, ink in wanted.items():
            drawn = self._drawn.get(item)
            if drawn is None:
                drawn = self._drawn[item] = picture_of(self, item, ink)
                self.group.append(drawn)
                self.refresh()
            elif item[0] in (TEXT, BARS) and ink is not self._inks[item]:
                assert isinstance(drawn, displayio.TileGrid)
                drawn.pixel_shader = ink
                self.refresh()
        self._inks = wanted
        self.refresh()
