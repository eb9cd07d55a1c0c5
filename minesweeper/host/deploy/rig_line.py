"""Sets MINESWEEPER_RIG in someone's settings file, and leaves every other byte alone."""

from __future__ import annotations

import re

from minesweeper.settings import Choices
from minesweeper.settings.text import utf16_order

# In Latin-1, which keeps every byte, a UTF-8 byte-order mark is these three characters.
_START = "(?:^|(?<=[\r\ufeff])|(?<=^\xef\xbb\xbf))[ \t]*"
_LINE = "[\"']?MINESWEEPER[_-]RIG[\"']?[ \t]*=[^\r\n]*"
_ENCODINGS = {"little": "utf-16-le", "big": "utf-16-be", None: "latin-1"}


def with_rig(data: bytes, rig: str) -> bytes:
    """The file's content with the rig chosen, in the file's own encoding and line ends."""
    choices = Choices()
    choices.read_bytes(data)
    if choices.values.get("RIG") == rig and not any("_RIG" in line for line in choices.problems):
        return data
    encoding = _ENCODINGS[None if len(data) % 2 else utf16_order(data)]
    text, line = data.decode(encoding, "surrogatepass"), f'MINESWEEPER_RIG = "{rig}"'
    text, replaced = re.subn(_START + _LINE, line, text, flags=re.I | re.M)
    if not replaced:
        text, replaced = re.subn("^# ?" + _LINE, line, text, count=1, flags=re.M)
    if not replaced:
        newline = "\r\n" if "\r\n" in text else "\n"
        text += ("" if text.endswith("\n") or not text else newline) + line + newline
    return text.encode(encoding, "surrogatepass")
