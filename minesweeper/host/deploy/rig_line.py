"""Sets MINESWEEPER_RIG in someone's settings file, and leaves every other byte alone."""

from __future__ import annotations

import re

from minesweeper.host.settings import on_a_board
from minesweeper.settings.entries import PREFIX, entries, plain_lines, utf16_order

# In Latin-1, which keeps every byte, a UTF-8 byte-order mark is these three characters.
_BYTE_ORDER_MARK = "\ufeff|\xef\xbb\xbf"
_COMMENTED_OUT = "# ?MINESWEEPER_RIG *="
_IN_BRACES = r"""(?i)(rig["']?\s*=\s*)[^,}]*"""
_ENCODINGS = {"little": "utf-16-le", "big": "utf-16-be", None: "latin-1"}


def with_rig(data: bytes, rig: str) -> bytes:
    """The file's content with the rig chosen, in the file's own encoding and line ends."""
    choices = on_a_board(data)
    if choices.values.get("RIG") == rig and not any("_RIG" in line for line in choices.problems):
        return data
    encoding = _ENCODINGS[None if len(data) % 2 else utf16_order(data)]
    text, wanted = data.decode(encoding, "surrogatepass"), f'MINESWEEPER_RIG = "{rig}"'
    pieces = re.split("(\r\n|\r|\n)", text)  # Each line, and then its end.
    places = [2 * each.line for each in entries(plain_lines(data)) if each.name == PREFIX + "RIG"]
    spare = [at for at, piece in enumerate(pieces) if re.match(_COMMENTED_OUT, piece)]
    for at in places or spare[:1]:
        if "{" in pieces[at].split("#")[0]:
            pieces[at] = re.sub(_IN_BRACES, rf'\1"{rig}"', pieces[at])
        else:
            mark = re.match(_BYTE_ORDER_MARK, pieces[at])
            pieces[at] = (mark[0] if mark else "") + wanted
    if not (places or spare):
        newline = "\r\n" if "\r\n" in text else "\n"
        pieces.append((newline if pieces[-1] else "") + wanted + newline)
    return "".join(pieces).encode(encoding, "surrogatepass")
