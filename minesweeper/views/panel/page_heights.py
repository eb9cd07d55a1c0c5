"""How high a page's box, its banner and its rows are."""

from __future__ import annotations

from micropython import const

from minesweeper.scene import NOTE

__all__ = ("banner_height", "box_height", "row_height", "row_tops")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Page
    from minesweeper.views.panel.look import Look, PageLayout
    from minesweeper.views.panel.page_layer import PageLayer

_USUAL_HEIGHT = const(300)  # A box this high holds thirteen rows, or eleven under a banner.


def banner_height(layout: PageLayout, page: Page) -> int:
    """It is 0 if the page has no face, or no room for one."""
    fits = layout.frame + len(page.rows) * layout.pitch + layout.banner <= layout.room
    return layout.banner if fits and page.face is not None else 0


def box_height(look: Look, layout: PageLayout, page: Page) -> int:
    """Most pages have the same, so that the box need not be drawn again."""
    if not look.roomy:
        return layout.room
    needed = layout.frame + min(layout.lines, len(page.rows)) * layout.pitch
    return max(min(_USUAL_HEIGHT, layout.room), needed + banner_height(layout, page))


def row_height(layer: PageLayer, row: int) -> int:
    """A line of prose is set closer than a row to choose, and a blank row is half as high."""
    (label, value), pitch = layer.page.rows[row], layer.layout.pitch
    if value or layer.page.kinds.get(row, NOTE) != NOTE:
        return pitch
    return min(pitch, layer.look.char_height + 2) if label else pitch // 2


def row_tops(layer: PageLayer) -> list[int]:
    """The top of each row in view, and the foot of the last."""
    page, layout, tops = layer.page, layer.layout, [layer.rows_y]
    for row in range(layer.first, min(len(page.rows), layer.first + layout.lines)):
        tops.append(tops[-1] + row_height(layer, row))
    spare = layer.area[1] + layer.area[3] - layout.border - tops[-1]
    if 0 < page.main_rows - layer.first < len(tops) - 1:
        for line in range(page.main_rows - layer.first, len(tops)):
            tops[line] += max(0, min(layout.pad + 1, spare))
    return tops
