"""Writes the stored format: checksummed frames of numbered items. See docs/formats.md."""

from __future__ import annotations

import struct
from binascii import crc32

from minesweeper.records import PLAYED_ON, SAVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Items

VERSION = 2  # Only a frame that has a patch needs more than 1.
MAGIC = b"\xa5M"
SEAL = 14
PATCH = 0x8000  # Added to an item's length.


def pack(items: Items, before: Items | None = None) -> bytes:
    """One frame. A reader takes all its items or none.

    If their values `before` are given, an item may be written as a patch, where that is shorter.
    """
    payload, version = b"", 1
    for key, value in items.items():
        size = len(value)
        if before and len(patch := _patch(before[key], value)) < size:
            value, size, version = patch, len(patch) + PATCH, VERSION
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
    return pack({SEAL: bytes((sum(map(bool, items.values())),))})


def fill(image: memoryview, data: memoryview) -> None:
    """Put `data` in `image`, and then blank flash."""
    image[: len(data)] = data
    for at in range(len(data), len(image)):
        image[at] = 0xFF


def mark_of(value: bytes) -> int:
    """What a patch knows its starting point by. Only an empty one has 0."""
    return crc32(value) & 0xFFFF | 1 if value else 0


def _patch(old: bytes, new: bytes) -> bytes:
    """A bit for each byte of `new`, and then the bytes that differ from `old`."""
    start = old + bytes(len(new))
    patch = bytearray(struct.pack("<HH", mark_of(old), len(new)) + bytes((len(new) + 7) // 8))
    for at in range(len(new)):
        if new[at] != start[at]:
            patch[4 + at // 8] |= 1 << at % 8
            patch.append(new[at])
    return bytes(patch)
