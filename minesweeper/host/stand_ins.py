"""Pins and parts for a computer that has none. Outputs print each change, and inputs rest."""

from __future__ import annotations

import sys
from types import ModuleType, SimpleNamespace

from adafruit_pixelbuf import PixelBuf

import minesweeper.host.blinka  # noqa: F401  The window needs Blinka's own modules, so it goes first.


class _Part:
    """A subclass's attributes are its values at rest."""

    def __init__(self, pin: str, *_pins: str, **values: object) -> None:
        vars(self).update(values, _pin=pin)

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("value", "duty_cycle", "frequency") and value != getattr(self, name, None):
            print(f"{self._pin}: {name} = {value}")  # type: ignore[attr-defined]
        vars(self)[name] = value

    def deinit(self) -> None:
        """Nothing is held."""


class _DigitalInOut(_Part):
    direction, pull, value = "INPUT", None, False

    def __setattr__(self, name: str, value: object) -> None:
        if name == "pull":
            vars(self)["value"] = value == "UP"
        super().__setattr__(name, value)

    def switch_to_output(self, value: bool = False, drive_mode: object = None) -> None:
        self.direction, self.value = "OUTPUT", value

    def switch_to_input(self, pull: None = None) -> None:
        self.direction, self.pull = "INPUT", pull


class _PWMOut(_Part):
    duty_cycle, frequency = 0, 500


class _AnalogIn(_Part):
    value, reference_voltage = 32768, 3.3


class _IncrementalEncoder(_Part):
    position = 0


class _NeoPixel(PixelBuf):
    def __init__(
        self,
        pin: str,
        n: int,
        *,
        bpp: int = 3,
        brightness: float = 1.0,
        auto_write: bool = True,
        pixel_order: str | None = None,
    ) -> None:
        self.pin, self.n, self._shown = pin, n, ""
        order = pixel_order or "GRBW"[:bpp]
        super().__init__(n, byteorder=order, brightness=brightness, auto_write=auto_write)

    def deinit(self) -> None:
        self.fill(0)
        self.show()

    def _transmit(self, buffer: bytearray) -> None:
        colors = " ".join(bytes(map(int, color)).hex() for color in self[:])
        if colors != self._shown:
            self._shown = colors
            print(f"{self.pin}: pixels = {colors}")


def _pin_named(name: str) -> str:
    if not name[0].isupper():
        raise AttributeError(f"the stand-in for board has only pins, and no {name}")
    return name


def _words(*names: str) -> SimpleNamespace:
    return SimpleNamespace(**{name: name for name in names})


_MODULES: dict[str, dict[str, object]] = {
    "analogio": {"AnalogIn": _AnalogIn},
    "board": {"board_id": None, "__getattr__": _pin_named},
    "digitalio": {
        "DigitalInOut": _DigitalInOut,
        "Direction": _words("INPUT", "OUTPUT"),
        "DriveMode": _words("PUSH_PULL", "OPEN_DRAIN"),
        "Pull": _words("UP", "DOWN"),
    },
    "neopixel": {"NeoPixel": _NeoPixel, **vars(_words("RGB", "GRB", "RGBW", "GRBW"))},
    "pwmio": {"PWMOut": _PWMOut},
    "rotaryio": {"IncrementalEncoder": _IncrementalEncoder},
}


def _has_pins() -> bool:
    try:
        import board
    except NotImplementedError:  # Blinka knows no board by this computer's name.
        return False
    return board.board_id not in (None, "GENERIC_LINUX_PC")


def install() -> None:
    """Make later imports find the stand-ins, unless this computer has pins, as a Pi does."""
    if not _has_pins():
        for name, members in _MODULES.items():
            sys.modules[name] = ModuleType(name)
            vars(sys.modules[name]).update(members)
