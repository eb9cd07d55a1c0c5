"""Draws the sprite sheets in assets/. Run `make assets` after a change here or in the art."""

from __future__ import annotations

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import font_art
import sprite_art as art
from draw_fonts import font_sheet
from PIL import Image, ImageDraw

# views/panel/themes.py knows the first twelve, and recolours by position. docs/art.md lists them.
PALETTE = (
    *(0xB0B0B0, 0xFFFFFF, 0x686868, 0xE8E8E8),
    *(0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x707070),
    *(0xFF1010, 0xE8E8E8, 0xFFE000, 0x000000),
)
TILE, LIGHT, SHADOW, GROUND, FIRST_COUNT = range(5)
# Every theme keeps these cool, and plain against the ground. The 2's green turns brown or yellow.
BLUE, TEAL = FIRST_COUNT, FIRST_COUNT + 5
INK, RED, RIM, YELLOW, BLACK = 10, 12, 13, 14, 15
INKS = {"k": INK, "w": LIGHT, "r": RED, "y": YELLOW, "b": BLACK}
MONO_PALETTE = (0x000000, 0xFFFFFF)
COUNTER_PALETTE = (PALETTE[BLACK], PALETTE[RED])  # No theme changes the counters.
SLIM_COUNTER_PALETTE = (PALETTE[BLACK], PALETTE[YELLOW])  # Red is too dim for so few pixels.

# By tile size: the font, its zoom, the icons, and the depth of the bevel.
STYLES = {
    24: (art.DIGITS_6X7, 2, art.ICONS_15, 3),
    20: (art.DIGITS_6X7, 2, art.ICONS_15, 2),
    16: (art.DIGITS_9X10, 1, art.ICONS_9, 2),
    15: (art.DIGITS_9X10, 1, art.ICONS_9, 2),
    12: (art.DIGITS_6X7, 1, art.ICONS_9, 1),
    10: (art.DIGITS_5X7, 1, art.ICONS_7, 1),
    9: (art.DIGITS_5X7, 1, art.ICONS_7, 1),
    8: (art.DIGITS_4X5, 1, art.ICONS_5, 1),
}
# The lit segments of 0 to 9 and a minus; a is the top one, then clockwise, and g the middle.
SEGMENTS = (
    "abcdef",
    "bc",
    "abdeg",
    "abcdg",
    "bcfg",
    "acdfg",
    "acdefg",
    "abc",
    "abcdefg",
    "abcdfg",
    "g",
)

Art = tuple[str, ...]


def split(text: str) -> list[Art]:
    """The sprites that stand side by side in a block of text."""
    return list(zip(*(line.split() for line in text.strip().splitlines()), strict=True))


def inked(sprite: Art, letter: str) -> Art:
    """A sprite with another colour for its ink."""
    return tuple(line.replace("k", letter) for line in sprite)


def blank(width: int, height: int, color: int) -> Image.Image:
    return Image.new("P", (width, height), color)


def stamp(
    image: Image.Image, sprite: Art, ink: int = INK, zoom: int = 1, nudge: int = 0
) -> Image.Image:
    """Draw text art in the middle of an image."""
    left = (image.width - len(sprite[0]) * zoom + nudge) // 2
    top = (image.height - len(sprite) * zoom + nudge) // 2
    for y, line in enumerate(sprite):
        for x, letter in enumerate(line):
            if letter != ".":
                x0, y0 = left + x * zoom, top + y * zoom
                image.paste(INKS.get(letter, ink), (x0, y0, x0 + zoom, y0 + zoom))
    return image


def raised(size: int, depth: int, color: int = TILE) -> Image.Image:
    image = blank(size, size, color)
    draw = ImageDraw.Draw(image)
    for near in range(depth):
        far = size - 1 - near
        draw.line([(near, far - 1), (near, near), (far - 1, near)], LIGHT)
        draw.line([(near + 1, far), (far, far), (far, near + 1)], SHADOW)
    return image


def striped(size: int, depth: int) -> Image.Image:
    """A covered cell with slanting stripes."""
    image, width = raised(size, depth), max(2, size // 5)
    for y in range(depth, size - depth):
        for x in range(depth, size - depth):
            image.putpixel((x, y), GROUND if (x + y) // width % 2 else BLUE)
    return image


def ticked(size: int, depth: int, tick: Art) -> Image.Image:
    """A teal cell. A small one has no light edge, which its tick would run into."""
    image = raised(size, depth, TEAL)
    if depth == 1:
        image.paste(TEAL, (0, 0, size - 1, size - 1))
    return stamp(image, inked(tick, "#"), GROUND)


def marked_flag(size: int, depth: int, flag: Art) -> Image.Image:
    """A flag in negative, which no eye can take for a plain one or a number, in a golden rim."""
    image = blank(size, size, INK)
    ImageDraw.Draw(image).rectangle((0, 0, size - 1, size - 1), outline=YELLOW, width=depth)
    return stamp(image, inked(flag, "#"), GROUND)


def sunken(size: int, color: int = GROUND) -> Image.Image:
    image = blank(size, size, color)
    ImageDraw.Draw(image).line([(0, size - 1), (0, 0), (size - 1, 0)], SHADOW)
    return image


def rimmed(size: int) -> Image.Image:
    """A number's ground. Its rim shows only in a clue's colours, as a frame."""
    image = blank(size, size, GROUND)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, size - 1, size - 1), outline=RIM, width=1 + size // 20)
    draw.line([(0, size - 1), (0, 0), (size - 1, 0)], SHADOW)
    return image


def tiles(size: int) -> list[Image.Image]:
    """In the order of views/tiles.py."""
    font, zoom, icons, depth = STYLES[size]
    digits, (flag, mine, cross, tick) = split(font), split(icons)
    small_flag, small_mine = split(art.ICONS_5)[:2] if size == 9 else (flag, mine)
    burst = stamp(sunken(size, RED), inked(mine, "b"), nudge=1)
    ImageDraw.Draw(burst).rectangle((0, 0, size - 1, size - 1), outline=BLACK)
    grey_flag = tuple(line.replace("r", "#").replace("k", "#") for line in flag)
    question = (
        split(art.QUESTION_MARKS_7)[size >= 12] if size > 8 else split(art.QUESTION_MARK_5)[0]
    )
    return [
        sunken(size),
        *(stamp(rimmed(size), d, FIRST_COUNT + n, zoom, 1) for n, d in enumerate(digits)),
        raised(size, depth),
        stamp(raised(size, depth), flag),
        stamp(sunken(size), mine, nudge=1),
        burst,
        stamp(stamp(sunken(size), grey_flag, SHADOW, nudge=1), cross, nudge=1),
        ticked(size, depth, tick),
        stamp(raised(size, depth), small_mine),
        marked_flag(size, depth, small_flag),
        striped(size, depth),
        stamp(raised(size, depth), question, INK, 2 if size >= 20 else 1),
    ]


def mono_tiles() -> list[Image.Image]:
    ground, *others = (stamp(blank(8, 8, 0), sprite, 1) for sprite in split(art.MONO_TILES))
    digits = split(art.DIGITS_4X5)
    plain = [stamp(blank(8, 8, 0), digit, 1, nudge=1) for digit in digits]
    return [ground, *plain, *others]


def cursor(size: int, rings: tuple[int, int]) -> Image.Image:
    """Two rings, from the outside in. They lie outside the cell, so that its bevel shows."""
    image = blank(size + 4, size + 4, 0)
    for inset, color in enumerate(rings):
        far = size + 3 - inset
        ImageDraw.Draw(image).rectangle((inset, inset, far, far), outline=color)
    return image


def mono_cursor() -> Image.Image:
    """Its corners are heavy, unlike a number's box, and it spares the foot of the number above."""
    image = cursor(8, (1, 2))
    image.paste(0, (4, 0, 8, 1))
    for near in (0, 1, 2):
        for x, y in ((near, 0), (0, near)):
            for point in ((x, y), (11 - x, y), (x, 11 - y), (11 - x, 11 - y)):
                image.putpixel(point, 2)
    return image


def seven_segments(lit: str, width: int, height: int) -> Image.Image:
    """Slim strokes and no unlit ones, so that the holes of 0, 8 and 9 stay open."""
    image, right, middle = blank(width, height, 0), width - 3, height // 2 - 1
    left, bottom = 1 + width // 13, height - 3
    for name, y in {"a": 1, "g": middle, "d": bottom}.items():
        image.paste(int(name in lit), (left + 1, y, right + 1, y + 2))
    upper, lower = (2, middle + 1), (middle + 1, bottom + 1)
    for name, x, (top, foot) in (
        ("f", left, upper),
        ("b", right, upper),
        ("e", left, lower),
        ("c", right, lower),
    ):
        if name in lit:
            image.paste(1, (x, top, x + 2, foot))
    return image


def face(features: Art, pressed: bool) -> Image.Image:
    image = sunken(24, TILE) if pressed else raised(24, 2)
    near = 3 + pressed
    ImageDraw.Draw(image).ellipse((near, near, near + 17, near + 17), YELLOW, BLACK)
    return stamp(image, features, nudge=2 * pressed)


def sheets() -> Iterator[tuple[str, tuple[int, ...], list[Image.Image]]]:
    """Each sheet's name, palette and sprites."""
    for size in STYLES:
        yield f"tiles_{size}", PALETTE, tiles(size)
        yield f"cursor_{size}", (0x00FF00, 0xFF6000), [cursor(size, (1, 1))]
    counter, small_faces = split(art.COUNTER_5X7), split(art.FACES_8)
    yield "digits_23", COUNTER_PALETTE, [seven_segments(lit, 13, 23) for lit in SEGMENTS]
    yield "digits_18", COUNTER_PALETTE, [seven_segments(lit, 10, 18) for lit in SEGMENTS]
    slim = [stamp(blank(6, 8, 0), digit, 1) for digit in counter]
    yield "digits_8", SLIM_COUNTER_PALETTE, slim
    yield "faces_24", PALETTE, [face(f, n == 1) for n, f in enumerate(split(art.FEATURES_14))]
    yield "faces_8", PALETTE, [stamp(blank(8, 8, BLACK), sprite) for sprite in small_faces]
    yield "tiles_mono", MONO_PALETTE, mono_tiles()
    yield "cursor_mono", (0x000000, *MONO_PALETTE), [mono_cursor()]
    yield "digits_mono", MONO_PALETTE, slim
    lit = [tuple(line.replace("b", ".").replace("y", "#") for line in f) for f in small_faces]
    yield "faces_mono", MONO_PALETTE, [stamp(blank(8, 8, 0), sprite, 1) for sprite in lit]
    yield "font_13", MONO_PALETTE, [font_sheet(font_art.BOLD, font_art.BOLD_ACCENTS, 7, 13)]
    yield "font_10", MONO_PALETTE, [font_sheet(font_art.SMALL, font_art.SMALL_ACCENTS, 6, 10)]


def to_bmp(palette: tuple[int, ...], sprites: list[Image.Image]) -> bytes:
    """A bottom-up BMP of 1 or 4 bits a pixel. Pillow would write 8, at twice the size."""
    width, height = sprites[0].width * len(sprites), sprites[0].height
    bits = 1 if len(palette) <= 2 else 4
    stride = (width * bits + 31) // 32 * 4
    pixels = b""
    for y in reversed(range(height)):
        row = 0
        for sprite in sprites:
            for index in sprite.crop((0, y, sprite.width, y + 1)).tobytes():
                row = row << bits | index
        pixels += (row << stride * 8 - width * bits).to_bytes(stride, "big")
    start = 54 + 4 * len(palette)
    header = struct.pack("<2sI4xI", b"BM", start + len(pixels), start)
    header += struct.pack("<IiiHHII8xI4x", 40, width, height, 1, bits, 0, len(pixels), len(palette))
    return header + struct.pack(f"<{len(palette)}I", *palette) + pixels


def main(folder: Path) -> None:
    for name, palette, sprites in sheets():
        (folder / f"{name}.bmp").write_bytes(to_bmp(palette, sprites))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
