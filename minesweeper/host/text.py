"""The one place where a file that a person saved becomes text."""

from __future__ import annotations

import logging

# For a file with no byte-order mark. The last takes any byte, so nothing is left to a guess:
# detectors that go by statistics misread files as short as a board's.
_ENCODINGS = ("utf-8", "cp1252", "latin-1")


def text_of(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, without any NULs."""
    from bs4 import UnicodeDammit  # Slow to load, and most commands read no such file.

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of an empty file.
    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup
    assert text is not None
    return text.replace("\0", "")  # UTF-16 or UTF-32 with no mark has them between its letters.
