"""The values of MINESWEEPER_RIG."""

from __future__ import annotations

from minesweeper import memory
from minesweeper.levels import DENSE, POCKET, SQUARE, STRIP
from minesweeper.parts import I2C, LAMPS, PIXELS, SPI, TEXT, Rig
from minesweeper.traits import Traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from minesweeper.hardware.spi_panel import Driver
    from minesweeper.hardware.wiring import Wiring
    from minesweeper.interfaces import MainView, Pins, Settings

NEOPIXEL_LIBRARIES = ("neopixel", "adafruit_pixelbuf")
TERMINAL_PINS: Pins = {"TERMINAL_TX_PIN": None, "TERMINAL_RX_PIN": None}
_DRAWING = ("adafruit_display_text", "adafruit_imageload", "adafruit_ticks")
_PANEL_PINS: Pins = {
    "CS_PIN": "GP17",
    "DC_PIN": "GP20",
    "PANEL_RESET_PIN": "GP21",
    "BACKLIGHT_PIN": None,
}


def _turning(width: int, height: int) -> Callable[[Settings], tuple[int, int]]:
    """The size of a panel that is `width` by `height` at rotation 0."""
    return lambda settings: (
        (height, width) if (settings.get("ROTATION") or 0) % 180 else (width, height)
    )


def _panel_view(wiring: Wiring, display: BusDisplay, dimmable: bool) -> MainView:
    from minesweeper.views.panel import PanelView

    return PanelView(display, wiring.settings["assets"], wiring.traits, dimmable)


def _spi_panel(wiring: Wiring, driver: Driver) -> MainView:
    def start() -> BusDisplay:
        from minesweeper.hardware.spi_panel import connect

        return connect(wiring, driver)

    return _panel_view(wiring, memory.briefly(start), bool(wiring.settings.get("BACKLIGHT_PIN")))


def _ili9341(wiring: Wiring) -> MainView:
    from adafruit_ili9341 import ILI9341

    return _spi_panel(wiring, ILI9341)


def _st7735(wiring: Wiring) -> MainView:
    from adafruit_st7735r import ST7735R

    return _spi_panel(wiring, ST7735R)


def _builtin(wiring: Wiring) -> MainView:
    from minesweeper.hardware.builtin import connect

    return _panel_view(wiring, connect(wiring), True)


def _oled(wiring: Wiring) -> MainView:
    from minesweeper.hardware.oled import connect
    from minesweeper.views.oled import OledView

    return OledView(connect(wiring), wiring.settings["assets"], wiring.traits)


def _matrix(wiring: Wiring) -> MainView:
    from minesweeper.hardware.neopixels import Matrix
    from minesweeper.views.matrix import MatrixView

    return MatrixView(Matrix(wiring, "MATRIX_PIN"))


def _terminal(wiring: Wiring) -> MainView:
    from minesweeper.hardware.serial_terminal import connect
    from minesweeper.views.terminal import terminal_view

    return terminal_view(connect(wiring), wiring.traits, wiring.settings.get("TERMINAL") == "plain")


RIGS = {
    "ili9341": Rig(
        _ili9341,
        shows=PIXELS,
        size=_turning(320, 240),
        settings={"INPUT": ("stick",)},
        bus=SPI,
        pins=_PANEL_PINS,
        libraries=_DRAWING + ("adafruit_ili9341",),
    ),
    "st7735": Rig(
        _st7735,
        shows=PIXELS,
        size=_turning(128, 160),
        settings={"INPUT": ("buttons",)},
        traits=lambda: Traits(
            levels=(POCKET,), buttons=("A", "B", "Menu"), splash=True, cap_flags=True
        ),
        bus=SPI,
        pins=_PANEL_PINS,
        libraries=_DRAWING + ("adafruit_st7735r",),
    ),
    "oled": Rig(
        _oled,
        shows=PIXELS,
        size=lambda settings: (128, settings.get("OLED_HEIGHT") or 32),
        settings={"INPUT": ("pads",)},
        pico_settings={"LED_RED_PIN": "GP13", "LED_GREEN_PIN": "GP14", "LED_BLUE_PIN": "GP15"},
        traits=lambda: Traits(levels=(STRIP,), mono=True, arcade=True),
        bus=I2C,
        libraries=_DRAWING + ("adafruit_displayio_ssd1306",),
    ),
    "matrix": Rig(
        _matrix,
        shows=LAMPS,
        size=lambda _: (8, 8),
        settings={"INPUT": ("nunchuk",)},
        traits=lambda: Traits(levels=(SQUARE, DENSE), narrate=True),
        pins={"MATRIX_PIN": "GP2"},
        libraries=NEOPIXEL_LIBRARIES,
    ),
    "terminal": Rig(
        _terminal,
        shows=TEXT,
        size=lambda settings: (80, settings.get("TERMINAL_ROWS") or 24),
        settings={"INPUT": ("keys",)},
        traits=lambda: Traits(levels=(SQUARE,)),
        pins=TERMINAL_PINS,
    ),
    "builtin": Rig(
        _builtin,
        shows=PIXELS,
        size=_turning(320, 240),  # For the preview: a PyPortal's.
        settings={"INPUT": ("buttons",), "ROTATION": None},
        libraries=_DRAWING,
    ),
}
