"""Ready-made boards, which play with no wiring and no settings."""

import subprocess
import sys

import eyes
import pytest
from fakes.circuit import Circuit
from panels import SCREEN_PINS, wins
from rigs import DIRECTIONS, BuiltIn, Buttons
from touchscreen import Touched


def handheld(name, screen, pad, buttons):
    class Handheld(BuiltIn):
        board_id, size, set = name, screen, Buttons.set
        pin_of = {each: pad + each.upper() for each in DIRECTIONS}
        pin_of |= dict(zip(("reveal", "flag", "reset"), buttons.split()))

        def make_circuit(self):
            return Circuit(name, [*SCREEN_PINS, *self.pin_of.values()])

    return Handheld


@pytest.mark.parametrize(
    ("name", "screen", "pad", "buttons", "tile"),
    [
        ("pimoroni_picosystem", (240, 240), "SW_", "SW_A SW_B SW_X", 20),
        ("pajenicko_picopad", (320, 240), "SW_", "SW_A SW_B SW_X", 20),
        ("tinycircuits_thumby_color", (128, 128), "BUTTON_", "BUTTON_A BUTTON_B BUTTON_MENU", 12),
        ("ugame22", (320, 240), "BUTTON_", "BUTTON_O BUTTON_X BUTTON_Z", 20),
        ("deshipu_ugame_s3", (320, 240), "BUTTON_", "BUTTON_O BUTTON_X BUTTON_Z", 20),
        ("seeeduino_wio_terminal", (320, 240), "SWITCH_", "SWITCH_PRESS BUTTON_3 BUTTON_1", 20),
    ],
)
def test_a_handheld_wins_a_game(build, name, screen, pad, buttons, tile):
    game = build(handheld(name, screen, pad, buttons)).boot()
    wins(game, tile)


def test_firmware_without_vectorio_draws_the_same_pages(build, monkeypatch):
    def pictures():
        game = build().boot()
        game.press("down")
        seen = [game.picture().tobytes()]
        game.choose("Expert")
        game.wait(300)
        return [*seen, game.picture().tobytes()]

    def forget_the_panel():
        for name in [name for name in sys.modules if name.startswith("minesweeper.views.panel")]:
            monkeypatch.delitem(sys.modules, name)

    usual = pictures()
    monkeypatch.setattr(
        sys.modules["minesweeper.views"], "panel", sys.modules["minesweeper.views"].panel
    )
    forget_the_panel()
    monkeypatch.setitem(sys.modules, "vectorio", None)
    assert pictures() == usual
    assert "minesweeper.views.rectangle" in sys.modules


def test_the_cheap_yellow_display_wins_a_game(build):
    class Yellow(Touched, BuiltIn):
        size, rotation, select_pin, corner, tile = (320, 240), 0, "TOUCH_CS", (70, 35), 20

        def make_circuit(self):
            touch = ["TOUCH_" + name for name in ("CS", "SCK", "MOSI", "MISO")]
            return Circuit("sunton_esp32_2432S028", SCREEN_PINS + touch, "Espressif")

        def wire(self):
            super().wire()
            pins = self.circuit.pins
            self.circuit.bus_of = {pins["TOUCH_CS"]: pins["TOUCH_SCK"], pins["CS"]: pins["SCK"]}

    game = build(Yellow).boot()
    game.start()
    assert eyes.board(game.picture(), 9, 9, 20) == game.true_tiles()
    game.win()
    assert any(line.startswith("won") for line in game.lines)


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({}, "ok"),
        ({"SW_X": None}, "RESET_PIN: there is no SW_X"),
        ({"SW_B": "pin_GPIO4"}, "FLAG_PIN and REVEAL_PIN are one pin"),
        ({"SW_UP": "pin_GPIO20"}, "UP_PIN: the board uses SW_UP itself"),
        ({"SW_UP": "pin_GPIO21"}, "UP_PIN: the board uses SW_UP itself"),
        ({"NEOPIXEL": "pin_GPIO0"}, "UP_PIN: the board uses SW_UP itself"),
    ],
)
def test_the_script_holds_a_row_against_its_boards_files(tmp_path, change, verdict):
    folder = tmp_path / "ports/raspberrypi/boards/pimoroni_picosystem"
    folder.mkdir(parents=True)
    names = ["SW_" + name for name in ["UP", "DOWN", "LEFT", "RIGHT", "A", "B", "X"]]
    pins = {name: f"pin_GPIO{number}" for number, name in enumerate(names)}
    pins |= {"DISPLAY": "displays[0].display"} | change
    rows = (
        f"{{MP_ROM_QSTR(MP_QSTR_{name}), MP_ROM_PTR(&{pin})}}," for name, pin in pins.items() if pin
    )
    (folder / "pins.c").write_text("\n".join(rows))
    (folder / "board.c").write_text("construct(spi, &pin_GPIO20);")
    (folder / "mpconfigboard.h").write_text("#define MICROPY_HW_LED_STATUS (&pin_GPIO21)")
    (folder / "mpconfigboard.mk").write_text("")
    command = [sys.executable, eyes.ROOT / "tools/check_boards.py", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert f"pimoroni_picosystem: {verdict}\n" in done.stdout
    assert "ugame22: there is no such board\n" in done.stdout and done.returncode == 1
