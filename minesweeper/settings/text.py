"""A settings file as lines of ASCII, whichever editor saved it."""

from __future__ import annotations

MAX_BYTES = 32_768
# Curly quotes and the no-break space: as code points, and as Windows-1252 has them.
_PLAIN = {0x2018: 39, 0x2019: 39, 0x201C: 34, 0x201D: 34, 0x201E: 34, 0xA0: 32, 0xFEFF: 32}
_WINDOWS = {0x91: 39, 0x92: 39, 0x93: 34, 0x94: 34, 0x84: 34, 0xA0: 32}


def utf16_order(data: bytes) -> str | None:
    """The byte order, "little" or "big", of a file in UTF-16. None for any other file."""
    if data[:2] == b"\xff\xfe" or data[1:2] == b"\0":
        return "little"
    return "big" if data[:2] == b"\xfe\xff" or data[:1] == b"\0" else None


def _without_utf16(data: bytes) -> bytes:
    order = utf16_order(data)
    if order is None:
        return data
    little = order == "little"
    narrow = bytearray(len(data) // 2)
    for at in range(len(narrow)):
        point = data[2 * at + little] << 8 | data[2 * at + 1 - little]
        narrow[at] = point if point < 128 else _PLAIN.get(point, 63)
    return bytes(narrow)


def _to_ascii(line: bytes) -> str:
    if max(line) > 127:
        for point, plain in _PLAIN.items():
            line = line.replace(chr(point).encode(), bytes((plain,)))
        line = bytes(byte if byte < 128 else _WINDOWS.get(byte, 63) for byte in line)
    return line.decode()


def unquoted(text: str) -> str:
    """A value without its quotes, its comment and the space round it."""
    return text.split("#")[0].strip().strip("\"'").strip()


def plain_lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that are more than a comment, each with its number from 0."""
    lines = _without_utf16(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
    return [
        (number, _to_ascii(line))
        for number, line in enumerate(lines)
        if line and (not line.startswith(b"#") or b'"""' in line or b"'''" in line)
    ]
