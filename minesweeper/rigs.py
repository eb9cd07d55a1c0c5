"""Each rig as data. Capital keys are settings that a maker can override."""

from __future__ import annotations

from minesweeper.screens.levels import BEGINNER, DENSE, EXPERT, INTERMEDIATE, POCKET, SQUARE, STRIP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Settings

_STANDARD = (BEGINNER, INTERMEDIATE, EXPERT)

RIGS: dict[str, Settings] = {
    "ili9341": {"view": "ili9341", "INPUT": ("stick",)},
    "st7735": {
        "view": "st7735",
        "INPUT": ("buttons",),
        "levels": (POCKET,) + _STANDARD,
        "buttons": ("A", "B", "Menu"),
        "splash": True,
        "cap_flags": True,
    },
    "oled": {
        "view": "oled",
        "INPUT": ("pads",),
        "levels": (STRIP,) + _STANDARD,
        "mono": True,
        "arcade": True,
        "LED_RED_PIN": "GP13",
        "LED_GREEN_PIN": "GP14",
        "LED_BLUE_PIN": "GP15",
    },
    "matrix": {
        "view": "matrix",
        "INPUT": ("nunchuk",),
        "levels": (SQUARE, DENSE) + _STANDARD,
        "narrate": True,
    },
    "terminal": {"view": "terminal", "INPUT": ("keys",), "levels": (SQUARE,) + _STANDARD},
    "builtin": {"view": "builtin", "INPUT": ("buttons",), "ROTATION": None},
}

# A part: the module in hardware/ that opens it, then the module and class that use it.
PARTS = {
    "ili9341": ("ili9341", "views.panel", "PanelView"),
    "st7735": ("st7735", "views.panel", "PanelView"),
    "builtin": ("builtin", "views.panel", "PanelView"),
    "oled": ("oled", "views.oled", "OledView"),
    "matrix": ("neopixels", "views.matrix", "MatrixView"),
    "terminal": ("serial_terminal", "views.terminal", "terminal_view"),
    "status LED": ("rgb_led", "views.status_led", "StatusLedView"),
    "progress bar": ("progress_lamps", "views.progress", "ProgressView"),
    "piezo": ("piezo", "views.piezo", "PiezoView"),
    "voice": ("dfplayer", "views.voice", "VoiceView"),
    "spectator": ("usb_data", "views.spectator", "SpectatorView"),
    "buttons": ("switches", "inputs.buttons", "Buttons"),
    "badge buttons": ("shift_register", "inputs.buttons", "Buttons"),
    "stick": ("analog_stick", "inputs.stick", "Stick"),
    "ADC stick": ("adc_stick", "inputs.stick", "Stick"),
    "pads": ("touch_pads", "inputs.pads", "Pads"),
    "touchscreen": ("touchscreen", "inputs.touchscreen", "Touchscreen"),
    "nunchuk": ("nunchuk", "inputs.nunchuk", "Nunchuk"),
    "keys": ("serial_terminal", "inputs.keys", "Keys"),
}

# The values of MINESWEEPER_INPUT, and the parts of each.
INPUTS = {
    "stick": ("buttons", "stick"),
    "buttons": ("buttons",),
    "pads": ("pads",),
    "nunchuk": ("nunchuk",),
    "keys": ("keys",),
    "mcp3008": ("buttons", "ADC stick"),
    "ads1015": ("buttons", "ADC stick"),
    "ads1115": ("buttons", "ADC stick"),
    "touchscreen": ("touchscreen",),
    "pybadge": ("badge buttons",),
    "pygamer": ("badge buttons", "stick"),
}

# What an input calls REVEAL, FLAG and RESET, where those are not their names.
_BUTTON_NAMES = {
    "pads": ("REVEAL", "FLAG", "Long FLAG"),
    "nunchuk": ("Z", "C", "Long C"),
    "keys": ("Space", "F", "R"),
    "touchscreen": ("Tap", "Hold", "Face"),
    "pybadge": ("A", "B", "Start"),
    "pygamer": ("A", "B", "Start"),
}


def _defaults() -> Settings:
    """Pins are a Pico's. A key that is absent is off, or not connected."""
    return {
        "levels": _STANDARD,
        "buttons": ("REVEAL", "FLAG", "RESET"),
        "splash": False,
        "cap_flags": False,
        "arcade": False,  # GAME OVER blinks, and any press plays again.
        "mono": False,
        "narrate": False,  # Hints and results also go to the console.
        "guard_ms": 600,  # For this long, a finished board takes no press but RESET.
        "max_cells": 1100,
        "IDLE_MINUTES": 5,
        "ROTATION": 90,
        "SPI_RATE": 24_000_000,
        "SCK_PIN": "GP18",
        "MOSI_PIN": "GP19",
        "MISO_PIN": "GP16",
        "CS_PIN": "GP17",
        "DC_PIN": "GP20",
        "PANEL_RESET_PIN": "GP21",
        "STICK_X_PIN": "GP26",
        "STICK_Y_PIN": "GP27",
        "STICK_BUTTON_PIN": "GP22",
        "REVEAL_PIN": "GP10",
        "FLAG_PIN": "GP11",
        "RESET_PIN": "GP12",
        "UP_PIN": "GP6",
        "DOWN_PIN": "GP7",
        "LEFT_PIN": "GP8",
        "RIGHT_PIN": "GP9",
        "SDA_PIN": "GP4",
        "SCL_PIN": "GP5",
        "MATRIX_PIN": "GP2",
        "PROGRESS_PIN": "GP3",
    }


def complete(
    chosen: Settings, assets: str, board: str = "raspberry_pi_pico", has_screen: bool = False
) -> Settings:
    """What the maker `chosen` over the board's defaults, over the rig's, over everyone's."""
    rig = chosen.get("RIG") or ("builtin" if has_screen else "ili9341")
    settings = _defaults()
    settings.update(RIGS[rig])
    if not board.startswith("raspberry_pi_pico"):
        from minesweeper.boards import apply_board

        apply_board(settings, board, chosen)
    settings.update(chosen)
    settings["RIG"], settings["assets"] = rig, assets
    settings["buttons"] = _BUTTON_NAMES.get(settings["INPUT"][0], settings["buttons"])
    return settings


def input_parts(settings: Settings) -> list[str]:
    """The parts of the chosen inputs, each once."""
    return sorted({part for name in settings["INPUT"] for part in INPUTS[name]})


def optional_parts(settings: Settings) -> list[str]:
    """The extras that the settings ask for."""
    switches = (
        ("status LED", "LED_RED_PIN"),
        ("progress bar", "PROGRESS"),
        ("piezo", "PIEZO_PIN"),
        ("voice", "VOICE_PIN"),
        ("spectator", "SPECTATOR"),
    )
    return [part for part, key in switches if settings.get(key)]
