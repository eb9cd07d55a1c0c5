"""Hands out pins by their settings, and the buses that parts share."""

from __future__ import annotations

import sys

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from busdisplay import BusDisplay
    from busio import I2C, SPI
    from microcontroller import Pin

    from minesweeper.interfaces import PinKey, Settings, Terminal

    Device = TypeVar("Device")


def identify_board() -> tuple[str, bool]:
    """The name that picks the default pins, and whether there is a built-in screen."""
    import board

    return board.board_id or "", hasattr(board, "DISPLAY")


class Wiring:
    """The pins and buses in use. Turns a wiring fault into a line that names the setting."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.declared: set[PinKey] = set()  # The pins in the rows of this rig's parts.
        self.unplaced: list[PinKey] = []  # Those that have a default on a Pico, but not here.
        self.size = (0, 0)  # Of the display.
        self.display: BusDisplay | None = None  # If code.py has set one up itself.
        self.terminal: Terminal | None = None  # A view and an input may share one.
        self.spi_bus: SPI | None = None  # Which code.py may have opened too.
        self.i2c_bus: I2C | None = None
        self._claims: list[tuple[Pin, PinKey]] = []

    def pin(self, key: PinKey) -> Pin:
        """Claim the pin that a setting names."""
        import board
        import microcontroller

        assert key in self.declared, key + " is missing from its part's row"
        name = self.settings.get(key) or ""
        by_chip = microcontroller.pin  # type: ignore[attr-defined]
        pin = getattr(board, name, None) or getattr(by_chip, name, None)
        if not isinstance(pin, microcontroller.Pin):
            from minesweeper.hardware.faults import no_such_pin

            raise SetupError(no_such_pin(self.settings, key, self.unplaced))
        for other, other_key in self._claims:
            if other == pin and other_key != key:
                from minesweeper.hardware.faults import used_twice

                raise SetupError(used_twice(self.settings, key, other_key))
        self._claims.append((pin, key))
        return pin

    def optional_pin(self, key: PinKey) -> Pin | None:
        """The same, or None if the setting is "none" or no part of this rig has it."""
        return self.pin(key) if key in self.declared and self.settings.get(key) else None

    def own_pin(self, name: str) -> Pin:
        """A pin of a part that is built into the board."""
        import board

        pin: Pin = getattr(board, name)
        return pin

    def open(self, job: str, opener: Callable[[], Device], *keys: PinKey) -> Device:
        """Call `opener`, and blame the settings `keys` if the chip refuses."""
        try:
            return opener()
        except (ValueError, RuntimeError, OSError) as error:
            from minesweeper.hardware.faults import unfit

            raise SetupError(unfit(self.settings, f"{job} ({error})", *keys)) from None

    def spi(self) -> SPI:
        """The SPI bus."""
        import busio

        if self.spi_bus is None:
            touch = "TOUCH_CS_PIN" in self.declared and not self.settings.get("TOUCH_SCK_PIN")
            miso = self.pin("MISO_PIN") if touch or "ADC_CS_PIN" in self.declared else None
            clock, mosi = self.pin("SCK_PIN"), self.pin("MOSI_PIN")
            self.spi_bus = self.open(
                "run SPI", lambda: busio.SPI(clock, mosi, miso), "SCK_PIN", "MOSI_PIN"
            )
        return self.spi_bus

    def i2c(self) -> I2C:
        """The I2C bus. It cannot open while nothing pulls its lines up."""
        import busio

        if self.i2c_bus is None:
            clock, data = self.pin("SCL_PIN"), self.pin("SDA_PIN")
            # Linux sets the rate itself, and Blinka warns of any but the usual one.
            rate = 100_000 if sys.platform == "linux" else 400_000
            self.i2c_bus = self.open(
                "run I2C", lambda: busio.I2C(clock, data, frequency=rate), "SDA_PIN", "SCL_PIN"
            )
        return self.i2c_bus
