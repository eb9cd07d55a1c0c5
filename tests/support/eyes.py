"""Reads a picture as a player would: tiles, counters and text, from its pixels alone."""

from functools import cache, reduce
from itertools import product
from pathlib import Path

from PIL import Image, ImageChops

from minesweeper.host.blinka import displayio  # noqa: F401
from minesweeper.views.tiles import GLYPHS

ROOT = Path(__file__).parents[2]


_TOP_BITS = bytes(level & 0xF8 for level in range(256))


def _coarse(image):
    """A panel keeps only the top bits of each colour."""
    return image.convert("RGB").tobytes().translate(_TOP_BITS)


@cache
def _sprites(sheet, width):
    with Image.open(ROOT / "assets" / f"{sheet}.bmp") as image:
        return [
            image.crop((x, 0, x + width, image.height)).convert("RGB")
            for x in range(0, image.width, width)
        ]


@cache
def _lookup(sheet, width, inset):
    sprites = _sprites(sheet, width)
    inner = (inset, inset, width - inset, sprites[0].height - inset)
    return {_coarse(sprite.crop(inner)): n for n, sprite in reversed(list(enumerate(sprites)))}


def sprite_at(picture, sheet, width, x, y, inset=0):
    """Which of a sheet's sprites is at a point, or None."""
    height = _sprites(sheet, width)[0].height
    box = (x + inset, y + inset, x + width - inset, y + height - inset)
    return _lookup(sheet, width, inset).get(_coarse(picture.crop(box)))


def corner(display, rows, cols, size, top=32, left=0, mono=False):
    """Of a board beside a HUD. It sits above the middle where that leaves room for a note."""
    (width, height), scale = display, 1 + (max(top, left) >= 64)  # A doubled HUD.
    line = (13 if min(display) // scale >= 240 else 10) * scale
    spare = height - top - rows * size
    above = spare // 2 if mono or spare < 2 * line else max(3 * scale, spare // 2 - 5 * line // 2)
    return (left + width - cols * size) // 2, top + above


def tiles(picture, rows, cols, size, top, sheet=None, left=0):
    """The board as lines of glyphs. The rim of each tile may be under the cursor."""
    left, top = corner(picture.size, rows, cols, size, top, left, sheet == "tiles_mono")
    if size > 24:
        field = picture.crop((left, top, left + cols * size, top + rows * size))
        left, top, size = 0, 0, size // 2
        picture = field.resize((cols * size, rows * size), Image.Resampling.NEAREST)
    sheet = sheet or f"tiles_{size}"

    def glyph(row, col):
        tile = sprite_at(picture, sheet, size, left + col * size, top + row * size, 2)
        return "?" if tile is None else GLYPHS[tile]

    return ["".join(glyph(row, col) for col in range(cols)) for row in range(rows)]


def board(picture, rows, cols, size, sheet=None):
    """`tiles`, wherever the HUD is."""
    places = [(0, 32), (0, 8), (0, 64), (0, 0), (32, 0), (48, 0), (52, 0), (64, 0), (104, 0)]
    places.append((6 + cols * size - picture.width, 8))  # Slid to the left, for a note.
    seen = [tiles(picture, rows, cols, size, top, sheet, left) for left, top in places]
    return min(seen, key=lambda lines: "".join(lines).count("?"))


def clue_at(picture, size, x, y):
    """The number that stands at a point in black on yellow, with a frame; or None."""
    seen = _coarse(picture.crop((x + 2, y + 2, x + size - 2, y + size - 2)))
    framed = picture.getpixel((x + size // 2, y + size - 1)) == (0, 0, 0)
    for number, sprite in enumerate(_sprites(f"tiles_{size}", size)[:9]):
        plain = sprite.crop((2, 2, size - 2, size - 2)).tobytes()
        ground = (plain[at : at + 3] == b"\xe8" * 3 for at in range(0, len(plain), 3))
        if seen == b"".join(b"\xf8\xe0\0" if each else bytes(3) for each in ground):
            return number if framed else -number
    return None


def counters(picture):
    """The two seven-segment counters of a large panel."""

    def read(left):
        digits = (sprite_at(picture, "digits_23", 13, left + 13 * n, 4) for n in range(3))
        return "".join("?" if digit is None else "0123456789-"[digit] for digit in digits)

    return read(8), read(picture.width - 47)


def face(picture):
    number = sprite_at(picture, "faces_24", 24, (picture.width - 24) // 2, 4)
    return ("normal", "pressed", "cool", "dead")[number]


def _bounds(picture, color):
    """Of a colour's pixels, or None."""
    masks = [
        band.point(lambda level, wanted=wanted: 255 * (level & 0xF8 == wanted & 0xF8))
        for band, wanted in zip(picture.convert("RGB").split(), color.to_bytes(3, "big"))
    ]
    return reduce(ImageChops.darker, masks).getbbox()


def cursor_box(picture):
    """The bounds of the cursor's orange."""
    return _bounds(picture, 0xFF6000)


def note_box(picture):
    """The bounds of a note's yellow paper, or None."""
    return _bounds(picture, 0xFFFFC8)


_LETTERS = "".join(map(chr, [*range(32, 128), *range(160, 256)])).replace("¼½", "Œœ")


@cache
def _letter(font, character):
    """Its rows, from the top of a capital to the baseline."""
    if font == "firmware's":
        import terminalio

        glyph = terminalio.FONT.get_glyph(ord(character)).bitmap
        return [[glyph[x, y] for x in range(6)] for y in range(2, 10)]
    width, height, first = {"bold": (7, 13, 2), "small": (6, 10, 1)}[font]
    row, col = divmod(_LETTERS.index(character), 32)
    with Image.open(ROOT / "assets" / f"font_{height}.bmp") as sheet:
        return [
            [int(bool(sheet.getpixel((col * width + x, row * height + y)))) for x in range(width)]
            for y in range(first, height - 2)
        ]


def has_letter(character):
    """Whether both fonts draw something for it."""
    drawn = (_letter(font, character) for font in ("bold", "small"))
    return character in _LETTERS and all(any(map(any, rows)) for rows in drawn)


def find_text(picture, text, fonts=("bold", "small")):
    """Where `text` stands in one of the fonts, at either size and in any ink, or None."""
    grey = picture.convert("L")
    for is_ink in (lambda level: level < 8, lambda level: level > 224):
        mask = grey.point(lambda level, is_ink=is_ink: int(is_ink(level))).tobytes()
        for font, zoom in product(fonts, (1, 2)):
            rows = zip(*(_letter(font, character) for character in text))
            lines = [
                bytes(bit for letter in row for bit in letter for _ in range(zoom))
                for row in rows
                for _ in range(zoom)
            ]
            key = max(range(len(lines)), key=lambda n, lines=lines: sum(lines[n]))
            at = mask.find(lines[key])
            while at >= 0:
                top = at - key * picture.width
                if all(
                    mask.startswith(line, top + n * picture.width) for n, line in enumerate(lines)
                ):
                    return top % picture.width, top // picture.width
                at = mask.find(lines[key], at + 1)
    return None
