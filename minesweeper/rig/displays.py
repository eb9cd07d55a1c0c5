"""The values of MINESWEEPER_RIG."""

from __future__ import annotations

from minesweeper.levels import DENSE, POCKET, SQUARE, STRIP
from minesweeper.rig.parts import I2C, LAMPS, PIXELS, SPI, TEXT, Rig
from minesweeper.views.traits import Traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from minesweeper.hardware.spi_panel import Driver, Offsets, Size
    from minesweeper.interfaces import Defaults, MainView, Pins, Settings
    from minesweeper.rig.assembly import Workbench

NEOPIXEL_LIBRARIES = ("neopixel", "adafruit_pixelbuf")
TERMINAL_PINS: Pins = {"TERMINAL_TX_PIN": None, "TERMINAL_RX_PIN": None}
_DRAWING = ("adafruit_imageload",)
_PIXEL_KEYS = "ROTATION TILE_SIZE "
_SPI_KEYS = "SPI_RATE PANEL_BGR PANEL_INVERT PANEL_WIDTH PANEL_HEIGHT PANEL_COLSTART PANEL_ROWSTART"
_PANEL_PINS: Pins = {
    "CS_PIN": "GP17",
    "DC_PIN": "GP20",
    "PANEL_RESET_PIN": "GP21",
    "BACKLIGHT_PIN": None,
}


_HAT: Defaults = {
    "DC_PIN": "GP8",
    "CS_PIN": "GP9",
    "SCK_PIN": "GP10",
    "MOSI_PIN": "GP11",
    "PANEL_RESET_PIN": "GP12",
    "BACKLIGHT_PIN": "GP13",
    "UP_PIN": "GP2",
    "DOWN_PIN": "GP18",
    "LEFT_PIN": "GP16",
    "RIGHT_PIN": "GP20",
    "REVEAL_PIN": "GP15",
    "FLAG_PIN": "GP17",
}


def _turning(width: int, height: int) -> Callable[[Settings], tuple[int, int]]:
    """The size of a panel that is usually `width` by `height` at rotation 0."""

    def size(settings: Settings) -> tuple[int, int]:
        usual = (height, width) if (settings.get("ROTATION") or 0) % 180 else (width, height)
        return settings.get("PANEL_WIDTH") or usual[0], settings.get("PANEL_HEIGHT") or usual[1]

    return size


def _panel_view(bench: Workbench, display: BusDisplay, brightness: float) -> MainView:
    from minesweeper.views import starting

    bench.traits.busy = starting.show_bar(display)
    from minesweeper.views.panel import PanelView

    return PanelView(display, bench.settings["assets"], bench.traits, brightness)


def _spi_panel(bench: Workbench, driver: Driver, mode: int = 0) -> MainView:
    from minesweeper.hardware import spi_panel

    settings, row = bench.settings, RIGS[bench.settings["RIG"]]
    display = spi_panel.connect(
        bench, driver, row.chip, row.offsets, row.driver_arguments(settings), mode
    )
    return _panel_view(bench, display, 1.0 if settings.get("BACKLIGHT_PIN") else 0)


def _ili9341(bench: Workbench) -> MainView:
    from adafruit_ili9341 import ILI9341

    return _spi_panel(bench, ILI9341)


def _st7735(bench: Workbench) -> MainView:
    from adafruit_st7735r import ST7735R

    return _spi_panel(bench, ST7735R)


def _st7789(bench: Workbench) -> MainView:
    from adafruit_st7789 import ST7789

    return _spi_panel(bench, ST7789, 3)  # A module with no CS pin answers in no other mode.


def _hx8357(bench: Workbench) -> MainView:
    from minesweeper.hardware import hx8357

    return _spi_panel(bench, hx8357.start)


def _builtin(bench: Workbench) -> MainView:
    from minesweeper.hardware import builtin

    display, mono = builtin.connect(bench), bench.settings.get("PANEL_MONO")
    bench.traits.mono = builtin.looks_mono(display) if mono is None else mono
    return _panel_view(bench, display, builtin.backlight_of(display))


def _oled_view(bench: Workbench, driver: Driver) -> MainView:
    from minesweeper.hardware import oled
    from minesweeper.views.oled import OledView

    arguments = RIGS[bench.settings["RIG"]].driver_arguments(bench.settings)
    return OledView(oled.connect(bench, driver, arguments), bench.settings["assets"], bench.traits)


def _oled(bench: Workbench) -> MainView:
    from adafruit_displayio_ssd1306 import SSD1306

    return _oled_view(bench, SSD1306)


def _sh1106(bench: Workbench) -> MainView:
    from minesweeper.hardware import sh1106

    return _oled_view(bench, sh1106.start)


def _matrix(bench: Workbench) -> MainView:
    from minesweeper.hardware import neopixels
    from minesweeper.views import matrix

    return matrix.MatrixView(neopixels.Matrix(bench, "MATRIX_PIN"))


def _terminal(bench: Workbench) -> MainView:
    from minesweeper.hardware import serial_terminal
    from minesweeper.views import terminal

    return terminal.terminal_view(
        serial_terminal.connect(bench), bench.traits, bench.settings.get("TERMINAL") == "plain"
    )


def _spi_rig(
    connect: Callable[[Workbench], MainView],
    library: str,
    *,
    chip: Size,
    glass: Size,
    settings: Defaults,
    offsets: Offsets | None = None,
    pins: Defaults | None = None,
    traits: Callable[[], Traits] = Traits,
    modules: str = "",
) -> Rig:
    return Rig(
        connect,
        shows=PIXELS,
        size=_turning(*glass),
        chip=chip,
        offsets=offsets,
        arguments={"bgr": "PANEL_BGR", "invert": "PANEL_INVERT"},
        settings=settings,
        pico_settings=pins,
        traits=traits,
        modules="hardware.spi_panel views.panel views.starting " + modules,
        bus=SPI,
        pins=_PANEL_PINS,
        reads=_PIXEL_KEYS + _SPI_KEYS,
        libraries=_DRAWING + (library,),
    )


def _st7789_rig(glass: Size, settings: Defaults, pins: Defaults | None = None) -> Rig:
    offsets = {
        (240, 240): (0, 80),
        (135, 240): (53, 40),
        (170, 320): (35, 0),
        (172, 320): (34, 0),
        (240, 280): (0, 20),
    }
    return _spi_rig(
        _st7789,
        "adafruit_st7789",
        chip=(240, 320),
        glass=glass,
        offsets=offsets,
        settings=settings,
        pins=pins,
    )


RIGS = {
    "ili9341": _spi_rig(
        _ili9341,
        "adafruit_ili9341",
        chip=(320, 240),
        glass=(320, 240),
        settings={"INPUT": ("stick",)},
    ),
    "st7735": _spi_rig(
        _st7735,
        "adafruit_st7735r",
        chip=(132, 162),
        glass=(128, 160),
        offsets={(128, 128): (2, 3), (80, 160): (24, 0)},
        settings={"INPUT": ("buttons",)},
        traits=lambda: Traits(
            levels=(POCKET,), buttons=("A", "B", "Menu"), splash=True, cap_flags=True
        ),
    ),
    "st7789": _st7789_rig((240, 240), {"INPUT": ("stick",), "ROTATION": 0}),
    "pico-lcd-1.3": _st7789_rig(
        (240, 240),
        {"INPUT": ("buttons",), "ROTATION": 270, "names": ("A", "B", "X")},
        _HAT | {"RESET_PIN": "GP19"},
    ),
    "pico-lcd-1.14": _st7789_rig(
        (135, 240),
        {"INPUT": ("buttons",), "ROTATION": 270, "names": ("A", "B", "Stick")},
        _HAT | {"RESET_PIN": "GP3"},
    ),
    "hx8357": _spi_rig(
        _hx8357,
        "adafruit_hx8357",
        chip=(480, 320),
        glass=(480, 320),
        settings={"INPUT": ("stick",)},
        modules="hardware.hx8357",
    ),
    "sh1106": Rig(
        _sh1106,
        shows=PIXELS,
        size=lambda _: (128, 64),
        arguments={"colstart": "PANEL_COLSTART"},
        modules="hardware.oled hardware.sh1106 views.oled",
        settings={"INPUT": ("buttons",)},
        traits=lambda: Traits(levels=(STRIP,), mono=True),
        bus=I2C,
        reads=_PIXEL_KEYS + "OLED_ADDRESS PANEL_COLSTART",
        libraries=_DRAWING + ("adafruit_displayio_sh1106",),
    ),
    "oled": Rig(
        _oled,
        shows=PIXELS,
        size=lambda settings: (128, settings.get("OLED_HEIGHT") or 32),
        modules="hardware.oled views.oled",
        settings={"INPUT": ("pads",)},
        pico_settings={"LED_RED_PIN": "GP13", "LED_GREEN_PIN": "GP14", "LED_BLUE_PIN": "GP15"},
        traits=lambda: Traits(levels=(STRIP,), mono=True, arcade=True),
        bus=I2C,
        reads=_PIXEL_KEYS + "OLED_ADDRESS OLED_HEIGHT",
        libraries=_DRAWING + ("adafruit_displayio_ssd1306",),
    ),
    "matrix": Rig(
        _matrix,
        shows=LAMPS,
        size=lambda _: (8, 8),
        modules="hardware.neopixels views.matrix",
        settings={"INPUT": ("nunchuk",)},
        traits=lambda: Traits(levels=(SQUARE, DENSE), narrate=True),
        pins={"MATRIX_PIN": "GP2"},
        reads="BRIGHTNESS MATRIX_WIRING",
        libraries=NEOPIXEL_LIBRARIES,
    ),
    "terminal": Rig(
        _terminal,
        shows=TEXT,
        size=lambda settings: (80, settings.get("TERMINAL_ROWS") or 24),
        modules="hardware.serial_terminal views.terminal",
        settings={"INPUT": ("keys",)},
        traits=lambda: Traits(levels=(SQUARE,)),
        pins=TERMINAL_PINS,
        reads="TERMINAL TERMINAL_ROWS TERMINAL_BAUD",
    ),
    "builtin": Rig(
        _builtin,
        shows=PIXELS,
        size=_turning(320, 240),  # The preview uses a PyPortal's size.
        settings={"INPUT": ("buttons",), "ROTATION": None},
        modules="hardware.builtin views.panel views.starting",
        reads=_PIXEL_KEYS + "PANEL_MONO",
        libraries=_DRAWING,
    ),
}
