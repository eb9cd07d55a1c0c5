"""Default pins and inputs of boards other than a Pico."""

from __future__ import annotations

from minesweeper.parts import CHIP_SENSING, SPI
from minesweeper.rigs import inputs_of, parts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Defaults, Settings

# The first name that a board's own name starts with picks its row.
BOARDS: dict[str, Defaults] = {
    "pyportal": {"INPUT": ("touchscreen",)},
    "pybadge": {"INPUT": ("pybadge",)},
    "pygamer": {
        "INPUT": ("pygamer",),
        "STICK_X_PIN": "JOYSTICK_X",
        "STICK_Y_PIN": "JOYSTICK_Y",
        "STICK_INVERT_Y": True,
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
    # Free on the ESP32, the S2 and the S3 alike.
    "espressif": {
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
        "LED_RED_PIN": None,
    },
    # A Raspberry Pi under Blinka. The kernel drives the panel's select, on CE0.
    "linux": {
        "SCK_PIN": "SCLK",
        "MOSI_PIN": "MOSI",
        "MISO_PIN": "MISO",
        "CS_PIN": None,
        "DC_PIN": "D25",
        "PANEL_RESET_PIN": "D24",
        "ADC_CS_PIN": "D27",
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
        "LED_RED_PIN": None,
    },
}


def defaults_of(board: str, settings: Settings) -> Defaults:
    """What differs from a Pico for these parts on this board. An unknown board has nothing."""
    defaults: Defaults = {}
    for name, row in BOARDS.items():
        if board.startswith(name):
            defaults.update(row)
    if board == "linux":
        if inputs_of(settings)[0][1].bus == CHIP_SENSING:  # A Pi has none.
            defaults["INPUT"] = ("buttons",)
        if any(part.bus == SPI for part in parts_of(settings)[1:]):
            defaults["CS_PIN"] = "D22"  # CE0 is active in every transfer, so it cannot share.
    return defaults
