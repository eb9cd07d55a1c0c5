"""Tells what form a board was given in, by its content."""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import unquote

from minesweeper.game import Game, codes
from minesweeper.host.files import read_limited, read_start
from minesweeper.host.games import shared_boards, text_layouts
from minesweeper.host.text import text_of
from minesweeper.levels import LEVELS
from minesweeper.settings.added_levels import folded, usual_mines

MAX_FILE_BYTES = 1 << 18
_WRAPPING = "\"'`<>()[] \t\r\n\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb\ufeff"
_ID_START = r"(?<![0-9])\d{1,9}x\d{1,9}[a-z0-9]{0,40}[:#]"
_ID = re.compile(_ID_START + r"(?:\s*\d+,\s*\d+,)?\s*[a-z0-9,]*", re.I | re.A)
_MORE_DIGITS = re.compile(r"\s+[0-9a-f]+\b", re.I | re.A)
_BY = r"(?: *(?:[x\u00d7*]|by) *)"
_MINES = r"(?:[ ,;(]*(?:[x\u00d7*nm/+-]|with|mines:?)? *(?<!\d)(\d{1,9})(?: *(?:mines?|m))?)?"
_SIZES = (
    re.compile(rf"(\d{{1,9}}){_BY}(\d{{1,9}}){_MINES}", re.I),
    re.compile(rf"(\d{{1,3}})[ ,;/-]+(\d{{1,3}}){_MINES}", re.I),  # A code's groups have four.
    re.compile(rf"(\d{{1,3}}){_BY}(\d{{1,3}}): *([1-9]\d{{0,3}})", re.I),
)
_LIKE_A_CODE = re.compile(r"\d\w{3}[-\w ]*")
_KINDS = (
    "a board code, a Mines game ID or link, a text file with one or with rows of * and ., "
    "a replay, or an .mbf file"
)


def content(source: str) -> str | bytes:
    """The game ID, code, level or size that `source` holds or names; or an .mbf file's bytes."""
    if not os.path.isfile(source):
        if found := _find(source):
            return found
        if not (re.search(r"[./\\]", source) or os.path.exists(source)) or "://" in source:
            raise ValueError(f"it is no board; give a level, a size such as 30x16, {_KINDS}")
    elif text_layouts.has_rawvf_board(start := text_of(read_start(Path(source), MAX_FILE_BYTES))):
        return str(text_layouts.game_id_of(start))  # Its mouse events may run to megabytes.
    data = read_limited(Path(source), MAX_FILE_BYTES, "a board")
    if _is_mbf(data):
        return data
    text = text_of(data)
    if found := _find(text):
        return found
    is_binary = not "".join(text.replace("\u200b", "").split()).isprintable()
    if source.lower().endswith(".mbf") and (is_binary or data[2:3] == b"\0"):
        return data  # Its reader can say what is wrong with it.
    if not is_binary and (found := text_layouts.game_id_of(text)):
        return found
    raise ValueError(f"it is no board file; the kinds that are read are {_KINDS}")


def is_id(text: str) -> bool:
    """Whether what `content` gave is a game ID."""
    return bool(re.match(_ID_START, text, re.I)) and not _match_size(text)


def level_called(text: str) -> int | None:
    """The number of the level with that name, in any case and with or without its accents."""
    names = [folded(level[0]) for level in LEVELS]
    name = folded(text) if len(text) < 200 else ""  # A board file can be long.
    return names.index(name) if name in names else None


def size_of(text: str) -> tuple[int, int, int] | None:
    """The rows, columns and mines of a level's name, or of a width, a height and maybe mines."""
    if (level := level_called(text)) is not None:
        return LEVELS[level][1:]
    match = _match_size(text)
    if match is None:
        return None
    cols, rows = int(match[1]), int(match[2])
    mines = int(match[3]) if match[3] else usual_mines(rows * cols)
    Game(rows, cols, mines)  # It names whatever is impossible.
    return rows, cols, mines


def _match_size(text: str) -> re.Match[str] | None:
    match = next(filter(None, (pattern.fullmatch(text) for pattern in _SIZES)), None)
    if match and re.search(r"\d:", text):
        is_bitmap = len(match[3]) == (int(match[1]) * int(match[2]) + 3) // 4
        return None if is_bitmap else match
    return None if _decodes(text) else match


def _is_mbf(data: bytes) -> bool:
    end = 4 + 2 * int.from_bytes(data[2:4], "big")
    return len(data) >= end and all(data[:2]) and not data[end:].strip(b"\r\n")


def _find(text: str) -> str | None:
    if level_called(text) is not None:  # Its name may end in a bracket.
        return text
    text = unquote(unquote(text)).strip(_WRAPPING)  # A link inside a link is encoded twice.
    if _match_size(text):
        return text
    ids = {_whole_id(text, match) for match in _ID.finditer(text)} | shared_boards.linked_ids(text)
    if len(ids) > 1:
        raise ValueError(f"it holds {len(ids)} game IDs; give one of them")
    if ids:
        return ids.pop()
    is_level = level_called(text) is not None
    return text if is_level or _is_code(text) else None


def _is_code(text: str) -> bool:
    """One with a slip in it counts too, so that the slip is named."""
    return _decodes(text) or bool(_LIKE_A_CODE.fullmatch(text))


def _decodes(text: str) -> bool:
    try:
        codes.decode(text)
    except ValueError:
        return False
    return True


def _whole_id(text: str, match: re.Match[str]) -> str:
    """An ID that is too short goes on after the next space, as mail breaks long lines."""
    found, end = match[0].rstrip(","), match.end()
    width, height = map(int, re.findall(r"\d+", found)[:2])
    digits = len(re.split("[:,]", found)[-1].strip().lstrip("umUM"))
    while digits * 4 < width * height and (more := _MORE_DIGITS.match(text, end)):
        found, end, digits = found + more[0], more.end(), digits + len(more[0].strip())
    return "".join(found.split())
