"""The stored format: checksummed frames of numbered items. See docs/formats.md."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items

VERSION = 1
_MAGIC = b"\xa5M"
_HEADER = const(5)
_CHECKSUM = const(4)


def pack(items: Items) -> bytes:
    """One frame. A reader takes all its items or none."""
    payload = b"".join(struct.pack("<BH", key, len(items[key])) + items[key] for key in items)
    body = _MAGIC + struct.pack("<BH", VERSION, len(payload)) + payload
    return body + struct.pack("<I", crc32(body))


def pack_together(items: Items) -> bytes:
    """One frame, then all but its longest item again, so that one bad bit costs one item."""
    frame = pack(items)
    del items[max(items, key=lambda key: len(items[key]))]
    return frame + pack(items) if items else frame


def pack_apart(items: Items) -> bytes:
    """A frame for each item, so that one bad bit costs one item."""
    return b"".join(pack({key: items[key]}) for key in sorted(items) if items[key])


def padded(data: bytes, image: bytearray) -> bytearray:
    """Fill `image` with `data` and then blank flash, and return it."""
    if len(data) > len(image):
        raise OSError("MINESWEEPER_NVM_SIZE is too small")
    image[: len(data)] = data
    for at in range(len(data), len(image)):
        image[at] = 0xFF
    return image


class Scan:
    """Reads every intact frame in `data`; later items replace earlier ones."""

    def __init__(self, data: bytes) -> None:
        self.items: Items = {}
        self.end = 0  # Of the last intact frame.
        self.intact = 0  # Bytes.
        self.newer = False
        start = data.find(_MAGIC)
        while 0 <= start <= len(data) - _HEADER - _CHECKSUM:
            start = data.find(_MAGIC, self._read_frame(data, start))

    def _read_frame(self, data: bytes, start: int) -> int:
        """Returns where to look for the next frame."""
        version, length = struct.unpack_from("<BH", data, start + 2)
        at, end = start + _HEADER, start + _HEADER + int(length)
        if end + _CHECKSUM > len(data):
            return start + 1
        if crc32(memoryview(data)[start:end]) != struct.unpack_from("<I", data, end)[0]:
            return start + 1
        self.newer = self.newer or version > VERSION
        while version == VERSION and at + 3 <= end:
            key, size = struct.unpack_from("<BH", data, at)
            self.items[key] = data[at + 3 : min(end, at + 3 + size)]
            at += 3 + size
        self.end = end + _CHECKSUM
        self.intact += self.end - start
        return self.end
