"""The names of keys, as people type them in a setting."""

from __future__ import annotations

import re

from minesweeper.language import N_

# pygame's name for each key that types no character; then its label, and its other spellings.
_NAMED = {
    "space": (N_("Space"), "spacebar"),
    "return": (N_("Enter"), "return"),
    "escape": (N_("Esc"), "escape"),
    "tab": ("Tab",),
    "backspace": ("Backspace",),
    "delete": ("Del", "delete"),
    "insert": ("Ins", "insert"),
    "home": (N_("Home"),),
    "end": (N_("End"),),
    "pause": ("Pause",),
    "page up": ("PgUp", "pageup"),
    "page down": ("PgDn", "pagedown"),
    **{way: (way.title(), way + "arrow", "arrow" + way) for way in ("up", "down", "left", "right")},
    **{f"f{number}": (f"F{number}",) for number in range(1, 13)},
    **{f"[{n}]": (f"Num{n}", f"numpad{n}", f"keypad{n}", f"kp{n}") for n in range(10)},
}
_SPELT = {spelling.lower(): key for key, spellings in _NAMED.items() for spelling in spellings} | {
    "comma": ",",
    "period": ".",
    "dot": ".",
    "fullstop": ".",
    "slash": "/",
    "backslash": "\\",
    "semicolon": ";",
    "quote": "'",
    "apostrophe": "'",
    "hash": "#",
    "minus": "-",
    "plus": "+",
    "equals": "=",
}


def label_of(key: str) -> str:
    """What the game calls a key."""
    return _NAMED[key][0] if key in _NAMED else key.upper()


def _key_of(word: str) -> str | None:
    if len(word) == 1:
        return word if "!" <= word <= "~" else None
    return _SPELT.get(re.sub(r"[\s_-]", "", word))


class KeyNames:
    """The kind of setting that names one or more keys."""

    def __init__(self, is_optional: bool) -> None:
        self._is_optional = is_optional

    def convert(self, text: str) -> tuple[str, ...]:
        """ValueError unless every name is known."""
        if text == "none" and self._is_optional:
            return ()
        listed = text[1:-1] if re.fullmatch(r"\[.+\]", text) else text
        parts = [part.strip(" \"'") for part in listed.split(",")] if len(text) > 1 else [text]
        words = [word for part in parts for word in ([part] if _key_of(part) else part.split())]
        keys = [key for word in words if (key := _key_of(word))]
        if not keys or len(keys) < len(words):
            raise ValueError(text)
        return tuple(dict.fromkeys(keys))

    def allowed(self) -> str:
        """What to write instead."""
        example = 'keys such as "G", "Space", "Page Up", "F5" or "X, Enter"'
        return example + ", with no Ctrl, Alt or Shift" + ', or "none"' * self._is_optional
