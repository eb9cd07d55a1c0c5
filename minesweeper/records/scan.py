"""Reads the frames that frames.py writes. A board needs this only at start-up."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from minesweeper.records.frames import MAGIC, PATCH, SEAL, VERSION, mark_of, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items

_HEADER = const(5)
_CHECKSUM = const(4)


def size_at(data: bytes, start: int) -> int:
    """How long the frame that begins at `start` says that it is."""
    return _HEADER + int.from_bytes(data[start + 3 : start + _HEADER], "little") + _CHECKSUM


def _patched(old: bytes, patch: bytes) -> bytes | None:
    """None if the patch was made for another value, which has been lost."""
    mark, size = int.from_bytes(patch[:2], "little"), int.from_bytes(patch[2:4], "little")
    if mark not in (0, mark_of(old)):
        return None
    new = bytearray(((old if mark else b"") + bytes(size))[:size])
    taken = 4 + (size + 7) // 8
    try:
        for place, bits in enumerate(patch[4:taken]):
            at = 8 * place
            while bits:
                if bits & 1:
                    new[at] = patch[taken]
                    taken += 1
                bits >>= 1
                at += 1
    except IndexError:
        return None  # No game wrote this patch.
    return bytes(new)


class Scan:
    """Reads every intact frame in `data`; later items replace earlier ones."""

    def __init__(self, data: bytes) -> None:
        self.items: Items = {}
        self.spans: list[list[int]] = []  # Where each unbroken series of frames starts and ends.
        self.end = 0  # Of the last intact frame.
        self.intact = 0  # Bytes.
        self.stale: set[int] = set()  # The items whose last change could not be made.
        self.newer = False
        self.sealed = False  # Whether the last seal found all the items that it had counted.
        start = data.find(MAGIC)
        while start >= 0:
            start = data.find(MAGIC, self._read_frame(data, start))

    def _read_frame(self, data: bytes, start: int) -> int:
        """Returns where to look for the next frame."""
        end = start + size_at(data, start)
        body_end = end - _CHECKSUM
        if end > len(data):
            return start + 1
        if crc32(memoryview(data)[start:body_end]) != struct.unpack_from("<I", data, body_end)[0]:
            return start + 1
        version, at = data[start + 2], start + _HEADER
        self.newer = self.newer or version > VERSION
        while 0 < version <= VERSION and at + 3 <= body_end:
            key, size = struct.unpack_from("<BH", data, at)
            is_patch = version > 1 and size >= PATCH
            size -= PATCH * is_patch
            value = data[at + 3 : min(body_end, at + 3 + size)]
            if key == SEAL:
                self.sealed = seal(self.items) == data[start:end]
            elif (new := _patched(self.items.get(key, b""), value) if is_patch else value) is None:
                self.stale.add(key)
            else:
                self.items[key] = new
                self.stale.discard(key)
            at += 3 + size
        if not self.spans or self.end != start:
            self.spans.append([start, end])
        self.end = self.spans[-1][1] = end
        self.intact += end - start
        return end
