"""Sets a note's words on its paper, a page at a time and in small pieces."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.report import wrap
from minesweeper.views.panel.look import BAR_INK, DESKTOP, LIGHT, NOTE, NOTE_INK
from minesweeper.views.panel.note_place import measure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.views.panel.look import Area, Look

_PIXELS_PER_TURN = const(1728)


def first_page(text: str, columns: int, most: int) -> tuple[list[str], str]:
    """Return up to `most` lines, and the rest. The lines end in dots if text is left."""
    lines = wrap(text, columns)
    if len(lines) > most:
        del lines[most:]
        if len(lines[-1]) > columns - 3:
            cut = lines[-1].rfind(" ", 0, columns - 2)
            lines[-1] = lines[-1][: max(0, cut) if cut > 0 or most > 1 else columns - 3]
    for line in lines:
        text = text[len(line) :].lstrip()
    if text:
        lines[-1] = lines[-1].rstrip(".") + "..."
    return lines, text


def pieces(
    look: Look, area: Area, lines: list[str], keys: list[str]
) -> Iterator[displayio.TileGrid]:
    """Yield the paper with its words, and then the strip of `keys` at its foot."""
    columns, (x, y, width, height) = measure(look, area)[0], (edge // look.scale for edge in area)
    strip = len(keys) * look.char_height
    if keys:
        strip += min(3, (height - strip - len(lines) * look.char_height) // 2)
    yield from _block(look, (x, y, width, height - strip), columns, lines, look.ink(NOTE_INK, NOTE))
    keys = [" " * ((columns - len(line)) // 2) + line for line in keys]
    ink = look.ink(LIGHT if look.mono else BAR_INK, DESKTOP)
    yield from _block(look, (x, y + height - strip, width, strip), columns, keys, ink)


def _block(
    look: Look, area: Area, columns: int, lines: list[str], ink: displayio.Palette
) -> Iterator[displayio.TileGrid]:
    """Yield the margins, and then the lines. vectorio is not used, as the group is showing."""
    x, y, width, height = area
    across, down = columns * look.char_width, len(lines) * look.char_height
    left, top = x + (width - across + 1) // 2, y + (height - down) // 2
    budget = _PIXELS_PER_TURN // look.scale**2
    margins = (
        (x, y, x + width, top),
        (x, top, left, top + down),
        (left + across, top, x + width, top + down),
        (x, top + down, x + width, y + height),
    )
    for x, y, right, bottom in margins:
        step = max(1, budget // max(1, right - x))
        for row in range(y, bottom if right > x else y, step):
            blank = displayio.Bitmap(right - x, 1, 2)
            yield displayio.TileGrid(
                blank, pixel_shader=ink, height=min(step, bottom - row), x=x, y=row
            )
    step = budget // (look.char_width * look.char_height)
    for row, line in enumerate(lines):
        line += " " * (columns - len(line))
        for col in range(0, columns, step):
            x, y = left + col * look.char_width, top + row * look.char_height
            yield look.lettering(line[col : col + step], ink, x, y)
