"""Lines of text, the console, and the error that a maker can put right."""

from __future__ import annotations

CURE = "If you copied .py files, use deploy or the zip."  # Bytecode needs far less heap.
TOO_LITTLE_MEMORY = "Too little memory to work it out. " + CURE


class SetupError(Exception):
    """A fault in the settings, wiring or files. The message names the cause and the cure."""


def printable(text: str) -> str:
    """`text` with nothing that a terminal would obey or a font would lack."""
    codes = text.encode()
    if min(codes or b" ") >= 32 and max(codes or b" ") < 127:
        return text  # A board would keep each character below as a name, for good.
    return "".join(character if " " <= character <= "~" else "?" for character in text)


def wrap(text: str, columns: int) -> list[str]:
    """`text` in lines of at most `columns`, broken at spaces where it can be."""
    lines = []
    while len(text) > columns:
        cut = text.rfind(" ", 1, columns + 1)
        lines.append(text[: cut if cut > 0 else columns])
        text = text[cut + 1 if cut > 0 else columns :]
    return lines + [text]


def wrap_keys(keys: str, columns: int) -> list[str]:
    """A strip of page numbers and buttons in lines, broken between its items where it can be."""
    lines = []
    while len(keys) > columns:
        keys = keys.replace("   ", "  ")
        cut = keys.rfind("  ", 0, columns + 2) if len(keys) > columns else -1
        lines.append(keys[:cut] if cut > 0 else wrap(keys, columns)[0])
        keys = keys[len(lines[-1]) :].lstrip()
    return lines + [keys] if keys else lines


def say(text: str) -> None:
    """Print one line on the console."""
    print("minesweeper: " + printable(text))
