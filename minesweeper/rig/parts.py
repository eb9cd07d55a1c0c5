"""The kinds of row that declare a part. The settings, the preview and deploy all read the rows.

A row's `connect` imports the part's code and driver, so a rig loads only its own. `modules` names
that code and `libraries` the drivers, for deploy. `pins` are the settings that it reads, each with
its place on a Pico, and `reads` names its other settings.
"""

from __future__ import annotations

from minesweeper.views.traits import Traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.hardware.spi_panel import Offsets
    from minesweeper.interfaces import (
        Defaults,
        Input,
        MainView,
        NumberKey,
        PinKey,
        Pins,
        Settings,
        SwitchKey,
        View,
        WordKey,
    )
    from minesweeper.rig.assembly import Workbench

# CHIP_SENSING means a microcontroller's own analogue or touch pins.
NO_BUS, SPI, I2C, CHIP_SENSING = range(4)
BUS_PINS: dict[int, Pins] = {
    SPI: {"SCK_PIN": "GP18", "MOSI_PIN": "GP19"},
    I2C: {"SDA_PIN": "GP4", "SCL_PIN": "GP5"},
}
MOUSE, FINGER = 1, 2  # What an input points with.
PIXELS, LAMPS, TEXT = range(3)  # What a display shows.


class Part:
    """What every part declares."""

    def __init__(
        self, modules: str, bus: int, pins: Pins | None, reads: str, libraries: tuple[str, ...]
    ) -> None:
        self.modules = modules  # Module names under `minesweeper`, with spaces between them.
        self.bus = bus
        self.pins: Pins = dict(BUS_PINS.get(bus, {}))
        self.pins.update(pins or {})
        self.reads = reads  # Setting names, with spaces between them.
        self.libraries = libraries

    def keys_read(self) -> list[str]:
        """Every setting that the part reads."""
        return self.reads.split() + list(self.pins)


class Rig(Part):
    """A display, with the `settings` and `traits` that suit it."""

    def __init__(
        self,
        connect: Callable[[Workbench], MainView],
        *,
        shows: int,
        size: Callable[[Settings], tuple[int, int]],
        settings: Defaults,
        chip: tuple[int, int] = (0, 0),
        offsets: Offsets | None = None,
        arguments: dict[str, SwitchKey | NumberKey] | None = None,
        pico_settings: Defaults | None = None,
        traits: Callable[[], Traits] = Traits,
        modules: str,
        bus: int = NO_BUS,
        pins: Pins | None = None,
        reads: str = "",
        libraries: tuple[str, ...] = (),
    ) -> None:
        super().__init__(modules, bus, pins, reads, libraries)
        self.connect = connect
        self.shows = shows
        self.size = size  # The width and height, as the player sees it.
        self.chip = chip  # The width and height of an SPI panel's memory.
        self.offsets = offsets or {}  # For each size of glass: where it begins in that memory.
        # The driver's arguments, each with the setting that gives it.
        self.arguments = arguments or {}
        self.settings = settings
        self.pico_settings = pico_settings or {}  # Pins that differ from the parts' own.
        self.traits = traits

    def driver_arguments(self, settings: Settings) -> dict[str, object]:
        """The arguments that the maker has set. The driver has its own defaults for the rest."""
        values = {name: settings.get(key) for name, key in self.arguments.items()}
        return {name: value for name, value in values.items() if value is not None}


class Controller(Part):
    """A value of MINESWEEPER_INPUT. `names` are its own words for REVEAL, FLAG and RESET."""

    def __init__(
        self,
        *connect: Callable[[Workbench], Input],
        names: tuple[str, str, str] | None = None,
        hint_key: str = "",
        points: int = 0,
        modules: str,
        bus: int = NO_BUS,
        pins: Pins | None = None,
        reads: str = "",
        libraries: tuple[str, ...] = (),
    ) -> None:
        super().__init__(modules, bus, pins, reads, libraries)
        self.connect = connect
        self.names = names
        self.hint_key = hint_key
        self.points = points


class Extra(Part):
    """An output beside any rig. It is wanted when `key` is set, to `value` if there is one."""

    def __init__(
        self,
        name: str,
        connect: Callable[[Workbench], View],
        key: PinKey | SwitchKey | WordKey,
        value: str | None = None,
        *,
        goes_first: bool = False,
        modules: str,
        bus: int = NO_BUS,
        pins: Pins | None = None,
        reads: str = "",
        libraries: tuple[str, ...] = (),
    ) -> None:
        super().__init__(modules, bus, pins, reads, libraries)
        self.name = name
        self.connect = connect
        self.key = key
        self.value = value
        # Whether it is updated first in each pass, before the display can hold it up.
        self.goes_first = goes_first
