"""A setting that no part of this rig reads costs a console line, which says why."""

import shutil

import eyes
import pytest
import rigs
from console import Console
from touchscreen import Touched

from minesweeper.host.desktop.unused_settings import tell_of_unused_here
from minesweeper.rig.keys import KEYS
from minesweeper.rig.rigs import all_parts, complete
from minesweeper.rig.unused import ALWAYS_READ

BY_CODE_PY = "a screen that is set up already cannot take that; make the display in code.py"


def ignored(game):
    return [line.removeprefix("ignoring ") for line in game.lines if line.startswith("ignoring")]


@pytest.mark.parametrize(
    ("rig", "settings", "line"),
    [
        (
            rigs.BuiltIn,
            {"PANEL_INVERT": 1, "PANEL_BGR": 0},
            "MINESWEEPER_PANEL_BGR, MINESWEEPER_PANEL_INVERT; " + BY_CODE_PY,
        ),
        (rigs.BuiltIn, {"BACKLIGHT_PIN": "GP1"}, "MINESWEEPER_BACKLIGHT_PIN; " + BY_CODE_PY),
        (
            Console,
            {"UP_PIN": "GP1"},
            "MINESWEEPER_UP_PIN; only for MINESWEEPER_INPUT = buttons or pads",
        ),
        (
            Console,
            {"BRIGHTNESS": 3},
            "MINESWEEPER_BRIGHTNESS; only for MINESWEEPER_RIG = matrix, "
            "or MINESWEEPER_PROGRESS = neopixel or max7219",
        ),
        (Console, {"VOICE_VOLUME": 3}, "MINESWEEPER_VOICE_VOLUME; only for MINESWEEPER_VOICE_PIN"),
        (Console, {"OLED_HEIGHT": 64}, "MINESWEEPER_OLED_HEIGHT; only for MINESWEEPER_RIG = oled"),
        (
            rigs.Terminal,
            {"TERMINAL_BAUD": 9600},
            "MINESWEEPER_TERMINAL_BAUD; only for MINESWEEPER_TERMINAL_TX_PIN",
        ),
        (
            Touched,
            {"INPUT": "xpt2046", "TOUCH_MISO_PIN": "GP4"},
            "MINESWEEPER_TOUCH_MISO_PIN; only for MINESWEEPER_TOUCH_SCK_PIN",
        ),
        (
            rigs.Pi,
            {"NVM_SIZE": 2048},
            "MINESWEEPER_NVM_SIZE; a computer keeps its records in a file",
        ),
    ],
)
def test_the_line_names_the_key_and_the_reason_and_the_game_starts(build, rig, settings, line):
    game = build(rig, **settings).boot()
    assert ignored(game) == [line.replace("only for", "that is only used with")]
    assert game.lines[-1] == "ready 2.0.0"


@pytest.mark.parametrize(
    ("rig", "settings"),
    [
        (Console, {"PANEL_BGR": 1, "SPI_RATE": 8_000_000, "STICK_SWAP": 1, "TILE_SIZE": 16}),
        (Console, {"UP_PIN": "none", "PROGRESS": "none", "SPECTATOR": 0, "NVM_SIZE": 2048}),
        (Console, {"VOICE_PIN": "GP0", "VOICE_VOLUME": 3, "DARK": 1, "LOGIC": "gentle"}),
        (rigs.Oled, {"OLED_ADDRESS": 60, "ROTATION": 180, "LED_GREEN_PIN": "GP16"}),
        (rigs.Matrix, {"BRIGHTNESS": 3, "MATRIX_WIRING": "zigzag", "STICK_INVERT_X": 1}),
        (rigs.PyPortal, {"ROTATION": 90, "PANEL_MONO": 0, "TOUCH_LEFT": 300}),
    ],
)
def test_settings_that_are_used_cost_no_line(build, rig, settings):
    assert build(rig, **settings).boot().lines == ["ready 2.0.0"]


def test_the_shipped_file_costs_no_line(build):
    game = build()
    shutil.copy(eyes.ROOT / "settings.toml", game.folder)
    assert game.boot().lines == ["ready 2.0.0"]


def test_every_key_is_some_parts_and_no_part_names_another():
    named = {key for part in all_parts() for key in part.keys_read()}
    assert named | set(ALWAYS_READ) == set(KEYS)


def test_a_computer_names_what_only_hardware_reads(capsys):
    chosen = {"RIG": "st7789", "PANEL_WIDTH": 135, "DARK": True, "TERMINAL": "plain"}
    tell_of_unused_here(complete(chosen, ""))
    assert not capsys.readouterr().out
    tell_of_unused_here(complete(chosen | {"CS_PIN": "GP1", "OLED_HEIGHT": 64}, ""))
    assert capsys.readouterr().out.replace("minesweeper: ignoring ", "").splitlines() == [
        "MINESWEEPER_CS_PIN; that is for a board, or for a Pi with --wired",
        "MINESWEEPER_OLED_HEIGHT; that is only used with MINESWEEPER_RIG = oled",
    ]
