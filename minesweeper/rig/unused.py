"""Tells the maker of each setting that nothing in this rig will read, and why."""

from __future__ import annotations

from minesweeper.report import say
from minesweeper.rig.controllers import INPUTS
from minesweeper.rig.displays import RIGS
from minesweeper.rig.extras import EXTRAS
from minesweeper.rig.keys import PLAY_KEYS
from minesweeper.rig.parts import SPI
from minesweeper.rig.rigs import parts_of
from minesweeper.settings.entries import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Settings

ALWAYS_READ = PLAY_KEYS + ["INPUT", "NVM_START", "NVM_SIZE"] + [extra.key for extra in EXTRAS]
_ONLY_WITH = "that is only used with "


def say_ignored(reasons: dict[str, str]) -> None:
    """One console line for the keys that share a reason."""
    for reason in sorted(set(reasons.values())):
        keys = ", ".join(PREFIX + key for key in sorted(reasons) if reasons[key] == reason)
        say(f"ignoring {keys}; {reason}")


def reasons_for_unused(settings: Settings, has_nvm: bool, has_own_spi: bool) -> dict[str, str]:
    """Each key that the maker has set in vain, with the reason. `has_own_spi` is code.py's."""
    read = ALWAYS_READ + [key for part in parts_of(settings) for key in part.keys_read()]
    passed_over = _passed_over(settings, has_nvm, has_own_spi)
    reasons = {}
    for key in settings["chosen"]:
        if key in read:
            if key in passed_over:
                reasons[key] = passed_over[key]
        elif settings["RIG"] == "builtin" and key in RIGS["ili9341"].keys_read():
            reasons[key] = (
                "a screen that is set up already cannot take that; make the display in code.py"
            )
        else:
            reasons[key] = _ONLY_WITH + _readers_of(key)
    return reasons


def _passed_over(settings: Settings, has_nvm: bool, has_own_spi: bool) -> dict[str, str]:
    """The keys that a part reads at other times, but not as things are."""
    reasons = {}

    def add(keys: str, reason: str) -> None:
        for key in keys.split():
            reasons[key] = reason

    if not has_nvm:
        add("NVM_START NVM_SIZE", "a computer keeps its records in a file")
    if not settings.get("TERMINAL_TX_PIN"):
        add("TERMINAL_BAUD", _ONLY_WITH + PREFIX + "TERMINAL_TX_PIN")
    if settings.get("TOUCH_SCK_PIN") and "xpt2046" in settings["INPUT"]:
        parts = [part for part in parts_of(settings) if part is not INPUTS["xpt2046"]]
        shared = [key for part in parts if part.bus == SPI for key in part.keys_read()]
        for key in ("SCK_PIN", "MOSI_PIN", "MISO_PIN"):
            if key not in shared:
                add(key, "the touch chip has a bus of its own")
    else:
        add("TOUCH_MOSI_PIN TOUCH_MISO_PIN", _ONLY_WITH + PREFIX + "TOUCH_SCK_PIN")
    if has_own_spi:
        add("SCK_PIN MOSI_PIN MISO_PIN", "code.py has opened the SPI bus")
    return reasons


def _readers_of(key: str) -> str:
    """The settings that bring in a part which reads `key`."""
    rows = [("RIG", name, RIGS[name].keys_read()) for name in sorted(RIGS)]
    rows += [("INPUT", name, INPUTS[name].keys_read()) for name in sorted(INPUTS)]
    rows += [(extra.key, extra.value or "", extra.keys_read()) for extra in EXTRAS]
    words, last = "", ""
    for setting, value, keys in rows:
        if key in keys:
            if setting == last:
                words += " or " + value
            else:
                words += (", or " if words else "") + PREFIX + setting + (value and " = " + value)
            last = setting
    return words
