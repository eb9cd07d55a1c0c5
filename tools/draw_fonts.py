"""Puts the letters of font_art.py on a sheet, for draw_sheets.py."""

from __future__ import annotations

import unicodedata

from PIL import Image

_ACROSS = 32
# Latin-1 without its control codes, and with the two ligatures where Latin-9 has them.
_CODES = (*range(0x20, 0x80), *range(0xA0, 0x100))
CHARACTERS = "".join(map(chr, _CODES)).replace("¼½", "Œœ")
_ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030a\u0327"  # In the order of the art.
_CEDILLA = _ACCENTS[-1]
_DESCENT = 2
_ABOVE_SMALL_LETTERS = 2  # A capital is this many rows taller than an x.

Glyph = list[str]


def _side_by_side(lines: list[str]) -> list[Glyph]:
    return [list(glyph) for glyph in zip(*map(str.split, lines), strict=True)]


def _drawn(art: str, height: int) -> dict[str, Glyph]:
    """The glyphs of the art, each as tall as the sheet's."""
    glyphs: dict[str, Glyph] = {}
    for block in art.strip().split("\n\n"):
        names, *lines = block.splitlines()
        glyphs.update(zip(names.split(), _side_by_side(lines), strict=True))
    capital = len(glyphs["A"])
    glyphs[" "] = glyphs["\xa0"] = []
    for upright, turned in ("!¡", "?¿"):
        glyphs[turned] = [""] * _DESCENT + [line[::-1] for line in reversed(glyphs[upright])]
    above = [""] * (height - _DESCENT - capital)
    return {name: (above + glyph + [""] * height)[:height] for name, glyph in glyphs.items()}


def _accented(letter: str, glyph: Glyph, accent: Glyph) -> Glyph:
    """A capital loses a row to make room, and an i its dot."""
    if letter.isupper():
        shortened = len(glyph) - _DESCENT - 3
        return accent + glyph[1:shortened] + glyph[shortened + 1 :]
    top = [bool(line) for line in glyph].index(True) + _ABOVE_SMALL_LETTERS
    return [""] * (top - 3) + accent + [""] + glyph[top:]


def font_sheet(art: str, accent_art: str, width: int, height: int) -> Image.Image:
    """A character that is neither drawn nor a letter with an accent is a question mark."""
    glyphs = _drawn(art, height)
    accents = dict(zip(_ACCENTS, _side_by_side(accent_art.strip().splitlines()), strict=True))
    sheet = Image.new("P", (_ACROSS * width, len(CHARACTERS) // _ACROSS * height))
    for place, character in enumerate(CHARACTERS):
        letter, *marks = list(unicodedata.normalize("NFD", character))
        glyph = glyphs.get(letter, glyphs["?"])
        if marks == [_CEDILLA]:
            glyph = glyph[:-_DESCENT] + accents[_CEDILLA]
        elif marks:
            glyph = _accented(letter, glyph, accents[marks[0]])
        for y, line in enumerate(glyph, place // _ACROSS * height):
            for x, pixel in enumerate(line, place % _ACROSS * width):
                sheet.putpixel((x, y), pixel == "#")
    return sheet
