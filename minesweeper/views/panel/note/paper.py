"""A note's paper and its lines, as pieces that are small enough to send one at a time."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.report import wrap
from minesweeper.views.panel.look import CHAR_HEIGHT, CHAR_WIDTH, NOTE, NOTE_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.views.panel.look import Area, Look

_PIXELS_PER_TURN = const(1728)


def measure(look: Look, area: Area) -> tuple[int, int, int]:
    """How many columns and lines an area holds, and the pitch of the lines."""
    pitch, margin = (10, 2) if look.mono else (11, 4)
    lines = (area[3] // look.scale - CHAR_HEIGHT) // pitch + 1
    return (area[2] // look.scale - margin) // CHAR_WIDTH, lines, pitch


def first_page(text: str, columns: int, most: int) -> tuple[list[str], str]:
    """At `most` so many lines of a text, and the rest of it. They end in dots if there is any."""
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


def copy_letters(piece: displayio.TileGrid, shown: displayio.TileGrid) -> None:
    """Only those that differ, as even the same letter would be sent again."""
    for col in range(min(shown.width, piece.width)):
        if shown[col] != piece[col]:
            shown[col] = piece[col]


def pieces(look: Look, area: Area, lines: list[str]) -> Iterator[displayio.TileGrid]:
    """The margins, and then the lines, from the last up: each overlaps the next by its tails.

    Not vectorio shapes, as the group is already showing.
    """
    columns, most, pitch = measure(look, area)
    x, y, width, height = (edge // look.scale for edge in area)
    across, down = columns * CHAR_WIDTH, (most - 1) * pitch + CHAR_HEIGHT
    left, top = x + (width - across + 1) // 2, y + (height - down) // 2
    budget, ink = _PIXELS_PER_TURN // look.scale**2, look.ink(NOTE_INK, NOTE, opaque=True)
    margins = (
        (x, y, x + width, top),
        (x, top, left + across * look.mono, top + down),  # Mono letters bring no paper.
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
    step, ink = budget // (CHAR_WIDTH * CHAR_HEIGHT), look.ink(NOTE_INK, NOTE)
    lines = [""] * ((most - len(lines)) // 2) + lines + [""] * most
    for row in range(most - 1, -1, -1):
        line = lines[row] + " " * (columns - len(lines[row]))
        for col in range(0, columns, step):
            x, y = left + col * CHAR_WIDTH, top + row * pitch
            yield look.lettering(line[col : col + step], ink, x, y)
