"""Every setting, and what it may be. docs/settings.md says what each one does."""

from __future__ import annotations

from minesweeper.play.option_table import GRADE, SWITCHES
from minesweeper.rig.controllers import INPUTS
from minesweeper.rig.displays import RIGS
from minesweeper.rig.rigs import all_parts
from minesweeper.settings.kinds import Between, Language, Levels, OneOf, OnOrOff, PinName, SomeOf
from minesweeper.views.traits import Traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.settings.kinds import Kind

_PIN, _SWITCH = PinName(), OnOrOff()
_TOUCH_EDGE = Between(-2000, 6000)  # The display may reach past where the glass still reads.

# Every rig reads these.
PLAY_KEYS = ["RIG", "SEED", "IDLE_MINUTES", "LEVELS", "LANGUAGE", GRADE.key]
PLAY_KEYS += [switch.key for switch in SWITCHES]
KEYS: dict[str, Kind] = {
    "RIG": OneOf(RIGS),
    "INPUT": SomeOf(INPUTS),
    "SEED": Between(0, 0xFFFFFFFF),
    "LEVELS": Levels(Traits().max_cells),
    "LANGUAGE": Language(),
    GRADE.key: OneOf(GRADE.values),
    "IDLE_MINUTES": Between(0, 1440),
    "ROTATION": OneOf((0, 90, 180, 270)),
    "SPI_RATE": Between(100_000, 80_000_000),
    "PANEL_BGR": _SWITCH,
    "PANEL_INVERT": _SWITCH,
    "PANEL_MONO": _SWITCH,
    "PANEL_WIDTH": Between(64, 1024),
    "PANEL_HEIGHT": Between(32, 1024),
    "PANEL_COLSTART": Between(0, 255),
    "PANEL_ROWSTART": Between(0, 255),
    "TILE_SIZE": Between(8, 48),
    "BUTTONS_ACTIVE_HIGH": _SWITCH,
    "STICK_SWAP": _SWITCH,
    "STICK_INVERT_X": _SWITCH,
    "STICK_INVERT_Y": _SWITCH,
    "TOUCH_SWAP": _SWITCH,
    "TOUCH_LEFT": _TOUCH_EDGE,
    "TOUCH_RIGHT": _TOUCH_EDGE,
    "TOUCH_TOP": _TOUCH_EDGE,
    "TOUCH_BOTTOM": _TOUCH_EDGE,
    "OLED_HEIGHT": OneOf((32, 64)),
    "OLED_ADDRESS": Between(0x3C, 0x3D),
    "MATRIX_WIRING": OneOf(("rows", "columns", "zigzag", "zigzag-columns")),
    "BRIGHTNESS": Between(1, 10),
    "PROGRESS": OneOf(("none", "neopixel", "max7219")),
    "TERMINAL": OneOf(("ansi", "plain")),
    "TERMINAL_BAUD": Between(1200, 1_000_000),
    "TERMINAL_ROWS": Between(12, 200),
    "VOICE_VOLUME": Between(0, 30),
    "SPECTATOR": _SWITCH,
    "NVM_START": Between(0, 65_536),
    "NVM_SIZE": Between(1024, 65_536),
}
KEYS.update((switch.key, _SWITCH) for switch in SWITCHES)
KEYS.update((key, _PIN) for part in all_parts() for key in part.pins)
