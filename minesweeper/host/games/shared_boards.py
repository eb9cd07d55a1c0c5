"""Boards as people post them: grids of spoilers in chat, and links with b= and m=."""

from __future__ import annotations

import re
from urllib.parse import parse_qs

from minesweeper.grid import Grid

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SQUARES = ("white_large_square", "black_large_square", "blue_square")
_SHORTCODES = {name: str(number) for number, name in enumerate(_NAMES)}
_SHORTCODES |= dict.fromkeys(("bomb", "boom", "collision"), "*") | dict.fromkeys(_SQUARES, ".")
_SHORTCODE = re.compile(r":([a-z_]{1,40}):", re.I)
_SPOILER = re.compile(r"\|\|([^|\n]{1,50})\|\||>!([^\n]{1,50}?)!<")
# The last are what make an emoji of a digit, and the unseen space that keeps spoilers apart.
_EMOJI = str.maketrans("💣💥⬜⬛🟦", "**...", "\ufe0f\u20e3\u200b")

_QUERY = re.compile(r"\?([\w=&;.+-]+)", re.A)
_LEVEL_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def unspoiled(text: str) -> str:
    """Chat with a plain character for each of its cells. Other text comes back as it is."""
    lines = text.translate(_EMOJI).splitlines()
    for number, line in enumerate(lines, 1):
        names = _SHORTCODE.findall(line)
        if len(names) > 1 and (odd := [name for name in names if name.lower() not in _SHORTCODES]):
            raise ValueError(f"line {number} has :{odd[0]}:; write :bomb:, or :zero: to :eight:")
    text = _SPOILER.sub(lambda cell: (cell[1] or cell[2]).strip("`\\ ") or ".", "\n".join(lines))
    return _SHORTCODE.sub(lambda code: _SHORTCODES.get(code[1].lower(), code[0]), text)


def linked_ids(text: str) -> set[str]:
    """The game ID of each link of JSMinesweeper's or LlamaSweeper's kind."""
    queries = (parse_qs(each.lower().replace("&amp;", "&")) for each in _QUERY.findall(text))
    return {_link_id(q["b"][0], q["m"][0].rstrip(".")) for q in queries if "b" in q and "m" in q}


def game_id(grid: Grid, bits: str) -> str:
    """`bits` has a 1 for each mine and a 0 for each other cell, row by row."""
    bits += "0" * (-len(bits) % 4)
    return f"{grid.cols}x{grid.rows}:u{int(bits, 2):0{len(bits) // 4}x}"


def _link_id(size: str, mines: str) -> str:
    if not (re.fullmatch(r"[123]|\d{2,6}", size) and re.fullmatch("[0-9a-v]+", mines)):
        raise ValueError("a link's b is a size such as 0505, and its m has only 0 to 9 and a to v")
    half = len(size) // 2
    width, height = _LEVEL_SIZES.get(size) or (int(size[:half]), int(size[half:]))
    grid = Grid(height, width)
    if len(mines) != (needed := (grid.size + 4) // 5):
        fault = "is cut short" if len(mines) < needed else "is too long"
        raise ValueError(f"its m {fault}: {width}x{height} takes {needed} digits, not {len(mines)}")
    return game_id(grid, f"{int(mines, 32):0{needed * 5}b}"[: grid.size])
