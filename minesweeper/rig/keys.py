"""Every setting, and what it may be. docs/settings.md says what each one does."""

from __future__ import annotations

from minesweeper.rig.controllers import INPUTS
from minesweeper.rig.displays import RIGS
from minesweeper.rig.rigs import all_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection

YES, NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")

PINS: set[str] = {key for part in all_parts() for key in part.pins}
SWITCHES = (
    "NO_GUESS",
    "WRAP",
    "COLOR_BLIND",
    "DARK",
    "MUTE",
    "FLAG_CHORD",
    "JUMP",
    "QUESTION_MARKS",
    "SPECTATOR",
    "STICK_SWAP",
    "STICK_INVERT_X",
    "STICK_INVERT_Y",
    "PANEL_BGR",
    "PANEL_INVERT",
    "PANEL_MONO",
    "BUTTONS_ACTIVE_HIGH",
    "TOUCH_SWAP",
)
_TOUCH_EDGE = (-2000, 6000)  # The display may reach past where the glass still reads.
RANGES = {
    "SEED": (0, 0xFFFFFFFF),
    "IDLE_MINUTES": (0, 1440),
    "SPI_RATE": (100_000, 80_000_000),
    "BRIGHTNESS": (1, 10),
    "VOICE_VOLUME": (0, 30),
    "OLED_ADDRESS": (0x3C, 0x3D),
    "TERMINAL_BAUD": (1200, 1_000_000),
    "TERMINAL_ROWS": (12, 200),
    "PANEL_WIDTH": (64, 1024),
    "PANEL_HEIGHT": (32, 1024),
    "PANEL_COLSTART": (0, 255),
    "PANEL_ROWSTART": (0, 255),
    "TILE_SIZE": (8, 48),
    "TOUCH_LEFT": _TOUCH_EDGE,
    "TOUCH_RIGHT": _TOUCH_EDGE,
    "TOUCH_TOP": _TOUCH_EDGE,
    "TOUCH_BOTTOM": _TOUCH_EDGE,
    "NVM_START": (0, 65_536),
    "NVM_SIZE": (1024, 65_536),
}
OPTIONS: dict[str, Collection[object]] = {
    "RIG": RIGS,
    "INPUT": INPUTS,
    "ROTATION": (0, 90, 180, 270),
    "OLED_HEIGHT": (32, 64),
    "MATRIX_WIRING": ("rows", "columns", "zigzag", "zigzag-columns"),
    "PROGRESS": ("none", "neopixel", "max7219"),
    "TERMINAL": ("ansi", "plain"),
    "LOGIC": ("gentle", "standard", "tricky"),
}


def is_key(key: str) -> bool:
    """Whether there is such a setting."""
    return key in PINS or key in SWITCHES or key in RANGES or key in OPTIONS


def _number(text: str) -> int:
    return int(text[2:], 16) if text.startswith("0x") else int(text.replace("_", ""), 10)


def _option(key: str, text: str) -> object:
    value = _number(text) if text[:1].isdigit() else text
    if value not in OPTIONS[key]:
        raise ValueError(text)
    return None if value == "none" else value


def convert(key: str, text: str | None) -> object:
    """The value that `text` means. KeyError for an unknown key, ValueError for a bad value."""
    text = (text or "").lower()
    if key in PINS:
        name = text.split("board.")[-1].upper()
        if (
            not name
            or name[0].isdigit()
            or not all(c.isalpha() or c in "_0123456789" for c in name)
        ):
            raise ValueError(text)
        return None if name == "NONE" else name
    if key in SWITCHES:
        if text not in YES + NO:
            raise ValueError(text)
        return text in YES
    if key in RANGES:
        low, high = RANGES[key]
        if not low <= _number(text) <= high:
            raise ValueError(text)
        return _number(text)
    if key == "INPUT":
        names = "".join(" " if mark in ",[]\"'" else mark for mark in text).split()
        return tuple(_option(key, name) for name in names or [""])
    if key in OPTIONS:
        return _option(key, text)
    raise KeyError(key)
