"""A hint's marks are unlike the numbers and each other, and the slim counters are easy to read."""

from itertools import combinations

import eyes
import pytest
from note_rigs import layer_of, say, switched_on, take_up
from PIL import Image, ImageChops

from minesweeper.game.cells import COUNT, REVEALED
from minesweeper.scene import CLUE
from minesweeper.views import tiles
from minesweeper.views.panel.look import load_sheet

SIZES = ["24", "20", "16", "15", "12", "10", "9", "8"]  # Larger tiles are these, doubled.
THEMES = [(dark, color_blind) for dark in (False, True) for color_blind in (False, True)]
MARKS = range(tiles.PROVED_SAFE, tiles.QUESTION)


def drawn(size, dark, color_blind):
    """The tiles in grey, for an eye that sees no colour; less their edges, which any cell has."""
    name = f"tiles_{size}"
    bitmap, palette, side, _ = load_sheet(f"{eyes.ROOT}/assets/{name}.bmp", name, dark, color_blind)
    colors = (palette[bitmap[x, y]] for y in range(side) for x in range(bitmap.width))
    data = b"".join(color.to_bytes(3, "big") for color in colors)
    sheet = Image.frombytes("RGB", (bitmap.width, side), data).convert("L")
    edge = 1 + side // 15 + side // 24
    return [
        sheet.crop((x + edge, edge, x + side - edge, side - edge))
        for x in range(0, sheet.width, side)
    ]


def distance(one, other):
    """The share of their pixels that differ by a quarter of the way from black to white."""
    return sum(ImageChops.difference(one, other).histogram()[64:]) / (one.width * one.height)


@pytest.mark.parametrize(
    ("size", "theme"), [(size, theme) for size in SIZES for theme in THEMES] + [("mono", THEMES[0])]
)
def test_a_mark_is_unlike_a_number_a_flag_and_any_other_mark(size, theme):
    sprites = drawn(size, *theme)
    others = [*range(1, 9), tiles.COVERED, tiles.FLAG, tiles.MINE_HIT, tiles.QUESTION]
    pairs = [(mark, other) for mark in MARKS for other in others] + list(combinations(MARKS, 2))
    gaps = sorted((round(distance(sprites[a], sprites[b]), 2), a, b) for a, b in pairs)
    assert gaps[0][0] >= 0.2, gaps[:3]


@pytest.mark.parametrize("theme", THEMES)
def test_a_ticked_cell_never_has_the_warm_colours_of_a_boxed_number_or_the_cursor(theme):
    bitmap, palette, side, _ = load_sheet(f"{eyes.ROOT}/assets/tiles_24.bmp", "tiles_24", *theme)
    red, green, blue = palette[bitmap[tiles.PROVED_SAFE * side + 5, 5]].to_bytes(3, "big")
    assert red + 64 < min(green, blue)


@pytest.mark.parametrize("name", ["240x320", "128x64"])
def test_a_boxed_number_has_four_sides(build, name):
    console = switched_on(build, name)
    board = take_up(console, 4, 16, 10, 3)
    board.cursor = 63
    number = next(
        at for at in range(17, 30) if board.cells[at] & REVEALED and board.cells[at] & COUNT
    )
    say(console, "", {number: CLUE})
    layer = layer_of(console)
    row, col = divmod(layer.viewport.slot_of(number), layer.viewport.cols)
    x, y = layer.field.x + col * layer.size, layer.field.y + row * layer.size
    far, ink = (8, (255, 255, 255)) if layer.look.mono else (layer.size - 1, (0, 0, 0))
    points = [p for at in range(far + 1) for p in ((at, 0), (0, at), (at, far), (far, at))]
    picture = console.picture()
    assert {picture.getpixel((x + across, y + down)) for across, down in points} == {ink}


@pytest.mark.parametrize("name", ["160x128", "128x128", "128x64"])
def test_a_slim_huds_counters_are_bright_open_and_named(build, name):
    console = switched_on(build, name)
    take_up(console, 9, 9, 18, 3)
    picture = console.picture()
    sheet = "digits_mono" if name == "128x64" else "digits_8"
    assert [eyes.sprite_at(picture, sheet, 6, x, 0) for x in (0, 6, 12)] == [0, 1, 8]
    grey = picture.convert("L")
    assert grey.getpixel((0, 3)) > 200 and not grey.crop((1, 1, 4, 6)).getbbox()  # The 0 is open.

    # The labels' line begins above the display.
    assert eyes.find_text(picture, "mines") == (21, 0)
    assert eyes.find_text(picture, "secs") == (picture.width - 45, 0)
