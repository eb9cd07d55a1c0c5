"""Settings as people type them, and set-up faults as they are shown."""

import re
import shutil
import sys
from unittest import mock

import eyes
import pytest
import rigs
from console import Console

from minesweeper import main
from minesweeper.rigs import complete
from minesweeper.screens.play import Play
from minesweeper.settings import Choices
from minesweeper.settings.advice import all_keys
from minesweeper.settings.text import MAX_BYTES

CLEAN = """MINESWEEPER_RIG = "oled"
MINESWEEPER_WRAP = 1
MINESWEEPER_FLAG_PIN = "GP10"
MINESWEEPER_SEED = 42
"""
MEANING = {"RIG": "oled", "WRAP": True, "FLAG_PIN": "GP10", "SEED": 42}
SPELLINGS = [
    CLEAN,
    CLEAN.strip(),
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    CLEAN.replace("\n", '  # é, isn\'t it = "so"\n\n'),
    "# A comment\n" + CLEAN.replace("MINE", " \tMINE").replace(" = ", "\t=\u00a0 "),
    CLEAN.replace(" = ", "="),
    CLEAN.replace('"', "'"),
    CLEAN.replace('"', ""),
    re.sub('"(.*)"', "\u201c\\1\u201d", CLEAN),
    re.sub('"(.*)"', "\u2018\\1\u2019", CLEAN),
    CLEAN.lower(),
    CLEAN.upper(),
    CLEAN + CLEAN.lower(),
    'CIRCUITPY_WIFI_PASSWORD = "hunter2"\nMIDI_PORT = 3\n[table]\n' + CLEAN,
    *(CLEAN.replace("= 1", f"= {yes}") for yes in ("true", "True", '"Yes"', "on", '"1"')),
    *(CLEAN.replace("42", number) for number in ('"42"', "0x2A", "042", "4_2", "+42")),
    *(CLEAN.replace("GP10", pin) for pin in ("gp10", "board.GP10", " Board.gp10 ")),
]
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def read(data):
    choices = Choices()
    choices.read_bytes(data)
    return choices


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_in_every_encoding_means_the_same(text):
    for data in [*map(text.encode, ENCODINGS), b"\xfe\xff" + text.encode("utf-16-be")]:
        assert (read(data).values, read(data).problems) == (MEANING, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (
            "MINESWEEPER_RIGG = oled",
            "MINESWEEPER_RIGG is not a setting; did you mean MINESWEEPER_RIG?",
        ),
        ("MINESWEPER_SEED = 1", "did you mean MINESWEEPER_SEED?"),
        ("MINESWEEPER_PIN_FLAG = GP1", "did you mean MINESWEEPER_FLAG_PIN?"),
        ("MINESWEEPER_COLOUR_BLIND = 1", "did you mean MINESWEEPER_COLOR_BLIND?"),
        ("MINESWEEPER_SCK MOSI_PIN = GP1", "is not a setting"),
        ("MINESWEEPER_RIG = ili9342", "sh1106, st7735, st7789, terminal"),
        ("MINESWEEPER_RIG = ", "MINESWEEPER_RIG cannot be"),
        ("MINESWEEPER_RIG: oled", "MINESWEEPER_RIG has no = sign"),
        ("MINESWEEPER_BRIGHTNESS = 100", "from 1 to 10"),
        ("MINESWEEPER_SEED = 1.5", "a whole number"),
        ("MINESWEEPER_ROTATION = 45", "0, 90, 180, 270"),
        ("MINESWEEPER_WRAP = maybe", "1 or 0"),
        ("MINESWEEPER_FLAG_PIN = 11", '"GP10"'),
        ("MINESWEEPER_INPUT = stick, mouse", "nunchuk"),
        ("MINESWEEPER_WRAP = 1\nMINESWEEPER_WRAP = off", "MINESWEEPER_WRAP is set twice"),
        ("#" * (MAX_BYTES + 1), "over 32768 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_with_its_cure(line, words):
    (problem,) = read(line.encode()).problems
    assert words in problem


def test_the_shipped_file_lists_every_key_with_its_default():
    shipped = (eyes.ROOT / "settings.toml").read_bytes()
    assert read(shipped).values == {}
    uncommented = read(shipped.replace(b"# MINESWEEPER_", b"MINESWEEPER_"))
    assert sorted(uncommented.values) == all_keys() and not uncommented.problems
    defaults = complete({}, "")
    assert all(defaults.get(key, value) == value for key, value in uncommented.values.items())


def test_the_manual_lists_every_key():
    manual = (eyes.ROOT / "docs" / "settings.md").read_text()
    assert [key for key in all_keys() if f"`MINESWEEPER_{key}`" not in manual] == []


def run_until_it_halts(console, during=lambda: None):
    """As code.py runs it, until it has only slept for a while."""
    naps = []

    def sleep(seconds):
        if seconds < 0.001:
            return
        console.circuit.advance(int(seconds * 1000))
        naps.append(seconds)
        during()
        if len(naps) > 200:
            raise SystemExit

    console.release()
    with console.powered(sleep), pytest.raises(SystemExit):
        main.run(str(console.folder))
        raise SystemExit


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
        "ready 1.0.0"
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
