"""The kinds of value that a setting can take."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Protocol

    class Kind(Protocol):
        """What one setting may be."""

        def convert(self, text: str) -> object:
            """The value that this text, in lower case, means. ValueError if it means none."""

        def allowed(self) -> str:
            """What to write instead."""


YES, NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


def _number(text: str) -> int:
    return int(text[2:], 16) if text.startswith("0x") else int(text.replace("_", ""), 10)


class PinName:
    """A pin's name, or None."""

    def convert(self, text: str) -> object:
        name = text.split("board.")[-1].upper()
        is_word = all(each.isalpha() or each in "_0123456789" for each in name)
        if not (name and is_word) or name[0].isdigit():
            raise ValueError(text)
        return None if name == "NONE" else name

    def allowed(self) -> str:
        return 'a pin name such as "GP10", or "none"'


class OnOrOff:
    """True or False."""

    def convert(self, text: str) -> object:
        if text not in YES + NO:
            raise ValueError(text)
        return text in YES

    def allowed(self) -> str:
        return "1 or 0"


class Between:
    """A whole number."""

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def convert(self, text: str) -> object:
        if not self.low <= _number(text) <= self.high:
            raise ValueError(text)
        return _number(text)

    def allowed(self) -> str:
        return f"a whole number from {self.low} to {self.high}"


class OneOf:
    """A word or a number from a list, where "none" means None."""

    def __init__(self, values: Collection[object]) -> None:
        self.values = values

    def convert(self, text: str) -> object:
        value = _number(text) if text[:1].isdigit() else text
        if value not in self.values:
            raise ValueError(text)
        return None if value == "none" else value

    def allowed(self) -> str:
        return "one of " + ", ".join(str(value) for value in sorted(self.values))  # type: ignore[type-var]


class SomeOf(OneOf):
    """A tuple of one or more, written as a list or with commas."""

    def convert(self, text: str) -> object:
        names = "".join(" " if mark in ",[]\"'" else mark for mark in text).split()
        return tuple(OneOf.convert(self, name) for name in names or [""])


class Language:
    """A language's code, also from a locale's name. Only deploy knows which there are."""

    def convert(self, text: str) -> str:
        code = text.replace("-", "_").split("_")[0]
        if not (code.isalpha() and 2 <= len(code) <= 3):
            raise ValueError(text)
        return code

    def allowed(self) -> str:
        return 'a language\'s code: "en", "de", "es" or "fr"'


class Levels:
    """Named boards of at most so many cells. A bad one raises SetupError, in words of its own."""

    def __init__(self, most_cells: int) -> None:
        self.most_cells = most_cells

    def convert(self, text: str) -> object:
        from minesweeper.settings.added_levels import read_levels

        return read_levels(text, self.most_cells)

    def allowed(self) -> str:
        return 'names and sizes, such as "Evil 30x20/130, Tiny 5x5/3"'
