"""Words for a fault in the wiring or the files. Only loaded when there is one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import PinKey, Settings


def no_such_pin(settings: Settings, key: PinKey) -> str:
    """The pin is unset, or not on this board."""
    name = settings.get(key)
    if not name:
        return f"MINESWEEPER_{key} needs a pin; set it in settings.toml"
    return f"MINESWEEPER_{key}: this board has no pin {name}; use a name from its pinout"


def used_twice(settings: Settings, key: PinKey, other: PinKey) -> str:
    """Two settings name one pin."""
    both = f"MINESWEEPER_{other} and MINESWEEPER_{key}"
    return f"{both} are both {settings.get(key)}; move one to a free pin"


def unfit(settings: Settings, job: str, *keys: PinKey) -> str:
    """The chip refused."""
    pins = " and ".join(f"MINESWEEPER_{key} = {settings.get(key)}" for key in keys)
    return f"{pins} cannot {job}; check the wiring, or choose pins that can"


def missing(error: Exception, part: str) -> str:
    """A part's imports failed."""
    text = str(error)
    name = getattr(error, "name", None) or (text.split("'")[1] if "'" in text else text)
    if name.startswith("minesweeper"):
        return f"the game's file for {name} is missing; run `minesweeper deploy` again"
    if name.startswith("adafruit_") or name == "neopixel":
        library = name.split(".")[0]
        return f"{library} is not in lib/; run `minesweeper deploy`, or `circup install {library}`"
    return f"this board cannot run the {part} ({text}); change MINESWEEPER_RIG or MINESWEEPER_INPUT"
