"""Holds every board's row against that board's files: `check_boards.py CIRCUITPYTHON_CHECKOUT`."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from minesweeper.rig.boards import BOARDS, PICO_CLONES, WITH_DVI
from minesweeper.rig.displays import RIGS
from minesweeper.rig.rigs import complete

# What a part takes from `board` by name, with no setting.
_OWN_PINS = {
    "touchscreen": ("TOUCH_XL", "TOUCH_XR", "TOUCH_YD", "TOUCH_YU"),
    "pybadge": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    "pygamer": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    "usb-mouse": ("USB_HOST_DATA_PLUS",),
}
_DVI_PINS = [lane + end for lane in ("CK", "D0", "D1", "D2") for end in "PN"]
_NAMED = re.compile(r"MP_QSTR_(\w+)\)\s*,\s*(?:MP_ROM_PTR\(\s*&?)?([\w\[\].]+)")
_PSRAM = {"pin_GPIO16", "pin_GPIO17"}  # Of a classic ESP32 that has some.
# The firmware drives these itself: its status lamps, and a console on a UART.
_TAKEN = re.compile(
    r"#define\s+(?:MICROPY_HW|CIRCUITPY_CONSOLE_UART|CIRCUITPY_RGB)_\w+\s+\(?&(\w+)"
)
_LAMP = re.compile(r"NEOPIXEL|LED|APA102|DOTSTAR")


def _faults_of(folder: Path, wanted: dict[str, str], inputs: tuple[str, ...]) -> Iterator[str]:
    """`wanted` is each setting's pin name."""
    named = dict(_NAMED.findall((folder / "pins.c").read_text()))
    build = (folder / "mpconfigboard.mk").read_text()
    display = "".join(path.read_text() for path in folder.glob("board.c") if "DISPLAY" in named)
    has_psram = re.search(r"IDF_TARGET\s*=\s*esp32\s", build) and "PSRAM_SIZE" in build
    taken = set(_TAKEN.findall((folder / "mpconfigboard.h").read_text()))
    taken |= {pin for name, pin in named.items() if _LAMP.match(name)}
    taken |= _PSRAM if has_psram else set()
    jobs: dict[str, str] = {}
    for key, name in wanted.items():
        by_chip = "pin_" + name if re.fullmatch(r"GPIO\d+", name) else None
        pin = named.get(name, by_chip)
        if pin is None:
            yield f"{key}: there is no {name}"
        elif jobs.setdefault(pin, key) != key:
            yield f"{key} and {jobs[pin]} are one pin"
        elif re.search(rf"&{pin}\b", display) or (pin in taken and not _LAMP.match(name)):
            yield f"{key}: the board uses {name} itself"
    own = [name for each in inputs for name in _OWN_PINS.get(each, ())]
    own += _DVI_PINS if folder.name in WITH_DVI else ["DISPLAY"] if inputs else []
    yield from (f"there is no {name}" for name in own if name not in named)


def check(checkout: Path) -> Iterator[tuple[str, list[str]]]:
    """Each board or row, with its faults."""
    folders = {path.parent.name: path.parent for path in checkout.glob("ports/*/boards/*/pins.c")}
    for start, row in BOARDS.items():
        pins = {str(key): str(row[key]) for key in row if key.endswith("_PIN") and row[key]}
        inputs: tuple[str, ...] = row.get("INPUT", ())  # type: ignore[assignment]
        found = [name for name in folders if name.startswith(start) and "hacktablet" not in name]
        if not found and start != "linux":
            yield start, ["there is no such board"]
        for name in found:
            yield name, list(_faults_of(folders[name], pins, inputs))
    for name in ("raspberry_pi_pico", "raspberry_pi_pico_w", *PICO_CLONES):
        if name not in folders:
            yield name, ["there is no such board"]
            continue
        settings = [dict(complete({"RIG": rig}, "", name)) for rig in RIGS]  # type: ignore[call-overload]
        used = {
            each[key] for each in settings for key in each if key.endswith("_PIN") and each[key]
        }
        yield name, list(_faults_of(folders[name], {pin: pin for pin in used}, ()))


def main(checkout: Path) -> int:
    results = list(check(checkout))
    for name, faults in results:
        print(f"{name}: {'; '.join(faults) or 'ok'}")
    return int(any(faults for _, faults in results))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
