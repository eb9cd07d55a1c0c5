"""Lists what a page shows, such as its lines of text and its face, and where each item goes."""

from __future__ import annotations

from displayio import Group

from minesweeper.report import for_panel, wrap_keys
from minesweeper.scene import CHART, DARK_LAMP, KEYS, LIT_LAMP
from minesweeper.scene import NOTE as NOTE_ROW
from minesweeper.views.panel.page_heights import row_height

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette, TileGrid

    from minesweeper.views.panel.page_layer import PageLayer

    Item = tuple[int, int, int, str]  # An item's kind, x, y and text.
    Items = dict[Item, Palette]  # The ink of each item.

# A face's kind is FACES plus the face's number.
TEXT, HEADLINE, LAMP_LIT, LAMP_DARK, CLOSE_BOX, BARS, FACES = range(7)
_DRAWN = {LIT_LAMP: LAMP_LIT, DARK_LAMP: LAMP_DARK, CHART: BARS}


def items_of(layer: PageLayer, title: str, banner: int) -> Items:
    """The items of the layer's page. `banner` is the banner's height, or 0 for none."""
    wanted: Items = {}
    _list_frame(layer, wanted, title)
    if banner:
        _list_banner(layer, wanted, layer.rows_y - banner)
    _list_rows(layer, wanted)
    return wanted


def picture_of(layer: PageLayer, item: Item, ink: Palette) -> TileGrid | Group:
    """Make the picture of one item, to go in the layer's group."""
    look, (kind, x, y, text) = layer.look, item
    if kind == TEXT:
        return look.lettering(text, ink, x, y)
    if kind == HEADLINE:
        headline = Group(scale=2, x=x, y=y)
        headline.append(look.lettering(text, ink, 0, 0))
        return headline
    if kind >= FACES:
        assert look.faces is not None
        face = look.grid(look.faces)
        face.x, face.y, face[0] = x, y, kind - FACES
        return face
    from minesweeper.views.panel.icons import chart, close_box, lamp

    if kind == BARS:
        return chart(look, text, x, y, layer.layout.pitch, ink)
    return close_box(look, x, y) if kind == CLOSE_BOX else lamp(look, kind == LAMP_LIT, x, y)


def _list_frame(layer: PageLayer, wanted: Items, title: str) -> None:
    look, layout, page = layer.look, layer.layout, layer.page
    x, y, width, height = layer.area
    top = y + layout.border
    closes = look.traits.points and not look.mono and page.face is None
    if closes:
        title = title[: (x + width - layout.border - 18 - layer.text_x) // look.char_width]
    if title and look.mono:
        wanted[TEXT, (width - len(title) * look.char_width) // 2, -1, title] = layer.plain
    elif title:
        wanted[TEXT, layer.text_x, top + (layout.bar - look.char_height) // 2, title] = (
            layer.inverse
        )
    if closes:
        wanted[CLOSE_BOX, x + width - layout.border - 16, top + (layout.bar - 14) // 2, ""] = (
            layer.plain
        )
    for keys in wrap_keys(page.footer, look.width // look.char_width)[: bool(layout.footer)]:
        left = (look.width - len(keys) * look.char_width) // 2
        top = y + height + (layout.footer - look.char_height) // 2
        wanted[TEXT, left, top, keys] = layer.footer_ink


def _list_banner(layer: PageLayer, wanted: Items, y: int) -> None:
    look, title = layer.look, for_panel(layer.page.title)
    face, width = FACES + (layer.page.face or 0), 2 * look.char_width * len(title)
    if layer.layout.banner_layout == "side by side":
        kind, top, room = (
            HEADLINE,
            y + 15 - look.char_height,
            layer.layout.columns * look.char_width - 32,
        )
        if width > room + 8:
            kind, top, title = TEXT, y + 9, title[: room // look.char_width]
            width = look.char_width * len(title)
        left = (look.width - width - 32) // 2
        wanted[face, left, y + 3, ""] = layer.plain
        wanted[kind, left + 32, top, title] = layer.plain
    else:
        y += 0 if layer.page.rows else 22
        wanted[face, (look.width - 24) // 2, y + 6, ""] = layer.plain
        if width + 8 <= look.width:
            wanted[HEADLINE, (look.width - width) // 2, y + 32, title] = layer.plain
        else:
            title = title[: layer.layout.columns]
            wanted[TEXT, (look.width - look.char_width * len(title)) // 2, y + 38, title] = (
                layer.plain
            )


def _list_rows(layer: PageLayer, wanted: Items) -> None:
    look, columns, tops = layer.look, layer.layout.columns, layer.tops
    for line in range(len(tops) - 1):
        row = layer.first + line
        label, value = map(for_panel, layer.page.rows[row])
        label, value = label[: max(0, columns - len(value) - bool(value))], value[:columns]
        ink = layer.list_ink if row < layer.page.main_rows else layer.plain
        ink = layer.note_ink if layer.page.kinds.get(row) == NOTE_ROW else ink
        ink = layer.inverse if row == layer.page.selected else ink
        y = tops[line] + (row_height(layer, row) - look.char_height) // 2
        if layer.page.kinds.get(row) == KEYS:
            _list_keys(layer, wanted, label, y)
            continue
        kind = _DRAWN.get(layer.page.kinds.get(row, 0), TEXT)
        kind = TEXT if layer.look.mono and kind != BARS else kind
        if label:
            wanted[TEXT, layer.text_x, y, label] = ink
        if value:
            wanted[kind, layer.text_x + (columns - len(value)) * look.char_width, y, value] = ink


def _list_keys(layer: PageLayer, wanted: Items, label: str, y: int) -> None:
    """List a row of keys in three parts, so that the key in brackets can be highlighted."""
    x = layer.text_x
    for place, keys in enumerate(label.replace("]", "[").split("[")):
        if keys.strip():
            wanted[TEXT, x, y, keys] = layer.inverse if place == 1 else layer.plain
        x += (len(keys) + 1) * layer.look.char_width
