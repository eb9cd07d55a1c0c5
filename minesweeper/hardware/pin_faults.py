"""Words for a wiring fault. Only loaded when there is one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Settings


def no_such_pin(settings: Settings, key: str) -> str:
    """The pin is unset, or not on this board."""
    if not settings.get(key):
        return f"MINESWEEPER_{key} needs a pin; set it in settings.toml"
    return f"MINESWEEPER_{key}: this board has no pin {settings[key]}; use a name from its pinout"


def used_twice(settings: Settings, key: str, other: str) -> str:
    """Two settings name one pin."""
    both = f"MINESWEEPER_{other} and MINESWEEPER_{key}"
    return f"{both} are both {settings[key]}; move one to a free pin"


def unfit(settings: Settings, job: str, *keys: str) -> str:
    """The chip refused."""
    pins = " and ".join(f"MINESWEEPER_{key} = {settings.get(key)}" for key in keys)
    return f"{pins} cannot {job}; check the wiring, or choose pins that can"
