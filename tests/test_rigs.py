"""Every rig, from its input's pins or bytes to its display's, through the real drivers."""

import itertools
import math
import re
import types

import eyes
import pytest
import rigs
from console import Console
from fakes import parts
from fakes.circuit import PICO_PINS, Circuit

from minesweeper.boards import BOARDS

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


def at_menu(console):
    console.boot()
    console.wait(2100 if console.rig == "st7735" else 0)
    return console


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


def test_the_oled_blinks_game_over_and_a_touch_restarts(build):
    console = build(rigs.Oled).boot()
    assert console.led() == ""
    console.start("Strip")
    assert console.led() == "b"
    console.lose()
    blinks = [console.wait(350) or console.shows("GAME OVER") for _ in range(6)]
    assert console.led() == "r" and True in blinks and False in blinks
    console.press("left")
    assert console.tiles() == ["_" * 16] * 4 and console.led() == "rgb"


def test_a_long_touch_is_reset_and_a_short_one_flags_on_release(build):
    console = build(rigs.Oled).boot()
    console.start("Strip")
    console.go(*console.covered(mine=True)[0])
    console.set("flag", True)
    console.wait(200)
    assert "F" not in "".join(console.tiles())
    console.wait(500)
    console.hold("flag", 10)
    assert console.shows("Paused") and console.screen.rows[-1] == ("Mines left", "10")


def test_the_oled_cursor_shows_on_every_tile(build):
    console = build(rigs.Oled).boot()
    console.choose("Diagnostics", "Test grid")
    view = console.app.views[-3]
    for index in range(8, 24):
        console.screen.cursor = index
        console.wait(3)
        sprite, field = view.layer._cursor, view.layer.field
        cursor = types.SimpleNamespace(x=field.x + sprite.x, y=field.y + sprite.y)
        rim = [(cursor.x + 1, y) for y in range(cursor.y + 2, cursor.y + 10)]
        side = rim if cursor.x >= 0 else [(x + 9, y) for x, y in rim]
        assert {console.picture().getpixel(point) for point in side} == {(255, 255, 255)}


def test_a_tall_oled_has_counters(build):
    console = build(rigs.Oled, OLED_HEIGHT=64)
    console.panel.height = 64
    console.boot().start("Strip")
    digits = [eyes.sprite_at(console.picture(), "digits_mono", 6, x, 0) for x in (0, 6, 12)]
    assert digits == [0, 1, 0]


def test_a_board_larger_than_the_screen_scrolls_with_the_cursor(build):
    console = at_menu(build(rigs.Handheld))
    console.start("Expert")
    console.flag(23, 19)
    corner = [row[7:] for row in console.true_tiles()[14:]]
    assert eyes.tiles(console.picture(), 10, 13, 12, 8) == corner
    console.go(0, 0)
    assert eyes.tiles(console.picture(), 10, 13, 12, 8) == [
        r[:13] for r in console.true_tiles()[:10]
    ]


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


def lit_places(console):
    return [place for place, color in enumerate(console.lamps()) if any(color)]


def test_the_matrix_is_won_and_lost_and_tells_the_serial_port(build):
    console = build(rigs.Matrix).boot()
    console.choose("Square")
    blinks = {tuple(console.wait(140) or lit_places(console)) for _ in range(6)}
    assert blinks == {(), (36,)}
    console.press("reveal")
    mine = console.covered(mine=True)[0]
    console.flag(*mine)
    console.wait(240)
    seen = {}
    for glyph, color in zip("".join(console.true_tiles()), console.lamps()):
        seen.setdefault(glyph, set()).add(color)
    assert seen.pop("_") == {(0, 0, 0)}
    assert all(len(colors) == 1 for colors in seen.values())
    assert len(set.union(*seen.values())) == len(seen) >= 4
    console.win()
    assert any(line.startswith("Time") and "Code" in line for line in console.lines)
    assert len({tuple(console.wait(100) or console.lamps()) for _ in range(4)}) >= 3

    console.boot().start("Dense")
    console.lose()
    console.wait(1000)
    assert console.lamps().count((25, 0, 0)) >= 20 and "lost" in console.lines


def as_dichromats_see(color):
    """CIE lightness and blue against yellow, with red and green merged in either proportion."""
    red, green, blue = (level / 25 for level in color)
    for share in (0.11, 0.29):  # Protanopia and deuteranopia, after Vienot, Brettel and Mollon.
        yellow = share * red + (1 - share) * green
        light, cool = (
            (0.93 * yellow + 0.07 * blue) ** (1 / 3),
            (0.13 * yellow + 0.87 * blue) ** (1 / 3),
        )
        yield 116 * light, 200 * (light - cool)


def test_the_colour_blind_matrix_has_no_two_lamps_that_look_alike(build):
    console = build(rigs.Matrix, COLOR_BLIND=1).boot()
    console.choose("Diagnostics", "Test grid")
    lamps = console.lamps()
    tiles = [*lamps[:8], lamps[16], *lamps[18:21], lamps[22]]
    for seen in zip(*map(as_dichromats_see, tiles)):
        assert min(math.dist(*pair) for pair in itertools.combinations(seen, 2)) > 15


@pytest.mark.parametrize("count", [1, 2])
def test_there_the_cursor_also_blinks_the_number_that_it_is_on(build, count):
    console = build(rigs.Matrix, COLOR_BLIND=1).boot()
    console.start("Square")
    place = "".join(console.true_tiles()).index(str(count))
    console.go(*divmod(place, 8))
    seen = "".join(
        ".*"[console.wait(30) or console.lamps()[place] == (25,) * 3] for _ in range(250)
    )
    groups = re.split(r"\.{15,}", seen)[1:-1]
    assert {len(re.findall(r"\*+", group)) for group in groups} == {count}


@pytest.mark.parametrize(
    ("rig", "words"), [(Console, "Long FLAG pauses"), (rigs.Handheld, "Long B pauses")]
)
def test_the_help_names_no_reset_button_on_a_rig_without_one(build, rig, words):
    console = at_menu(build(rig, RESET_PIN="none"))
    console.choose("How to play")
    console.select("Controls and hints")
    texts = [
        console.press("reveal") or " ".join(row[0] for row in console.screen.rows) for _ in "12"
    ]
    assert words in texts[0] and "hold" not in texts[1] and "Hint on the pause page." in texts[1]


def test_the_matrix_scrolls_its_text_and_stays_within_usb_power(build):
    console = build(rigs.Matrix).boot()
    before = set(console.wait(600) or lit_places(console))
    after = set(console.wait(35) or lit_places(console))
    after = after if after != before else set(console.wait(45) or lit_places(console))
    assert before and {place - 1 for place in before if place % 8} <= after
    console.choose("Diagnostics", "Colours")
    assert set(console.lamps()) == {(25, 0, 0)}
    brightest = max(max(color) for color in console.lamps())
    assert 64 * 3 * 20 * brightest / 255 < 400  # mA, were every lamp white.


@pytest.mark.parametrize(
    ("wiring", "place"), [("rows", 26), ("columns", 19), ("zigzag", 29), ("zigzag-columns", 19)]
)
def test_the_matrix_follows_its_wiring(build, wiring, place):
    console = build(rigs.Matrix, MATRIX_WIRING=wiring).boot()
    console.choose("Square")
    console.go(3, 2)
    assert lit_places(console) == [place]


def test_the_terminal_sends_only_changes_and_keeps_console_lines_off_the_board(build):
    console = build(rigs.Terminal).boot()
    console.choose("Beginner")
    sent = len(console.output.getvalue())
    console.wait(300)
    assert len(console.output.getvalue()) == sent
    console.press("left")
    assert 0 < len(console.output.getvalue()) - sent < 80
    console.press("reveal")
    console.win()
    assert console.tiles() == console.true_tiles()
    assert console.text()[-2].startswith("minesweeper: saved")


def test_the_terminal_is_redrawn_for_a_new_listener(build):
    console = build(rigs.Terminal).boot()
    console.circuit.console.connected = False
    console.start("Square")
    console.text()
    console.glass.reset()
    console.circuit.console.connected = True
    console.wait(10)
    assert console.tiles() == console.true_tiles()


def test_a_plain_terminal_on_uart_pins(build):
    pins = {"TERMINAL_TX_PIN": "GP0", "TERMINAL_RX_PIN": "GP1"}
    console = build(rigs.Terminal, TERMINAL="plain", **pins).boot()
    uart = console.circuit.uarts["GP0"]
    uart.typed += b"\r\nfd"
    console.wait(30)
    sent = uart.drain().decode()
    assert "\x1b" not in sent and "_ _ _ _ F X _ _\r\n" in sent


@pytest.mark.parametrize("kind", ["neopixel", "max7219"])
def test_a_progress_bar_fills_as_safe_cells_open(build, kind):
    console = build(PROGRESS=kind)
    chip = console.circuit.spi_chips[console.circuit.pins["GP3"]] = parts.Max7219()
    if kind == "neopixel":
        del console.circuit.spi_chips[console.circuit.pins["GP3"]]

    def lit():
        return chip.lit if kind == "max7219" else sum(map(any, rigs.Matrix.lamps(console, "GP3")))

    console.boot().start()
    assert lit() == (71 - len(console.covered(mine=False))) * 64 // 71
    console.win()
    assert lit() == 64 and console.tiles() == console.true_tiles()
