"""Set-up faults, as they are shown."""

import shutil
import sys
from unittest import mock

import eyes
import pytest
import rigs
from console import Console
from starting import run_until_it_halts

from minesweeper.screens.game.play import Play
from minesweeper.screens.menu.menu import Menu


@pytest.mark.parametrize(
    ("settings", "words", "on_panel"),
    [
        ({"WRAP": "\x1b[2Jno"}, 'MINESWEEPER_WRAP cannot be "?[2Jno"', True),
        ({"FLAG_PIN": "GP99"}, "MINESWEEPER_FLAG_PIN: this board has no pin GP99", True),
        ({"FLAG_PIN": "board_id"}, "has no pin", True),
        ({"FLAG_PIN": "none"}, "MINESWEEPER_FLAG_PIN needs a pin", True),
        ({"FLAG_PIN": "GP17"}, "MINESWEEPER_CS_PIN and MINESWEEPER_FLAG_PIN are both GP17", True),
        ({"STICK_X_PIN": "GP1"}, "MINESWEEPER_STICK_X_PIN = GP1 cannot read a voltage", True),
        ({"NVM_START": 4000}, "MINESWEEPER_NVM_START", True),
        ({"INPUT": "touchscreen"}, "no touch screen", True),
        ({"SCK_PIN": "GP1"}, "MINESWEEPER_SCK_PIN = GP1", False),
        ({"RIG": "oled"}, "cannot run I2C", False),
        ({"RIG": "builtin"}, "no built-in screen", False),
    ],
)
def test_a_set_up_fault_is_one_line_on_the_console_and_the_panel(build, settings, words, on_panel):
    console = build(**settings)
    with (console.folder / "settings.toml").open("a") as file:
        file.write('CIRCUITPY_WIFI_PASSWORD = "hunter2\n')
    run_until_it_halts(console)
    (line,) = console.lines
    assert words in line and "hunter2" not in line
    assert console.shows("Check the set-up") == console.shows(line[:12]) == on_panel


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(path.read_bytes()[:-9]), "is cut short"),
        (lambda path: path.write_bytes(b"\x89PNG" * 30), "is not a sprite sheet"),
        (lambda path: shutil.copy(path.with_stem("tiles_15"), path), "must be an indexed BMP of"),
    ],
)
@pytest.mark.parametrize("sheet", ["tiles_12.bmp", "faces_24.bmp"])
def test_a_bad_sheet_is_named(build, damage, words, sheet):
    console = build()
    (console.folder / "assets").unlink()
    damage(shutil.copytree(eyes.ROOT / "assets", console.folder / "assets") / sheet)
    run_until_it_halts(console)
    assert console.lines[0].startswith(f"assets/{sheet} {words}") and console.shows(sheet)


def test_a_missing_library_is_named(build):
    console = build()
    with mock.patch.dict(sys.modules, adafruit_ili9341=None):
        sys.modules.pop("minesweeper.hardware.ili9341", None)
        run_until_it_halts(console)
    (line,) = console.lines
    assert "circup install adafruit_ili9341" in line


def test_a_pad_without_its_resistor_is_named(build):
    console = build(rigs.Oled)
    console.circuit.pins["GP8"].has_resistor = False
    run_until_it_halts(console)
    assert "MINESWEEPER_LEFT_PIN" in console.lines[0] and "1 Mohm" in console.lines[0]


@pytest.mark.parametrize("extra", [{"PIEZO_PIN": "GP99"}, {"VOICE_PIN": "GP1"}, {"SPECTATOR": 1}])
def test_a_missing_optional_part_costs_one_warning(build, extra):
    console = build(Console, **extra).boot()
    assert console.lines[0].startswith("playing without the") and console.lines[1:] == [
        "ready 2.0.0"
    ]


def test_an_unexpected_error_saves_the_game_and_stays_on_the_panel(build, capsys):
    console = build()
    script = iter(
        [name for key in ("reveal", "reveal", "flag") for name in [key] * 15 + [None] * 15]
    )

    def press_by_itself():
        pressed = next(script, None) if console.lines else None
        console.set("reveal", pressed == "reveal")
        console.set("flag", pressed == "flag")

    with mock.patch.object(Play, "_flag", side_effect=KeyError("gremlin")):
        run_until_it_halts(console, press_by_itself)
    assert console.shows("KeyError") and "gremlin" in capsys.readouterr().err
    assert console.boot().shows("Continue")


def test_an_error_gives_its_file_and_line_on_the_panel_and_the_console(build, capsys):
    console = build()
    slip = compile("def build(self):\n\n    return nmae", "minesweeper/screens/mine.py", "exec")
    exec(slip, scope := {})
    with mock.patch.object(Menu, "build", scope["build"]):
        run_until_it_halts(console)
    assert "At screens/mine.py, line 3." in console.lines[-1] and console.shows("screens/mine.py")
    assert 'File "minesweeper/screens/mine.py", line 3' in capsys.readouterr().err


def test_a_misspelt_name_in_an_import_is_not_called_a_missing_file(build):
    console = build()
    slip = compile("from minesweeper.scene import Pgae", "minesweeper/screens/mine.py", "exec")
    with mock.patch.object(Menu, "build", lambda _: exec(slip, {})):
        run_until_it_halts(console)
    assert "Pgae" in console.lines[-1] and "screens/mine.py, line 1" in console.lines[-1]
