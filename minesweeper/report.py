"""Lines of text, the console, and the error that a maker can put right."""

from __future__ import annotations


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


def for_panel(text: str) -> str:
    """`text` as it is if the panels' fonts have all its letters, and otherwise in ASCII."""
    if len(text.encode()) == len(text):
        return text
    is_latin_1 = max(text.replace("Œ", " ").replace("œ", " ").encode()) <= 0xC3
    return text if is_latin_1 else in_ascii(text)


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
