"""Judges a library that the maker has put on the drive."""

from __future__ import annotations

import re

from minesweeper.host.deploy import bytecode
from minesweeper.host.deploy.target import Target, walk

# The oldest versions that are known to have all that the game calls, on CircuitPython 9 and 10.
OLDEST = {
    "adafruit_ads1x15": (2, 2, 0),
    "adafruit_displayio_sh1106": (2, 0, 0),
    "adafruit_displayio_ssd1306": (3, 0, 0),
    "adafruit_hx8357": (2, 0, 0),
    "adafruit_ili9341": (1, 5, 0),
    "adafruit_nunchuk": (1, 1, 0),
    "adafruit_st7735r": (1, 6, 2),
    "adafruit_st7789": (2, 1, 0),
    "adafruit_usb_host_descriptors": (0, 2, 1),
}
_IN_SOURCE = re.compile(rb"""__version__\s*=\s*["'](\d+)\.(\d+)\.(\d+)""")
_IN_BYTECODE = re.compile(rb"[\x05-\x20](\d{1,3})\.(\d{1,3})\.(\d{1,3})\0")


def modules_of(target: Target, folder: str, name: str) -> list[str]:
    """A library's files in a folder that the board imports from."""
    found = (path for end in (".py", ".mpy", "") for path in walk(target, folder + name + end))
    return [path for path in found if path.endswith((".py", ".mpy")) and "/." not in path]


def fault(name: str, modules: dict[str, bytes], major: int | None) -> str:
    """Why the game cannot use these files of a library; nothing if it can."""
    for path, data in modules.items():
        is_bytecode = path.endswith(".mpy")
        if is_bytecode and path.removesuffix("mpy") + "py" in modules:
            continue  # The board prefers the source.
        if is_bytecode and not _loads(data, major):
            return "was compiled for other firmware"
        match = (_IN_BYTECODE if is_bytecode else _IN_SOURCE).search(data)
        version = tuple(map(int, match.groups())) if match else (0, 0, 0)
        if any(version) and version < OLDEST.get(name, ()):  # A checkout calls itself 0.0.0.
            found, oldest = (".".join(map(str, each)) for each in (version, OLDEST[name]))
            return f"is version {found}, and the game needs {oldest}"
    return ""


def _loads(data: bytes, major: int | None) -> bool:
    if major is None or major in bytecode.FIRMWARE_MAJORS:
        return data.startswith(bytecode.HEADER)
    return data[:1] == bytecode.HEADER[:1] and data[:2] >= bytecode.HEADER
