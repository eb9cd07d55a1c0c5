"""The file in which a board keeps a second copy of its records, and the padding before it.

A write to the drive erases whole 4 kB flash sectors: the file's own, and its folder's. Written
one straight after the other, the padding, the folder and the file get adjacent clusters, so
those sectors hold nothing of anyone else's. No manifest lists them, so no version removes them.
"""

from __future__ import annotations

from minesweeper.host import places

HOME = "minesweeper/spare"
PADDING = HOME + "/0-padding.txt"  # The name sorts first, for a copy by hand.
RECORDS = HOME + "/copy/records.bin"


def files() -> dict[str, bytes]:
    """Both, in the order in which they must be written."""
    return {path: (places.PACKAGE.parent / path).read_bytes() for path in (PADDING, RECORDS)}
