"""The other displays, inputs, extras and boards."""

import json

import pytest
from vm_player import SIZES, Player
from vm_rigs import Adc, Buttons, Keyboard, Matrix, Mouse, Oled, PyBadge, PyPortal, Terminal, Touch

PANELS = {
    "st7735": (Buttons, "Pocket", {"RIG": "st7735"}),
    "st7789": (Player, "Beginner", {"RIG": "st7789"}),
    "hx8357": (Player, "Beginner", {"RIG": "hx8357", "PANEL_BGR": 1}),
    "oled": (Oled, "Strip", {}),
    "sh1106": (Oled, "Strip", {"RIG": "sh1106"}),
    "mcp3008": (Adc, "Beginner", {"INPUT": "mcp3008", "ADC_CS_PIN": "GP13"}),
    "ads1015": (Adc, "Beginner", {"INPUT": "ads1015"}),
    "ads1115": (Adc, "Beginner", {"INPUT": "ads1115"}),
    "pybadge": (PyBadge, "Beginner", {}),
    "pyportal": (PyPortal, "Beginner", {}),
    "mouse": (Mouse, "Beginner", {}),
    "large heap": (Player, "Beginner", {"model": {"heap": 400_000}}),
    "small heap": (Player, "Beginner", {"model": {"heap": 140_000}}),
    "no vectorio": (Player, "Beginner", {"model": {"lacks": ["vectorio"]}}),
}


@pytest.mark.parametrize(("rig", "level", "settings"), PANELS.values(), ids=PANELS)
def test_a_win_is_seen_and_kept(wire, rig, level, settings):
    player = wire(rig, **settings).switch_on()
    player.wait(2000)
    player.start(level)
    player.flag(*player.covered(mine=True)[0])
    assert player.sees.tiles == player.true_tiles()
    player.win()
    assert player.sees.tiles == player.true_tiles()
    assert player.lines[1:] == ["won", "new best", "saved"]
    player.switch_on().wait(2000)
    assert any(line.startswith(level) and line[-1].isdigit() for line in player.sees.lines)


def test_a_board_larger_than_the_display_scrolls(wire):
    player = wire(Oled).switch_on()
    player.choose("Intermediate")
    player.press("reveal")
    player.wait(300)
    middle = player.sees.tiles
    player.press(*["up"] * 8)
    assert len(middle) == 4
    assert player.sees.tiles != middle
    assert player.cursor[0] == 0


def test_an_oled_that_is_unplugged_comes_back(wire):
    player = wire(Oled).switch_on()
    menu = player.sees.lines
    player.machine.run(1000, [(0, "oled", None), (500, "oled", True)])
    assert "the OLED does not answer; plug it back in" in player.lines
    assert player.sees.lines == menu


def test_touch_is_calibrated_and_then_wins(wire):
    player = wire(Touch).switch_on()
    for number in range(1, 5):
        assert f"{number} of 4" in player.sees.lines
        player.point(*player.sees.cross)
    assert "Done." in player.sees.text
    player.point(120, 160)
    player.start()
    player.win()
    assert player.sees.tiles == player.true_tiles()
    assert "won" in player.lines


@pytest.mark.parametrize(
    ("rig", "level", "settings"), [PANELS["st7735"], PANELS["oled"]], ids=["Pocket", "Strip"]
)
def test_a_small_displays_own_level_is_lost(wire, rig, level, settings):
    player = wire(rig, **settings).switch_on()
    player.wait(2000)
    player.start(level)
    player.lose()
    assert "".join(player.sees.tiles).count("@") == 1
    assert player.lines[1] == "lost"


@pytest.mark.parametrize("ending", ["won", "lost"])
@pytest.mark.parametrize(("level", "presses"), [("Square", []), ("Dense", ["down"])])
def test_the_matrix_is_played_by_nunchuk_and_narrates(wire, level, presses, ending):
    player = wire(Matrix).switch_on()
    player.wait(500)
    player.press(*presses, "reveal")
    player.open_board(*SIZES[level])
    opened = player.machine.outputs["neopixels"]
    (player.win if ending == "won" else player.lose)()
    assert ending in player.lines
    assert any(line.startswith("Time ") for line in player.lines)
    assert any(opened)
    assert player.machine.outputs["neopixels"] != opened


@pytest.mark.parametrize("kind", ["ansi", "plain"])
def test_the_terminal_is_won_by_keys(wire, kind):
    player = wire(Terminal, TERMINAL=kind).switch_on()
    assert "Square" in player.machine.console
    player.press("reveal", "hint")
    assert "Press Space on the tick: it is safe. The first cell" in player.machine.console
    player.open_board(*SIZES["Square"])
    player.win()
    assert "You win in" in player.machine.console
    assert ("\x1b[" in player.machine.console) == (kind == "ansi")


def test_a_usb_keyboard_wins_on_the_panel(wire):
    player = wire(Keyboard).switch_on()
    player.start()
    player.win()
    assert player.sees.tiles == player.true_tiles()
    assert "won" in player.lines


def test_the_extras_follow_a_game(wire):
    led = {"LED_RED_PIN": "GP13", "LED_GREEN_PIN": "GP14", "LED_BLUE_PIN": "GP15"}
    player = wire(PIEZO_PIN="GP1", VOICE_PIN="GP0", PROGRESS="neopixel", **led).switch_on()
    player.wait(5000)
    player.start()
    outputs = player.machine.outputs
    lit, spoken = sum(map(bool, outputs["neopixels"])), len(outputs["GP0"])
    player.win()
    assert player.lines[1:] == ["won", "new best", "saved"]
    assert sum(map(bool, outputs["neopixels"])) > lit > 0
    assert outputs["GP0"][spoken:].startswith(b"\x7e\xff\x06\x12")
    assert outputs["GP1"] > 100
    assert [outputs[pin] for pin in led.values()] == [True, False, True]


def test_a_max7219_fills_up_with_a_win(wire):
    player = wire(PROGRESS="max7219").switch_on()
    player.start()
    player.win()
    assert player.machine.outputs["spi"][-15::2] == b"\xff" * 8


def test_a_spectator_gets_the_pages_the_board_and_the_replay(wire):
    player = wire(SPECTATOR=1).switch_on()
    player.start()
    player.lose()
    messages = [json.loads(line) for line in player.machine.outputs["data"].splitlines()]
    assert messages[0]["title"] == "Minesweeper"
    assert "lost" in [message.get("state") for message in messages]
    assert "game" in [message["type"] for message in messages]
