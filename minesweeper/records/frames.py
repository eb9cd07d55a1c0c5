"""The stored format: checksummed frames of numbered items. See docs/formats.md."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from minesweeper.records import PLAYED_ON, SAVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items

VERSION = 2  # Only a frame that has a patch needs more than 1.
MAGIC = b"\xa5M"
_HEADER = const(5)
_CHECKSUM = const(4)
_SEAL = const(14)
_PATCH = const(0x8000)  # Added to an item's length.


def pack(items: Items, before: Items | None = None) -> bytes:
    """One frame. A reader takes all its items or none.

    If their values `before` are given, an item may be written as a patch, where that is shorter.
    """
    payload, version = b"", 1
    for key, value in items.items():
        size = len(value)
        if before and len(patch := _patch(before[key], value)) < size:
            value, size, version = patch, len(patch) + _PATCH, VERSION
        payload += struct.pack("<BH", key, size) + value
    body = MAGIC + struct.pack("<BH", version, len(payload)) + payload
    return body + struct.pack("<I", crc32(body))


def pack_changes(items: Items, before: Items) -> bytes:
    """One frame, then all but its longest item again, so that one bad bit costs one item."""
    changes = {key: items.get(key, b"") for key in sorted(before)}
    longest = max(changes, key=lambda key: len(changes[key]))
    # If a save is lost, its earlier self is read, which must keep its mark.
    as_one = (longest, longest + PLAYED_ON) if longest in SAVES else (longest,)
    others = {key: changes[key] for key in changes if key not in as_one}
    return pack(changes, before) + (pack(others) if others else b"")


def pack_apart(items: Items) -> bytes:
    """A frame for each item, so that one bad bit costs one item."""
    return b"".join(pack({key: items[key]}) for key in sorted(items) if items[key])


def seal(items: Items) -> bytes:
    """A frame that counts the items before it, so that a reader can tell if any is lost."""
    return pack({_SEAL: bytes((sum(map(bool, items.values())),))})


def size_at(data: bytes, start: int) -> int:
    """How long the frame that begins at `start` says that it is."""
    return _HEADER + int.from_bytes(data[start + 3 : start + _HEADER], "little") + _CHECKSUM


def padded(data: bytes, image: bytearray) -> bytearray:
    """Fill `image` with `data` and then blank flash, and return it."""
    if len(data) > len(image):
        raise OSError("too little room in nvm; check MINESWEEPER_NVM_SIZE")
    image[: len(data)] = data
    for at in range(len(data), len(image)):
        image[at] = 0xFF
    return image


def _mark(value: bytes) -> int:
    """What a patch knows its starting point by. Only an empty one has 0."""
    return crc32(value) & 0xFFFF | 1 if value else 0


def _patch(old: bytes, new: bytes) -> bytes:
    """A bit for each byte of `new`, and then the bytes that differ from `old`."""
    start = old + bytes(len(new))
    patch = bytearray(struct.pack("<HH", _mark(old), len(new)) + bytes((len(new) + 7) // 8))
    for at in range(len(new)):
        if new[at] != start[at]:
            patch[4 + at // 8] |= 1 << at % 8
            patch.append(new[at])
    return bytes(patch)


def _patched(old: bytes, patch: bytes) -> bytes | None:
    """None if the patch was made for another value, which has been lost."""
    mark, size = int.from_bytes(patch[:2], "little"), int.from_bytes(patch[2:4], "little")
    if mark not in (0, _mark(old)):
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
            is_patch = version > 1 and size >= _PATCH
            size -= _PATCH * is_patch
            value = data[at + 3 : min(body_end, at + 3 + size)]
            if key == _SEAL:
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
