"""Default pins and inputs of boards other than a Pico."""

from __future__ import annotations

from minesweeper.language import N_
from minesweeper.rig.parts import CHIP_SENSING, SPI
from minesweeper.rig.rigs import inputs_of, parts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Defaults, Settings

# These have a Pico's pins, and nothing of their own on them.
PICO_CLONES = (
    "pimoroni_pico_plus2",
    "pimoroni_pico_plus2w",
    "pimoroni_picolipo_16mb",
    "pimoroni_picolipo_4mb",
    "vcc_gnd_yd_rp2040",
    "waveshare_rp2040_plus_16mb",
    "waveshare_rp2040_plus_4mb",
    "waveshare_rp2350_plus",
    "weact_studio_pico",
    "weact_studio_pico_16mb",
)

WITH_DVI = ("adafruit_fruit_jam", "adafruit_metro_rp2350")  # They have no board.DISPLAY.


def _handheld(pad: str, buttons: tuple[str, str, str], names: tuple[str, str, str]) -> Defaults:
    return {
        "INPUT": ("buttons",),
        "UP_PIN": pad + "UP",
        "DOWN_PIN": pad + "DOWN",
        "LEFT_PIN": pad + "LEFT",
        "RIGHT_PIN": pad + "RIGHT",
        "REVEAL_PIN": buttons[0],
        "FLAG_PIN": buttons[1],
        "RESET_PIN": buttons[2],
        "names": names,
    }


_PICOSYSTEM = _handheld("SW_", ("SW_A", "SW_B", "SW_X"), ("A", "B", "X"))
_UGAME = _handheld("BUTTON_", ("BUTTON_O", "BUTTON_X", "BUTTON_Z"), ("O", "X", "Z"))
_ESP_KIT: Defaults = {
    "SCK_PIN": "GPIO18",
    "MOSI_PIN": "GPIO17",
    "CS_PIN": "GPIO5",
    "DC_PIN": "GPIO16",
    "PANEL_RESET_PIN": "GPIO2",
    "UP_PIN": "GPIO13",
    "DOWN_PIN": "GPIO14",
    "LEFT_PIN": "GPIO15",
    "RIGHT_PIN": "GPIO4",
    "REVEAL_PIN": "GPIO21",
    "FLAG_PIN": "GPIO12",
    "RESET_PIN": "GPIO0",
}
_BESIDE_PSRAM: Defaults = {"MOSI_PIN": "GPIO23", "DC_PIN": "GPIO22"}  # PSRAM takes 16 and 17.
_S2_KIT: Defaults = _ESP_KIT | {"SCK_PIN": "GPIO36"}  # Its NeoPixel has 18.

# A board gets the row whose key its ID starts with.
BOARDS: dict[str, Defaults] = {
    "pyportal": {"INPUT": ("touchscreen",)},
    "pybadge": {"INPUT": ("pybadge",)},
    "pygamer": {
        "INPUT": ("pygamer",),
        "STICK_X_PIN": "JOYSTICK_X",
        "STICK_Y_PIN": "JOYSTICK_Y",
        "STICK_INVERT_Y": True,
    },
    "pimoroni_picosystem": _PICOSYSTEM,
    "pajenicko_picopad": _PICOSYSTEM,
    "tinycircuits_thumby_color": _handheld(
        "BUTTON_", ("BUTTON_A", "BUTTON_B", "BUTTON_MENU"), ("A", "B", "Menu")
    ),
    "ugame22": _UGAME,
    "deshipu_ugame_s3": _UGAME,
    "seeeduino_wio_terminal": _handheld(
        "SWITCH_",
        ("SWITCH_PRESS", "BUTTON_3", "BUTTON_1"),
        (N_("Press"), N_("Top left"), N_("Top right")),
    ),
    "adafruit_fruit_jam": {"INPUT": ("usb-mouse", "usb-keyboard")},
    "adafruit_metro_rp2350": {"INPUT": ("usb-mouse", "usb-keyboard")},
    # The Cheap Yellow Display.
    "sunton_esp32_2432S028": {
        "INPUT": ("xpt2046",),
        "TOUCH_CS_PIN": "TOUCH_CS",
        "TOUCH_SCK_PIN": "TOUCH_SCK",
        "TOUCH_MOSI_PIN": "TOUCH_MOSI",
        "TOUCH_MISO_PIN": "TOUCH_MISO",
        "aligned": True,
    },
    "seeeduino_xiao_rp2040": {
        "UP_PIN": "D0",
        "DOWN_PIN": "D1",
        "LEFT_PIN": "D2",
        "RIGHT_PIN": "D3",
        "REVEAL_PIN": "D8",
        "FLAG_PIN": "D9",
        "RESET_PIN": "D10",
        "SDA_PIN": "SDA",
        "SCL_PIN": "SCL",
        "MATRIX_PIN": "D6",
        "LED_RED_PIN": "LED_RED",
        "LED_GREEN_PIN": "LED_GREEN",
        "LED_BLUE_PIN": "LED_BLUE",
    },
    # Bare Espressif kits. Other boards use these pins for a screen, its power or a sensor.
    "doit_esp32_devkit_v1": _ESP_KIT | {"PANEL_RESET_PIN": "GPIO22"},  # Its status LED has 2.
    "espressif_esp32_devkitc_v4_wroom": _ESP_KIT,
    "espressif_esp32_devkitc_v4_wrover": _ESP_KIT | _BESIDE_PSRAM,
    "espressif_esp32s2_devkitc": _S2_KIT,
    "espressif_esp32s3_devkit": _ESP_KIT,
    "espressif_saola_1": _S2_KIT,
    # A Raspberry Pi under Blinka. The kernel drives the panel's select, on CE0.
    "linux": {
        "SCK_PIN": "SCLK",
        "MOSI_PIN": "MOSI",
        "MISO_PIN": "MISO",
        "CS_PIN": None,
        "DC_PIN": "D25",
        "PANEL_RESET_PIN": "D24",
        "ADC_CS_PIN": "D27",
        "TOUCH_CS_PIN": "D23",
        "STICK_BUTTON_PIN": "D17",
        "UP_PIN": "D5",
        "DOWN_PIN": "D6",
        "LEFT_PIN": "D13",
        "RIGHT_PIN": "D19",
        "REVEAL_PIN": "D16",
        "FLAG_PIN": "D20",
        "RESET_PIN": "D26",
        "SDA_PIN": "SDA",
        "SCL_PIN": "SCL",
        "MATRIX_PIN": "D18",
        "PROGRESS_PIN": "D12",
    },
}


def defaults_of(board: str, settings: Settings) -> Defaults:
    """The defaults for these parts on this board. An unknown board has nothing."""
    defaults: Defaults = {}
    for name, row in BOARDS.items():
        if board.startswith(name) and not board.endswith("hacktablet"):  # That kit has a screen.
            defaults.update(row)
    if board in WITH_DVI and settings["RIG"] != "builtin":
        return {}
    if board == "linux":
        if inputs_of(settings)[0][1].bus == CHIP_SENSING:  # A Pi has none.
            defaults["INPUT"] = ("buttons",)
        if any(part.bus == SPI for part in parts_of(settings)[1:]):
            defaults["CS_PIN"] = "D22"  # CE0 is active in every transfer, so it cannot share.
    return defaults
