"""Every rig, from its input's pins or bytes to its display's, through the real drivers."""

import eyes
import pytest
import rigs
from console import Console
from fakes.circuit import PICO_PINS, Circuit
from stories import at_menu

from minesweeper.rig.boards import BOARDS

SEEN_AS_TILES = {
    "ili9341": (Console, {}, "Beginner"),
    "ili9341 with a Nunchuk": (rigs.WithNunchuk, {"INPUT": "nunchuk"}, "Beginner"),
    "st7735": (rigs.Handheld, {}, "Pocket"),
    "oled with pads": (rigs.Oled, {}, "Strip"),
    "oled with buttons": (rigs.Oled, {"INPUT": "buttons"}, "Strip"),
    "terminal": (rigs.Terminal, {}, "Square"),
    "pi with buttons": (rigs.Pi, {}, "Beginner"),
    "pi with an mcp3008": (rigs.PiWithAdc, {"INPUT": "mcp3008"}, "Beginner"),
    "pi with an ads1115": (rigs.PiWithAdc, {"INPUT": "ads1115", "CS_PIN": "D22"}, "Beginner"),
    "pi with an ads1015": (rigs.PiWithAdc, {"INPUT": "ads1015", "CS_PIN": "D22"}, "Beginner"),
    "pybadge": (rigs.BuiltIn, {}, "Beginner"),
    "pygamer": (rigs.PyGamer, {}, "Beginner"),
    "pyportal": (rigs.PyPortal, {}, "Beginner"),
}


@pytest.mark.parametrize("name", SEEN_AS_TILES)
def test_a_game_is_won_and_after_a_power_cycle_lost(build, name):
    rig, settings, level = SEEN_AS_TILES[name]
    console = at_menu(build(rig, **settings))
    console.start(level)
    console.flag(*console.covered(mine=True)[0])
    assert console.tiles() == console.true_tiles()
    assert "".join(console.tiles()).count("F") == 1
    console.win()
    assert console.lines[-3:] == ["won", "new best", "saved"]
    assert "_" not in "".join(console.tiles())

    at_menu(console)
    assert console.shows(f"{console.stats(level).best_ms // 10 / 100:.2f}")
    console.start(level)
    console.lose()
    assert "lost" in console.lines
    assert "@" in "".join(console.tiles())


def test_the_handheld_has_a_splash_that_a_press_skips(build):
    console = build(rigs.Handheld).boot()
    assert console.shows("Welcome") and not console.lines
    console.press("reveal")
    assert console.shows("Pocket") and console.lines[0].startswith("ready")


def test_the_handheld_caps_flags_and_gives_a_score(build):
    console = at_menu(build(rigs.Handheld))
    console.start("Pocket")
    mines, safe = console.covered(mine=True), console.covered(mine=False)
    for cell in mines[:4] + safe[:4]:
        console.flag(*cell)
    assert console.screen.mines_left == 0 and console.shows("No flags left")
    console.reveal(*mines[-1])
    console.wait(700)
    assert console.shows("Score 4/7")


def test_the_xiao_has_its_own_pins(build):
    class Xiao(rigs.Oled):
        pin_of = {"down": "D1", "reveal": "D8"}

        def make_circuit(self):
            names = "D0 D1 D2 D3 SDA SCL D6 D7 D8 D9 D10 LED_RED LED_GREEN LED_BLUE"
            return Circuit("seeeduino_xiao_rp2040", names.split())

    console = build(Xiao).boot()
    console.start("Beginner")
    assert console.led(("LED_RED", "LED_GREEN", "LED_BLUE")) == "b"


@pytest.mark.parametrize("board", BOARDS)
def test_no_board_gives_one_pin_two_jobs(board):
    pins = [pin for key, pin in BOARDS[board].items() if key.endswith("_PIN") and pin]
    assert len(pins) == len(set(pins)) and not set(pins) & set(PICO_PINS)


def test_a_pyportal_plays_in_portrait_and_its_face_pauses(build):
    console = build(rigs.PyPortal, ROTATION=90)
    console.rotation = 90
    console.boot().start()
    console.flag(*console.covered(mine=True)[0])
    assert console.tiles() == console.true_tiles() and eyes.counters(console.picture())[0] == "009"
    console.touch(120, 16)
    assert console.shows("Paused")


@pytest.mark.parametrize(
    ("rig", "words"), [(Console, "Long FLAG: pauses"), (rigs.Handheld, "Long B: pauses")]
)
def test_the_help_names_no_reset_button_on_a_rig_without_one(build, rig, words):
    console = at_menu(build(rig, RESET_PIN="none"))
    console.choose("How to play")
    console.select("Controls and hints")
    texts = [
        console.press("reveal") or " ".join(row[0] for row in console.screen.rows) for _ in "123"
    ]
    assert words in texts[0] and "hold" not in "".join(texts)
    assert "Hint on the pause page." in "".join(texts)
