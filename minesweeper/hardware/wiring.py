"""Hands out pins by their settings, and the buses that parts share."""

from __future__ import annotations

import sys

from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from minesweeper.interfaces import Settings


def identify_board() -> tuple[str, bool]:
    """The name that picks the default pins, and whether there is a built-in screen."""
    import board

    name = "espressif" if sys.platform == "Espressif" else board.board_id or ""
    return name, hasattr(board, "DISPLAY")


class Wiring:
    """Turns a wiring fault into a line that names the setting."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.view: Any = None  # The one that the player looks at, once it works.
        self._shared: dict[str, Any] = {}
        self._claims: list[tuple[object, str]] = []

    def pin(self, key: str, required: bool = True) -> Any:
        """Claim the pin that a setting names. None if it is "none" and not `required`."""
        import board
        import microcontroller

        name = self.settings.get(key)
        if name is None and not required:
            return None
        pin = getattr(board, name or "", None) or getattr(microcontroller.pin, name or "", None)
        if not isinstance(pin, microcontroller.Pin):
            raise self._fault("no_such_pin", key)
        for other, other_key in self._claims:
            if other is pin and other_key != key:
                raise self._fault("used_twice", key, other_key)
        self._claims.append((pin, key))
        return pin

    def open(self, job: str, opener: Callable[[], Any], *keys: str) -> Any:
        """Call `opener`, and blame the settings `keys` if the chip refuses."""
        try:
            return opener()
        except (ValueError, RuntimeError, OSError) as error:
            raise self._fault("unfit", f"{job} ({error})", *keys) from None

    def shared(self, name: str, opener: Callable[[], Any]) -> Any:
        """What `opener` gives, opened only once."""
        if name not in self._shared:
            self._shared[name] = opener()
        return self._shared[name]

    def spi(self) -> Any:
        """The SPI bus."""
        import busio

        def open_bus() -> Any:
            miso = self.pin("MISO_PIN") if "mcp3008" in self.settings["INPUT"] else None
            return busio.SPI(self.pin("SCK_PIN"), self.pin("MOSI_PIN"), miso)

        return self.shared("spi", lambda: self.open("run SPI", open_bus, "SCK_PIN", "MOSI_PIN"))

    def i2c(self) -> Any:
        """The I2C bus. It cannot open while nothing pulls its lines up."""
        import busio

        def open_bus() -> Any:
            return busio.I2C(self.pin("SCL_PIN"), self.pin("SDA_PIN"), frequency=400_000)

        return self.shared("i2c", lambda: self.open("run I2C", open_bus, "SDA_PIN", "SCL_PIN"))

    def _fault(self, kind: str, *details: str) -> SetupError:
        from minesweeper.hardware import pin_faults

        return SetupError(getattr(pin_faults, kind)(self.settings, *details))
