"""Lines of text, the console, and the error that a maker can put right."""

from __future__ import annotations

CURE = "If you copied .py files, use deploy or the zip."  # Bytecode needs far less heap.
TOO_LITTLE_MEMORY = "Too little memory to work it out. " + CURE


class SetupError(Exception):
    """A fault in the settings, wiring or files. The message names the cause and the cure."""


def printable(text: str) -> str:
    """`text` with nothing that a terminal would obey. The letters of letters.py stay."""
    codes = text.encode()
    if min(codes or b" ") >= 32 and max(codes or b" ") < 127:
        return text  # A board would keep each character below as a name, for good.
    from minesweeper.letters import spelling

    return "".join("?" if spelling(character) is None else character for character in text)


def in_ascii(text: str) -> str:
    """`text` for a font that has only ASCII: "Café" as "Cafe"."""
    if len(text.encode()) == len(text):
        return text
    from minesweeper.letters import spelled

    return spelled(text)


def wrap(text: str, columns: int) -> list[str]:
    """`text` in lines of at most `columns`, broken at spaces where it can be."""
    lines = []
    while len(text) > columns:
        cut = text.rfind(" ", 1, columns + 1)
        lines.append(text[: cut if cut > 0 else columns])
        text = text[cut + 1 if cut > 0 else columns :]
    return lines + [text]


def say(text: str) -> None:
    """Print one line on the console."""
    print("minesweeper: " + printable(text))
