"""Finds each program's keys in a settings file, whichever editor saved it.

It follows enough TOML to tell a key from other programs' arrays, tables and long strings.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Lines = list[tuple[int, str]]

MAX_BYTES = 32_768
# Curly quotes and the no-break space: as code points, and as Windows-1252 has them.
_PLAIN = {0x2018: 39, 0x2019: 39, 0x201C: 34, 0x201D: 34, 0x201E: 34, 0xA0: 32, 0xFEFF: 32}
_WINDOWS = {0x91: 39, 0x92: 39, 0x93: 34, 0x94: 34, 0x84: 34, 0xA0: 32}

PREFIX = "MINESWEEPER_"
_OWN_TABLE = "MINESWEEPER"
_SHELL_WORDS = ("EXPORT ", "SET ", "SETENV ", "$ENV:", "- ")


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
    narrow = bytearray()
    for at in range(0, len(data) - 1, 2):
        point = data[at + little] << 8 | data[at + 1 - little]
        if point < 128:
            narrow.append(point)
        else:  # Half of a surrogate pair is no character.
            narrow.extend(chr(0xFFFD if point >> 11 == 27 else point).encode())
    return bytes(narrow)


def _decoded(line: bytes) -> str:
    """In UTF-8, or else in Windows-1252, and with plain quotes and spaces."""
    if max(line) > 127:
        for point, plain in _PLAIN.items():
            line = line.replace(chr(point).encode(), bytes((plain,)))
    try:
        return line.decode()
    except UnicodeError:
        return "".join(chr(_WINDOWS.get(byte, byte)) for byte in line)


def unquoted(text: str) -> str:
    """A value without its quotes, its comment and the space round it."""
    return text.split("#")[0].strip().strip("\"'").strip()


def plain_lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that are more than a comment, each with its number from 0."""
    lines = _without_utf16(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
    return [
        (number, _decoded(line))
        for number, line in enumerate(lines)
        if line and (not line.startswith(b"#") or b'"""' in line or b"'''" in line)
    ]


class Entry:
    """A key in capitals, and its `text`, which is None without an `=`.

    A key in the game's own table gets the prefix. `bare` is the value without its strings.
    """

    def __init__(self, line: int, name: str, text: str | None, bare: str, in_table: bool) -> None:
        self.line = line
        self.name = name
        self.text = text
        self.bare = bare
        self.in_table = in_table  # Whether the key is inside a table.


def entries(lines: Lines) -> Iterator[Entry]:
    """Every program's keys. Others' values must go no further: they hold Wi-Fi passwords."""
    at = 0
    table: list[str] = []
    while at < len(lines):
        number, line = lines[at]
        name, equals, _ = line.split("#")[0].partition("=")
        if name.strip().startswith("[") and not equals:
            at, table = at + 1, _path(name.strip().strip("[]"))
        elif equals:
            text, bare, at = _value(lines, at, len(name) + 1)
            path = table + _path(name)
            if path[-1] == _OWN_TABLE and text.strip().startswith("{"):
                for key, value in _inline_table(text):
                    yield _entry(number, path + _path(key), value, "")
            else:
                yield _entry(number, path, text, bare)
        else:
            at += 1
            if name.strip():
                yield _entry(number, table + _path(name.replace(":", " ", 1))[:1], None, "")


def _path(name: str) -> list[str]:
    name = name.strip().upper()
    for word in _SHELL_WORDS:
        if name.startswith(word):
            name = name[len(word) :]
    return [part.strip().strip("\"'").replace("-", "_") for part in name.split(".")]


def _entry(line: int, path: list[str], text: str | None, bare: str) -> Entry:
    name = (path[-1].split() or [""])[0]
    if _OWN_TABLE in path[:-1] and not name.startswith(PREFIX):
        name = PREFIX + name
    return Entry(line, name, text, bare, len(path) > 1)


def _inline_table(text: str) -> list[tuple[str, str]]:
    """An inline table's keys and values. A piece without an `=` belongs to the list before it."""
    pairs: list[tuple[str, str]] = []
    for piece in text.strip().strip("{}").split(","):
        key, equals, value = piece.partition("=")
        if equals or not pairs:
            pairs.append((key, value))
        elif piece.strip():
            pairs[-1] = (pairs[-1][0], pairs[-1][1] + "," + piece)
    return [pair for pair in pairs if pair[0].strip()]


def _value(lines: Lines, first: int, start: int) -> tuple[str, str, int]:
    """A value without comments, the same without strings, and the place of the line after it.

    A value that never closes ends with its first line, so that it cannot swallow the game's keys.
    """
    text = bare = quote = ""
    alone = None
    for at in range(first, len(lines)):
        line = lines[at][1][start if at == first else 0 :]
        if at > first and not quote and _OWN_TABLE in line.upper() and _is_entry(line, bare):
            break
        kept, outside, quote = _scan(line, quote)
        text, bare = text + " " + kept, bare + " " + outside
        if len(quote) < 3:
            quote = ""
        if not quote and _depth(bare, "[]") + _depth(bare, "{}") <= 0:
            return text, bare, at + 1
        alone = alone or (text, bare, first + 1)
    assert alone is not None
    return alone


def _is_entry(line: str, bare: str) -> bool:
    """Whether a line in an array can only mean that its bracket was left open."""
    outside = _scan(line, "")[1]
    return "=" in outside and "{" not in outside and _depth(bare, "{}") <= 0


def _depth(bare: str, brackets: str) -> int:
    return bare.count(brackets[0]) - bare.count(brackets[1])


def _scan(line: str, quote: str) -> tuple[str, str, str]:
    """A line up to its comment, what of that lies outside strings, and the quote left open."""
    at, outside = 0, ""
    while at < len(line):
        character, step = line[at], 1
        if not quote:
            if character == "#":
                break
            if character in "\"'":
                quote = character * (3 if line.startswith(character * 3, at) else 1)
                step = len(quote)
            outside += " " if quote else character
        elif character == "\\" and quote[0] == '"':
            step = 2
        elif line.startswith(quote, at):
            quote, step = "", len(quote)
        at += step
    return line[:at], outside, quote
