"""Ready-made boards, which play with no wiring and no settings."""

import subprocess
import sys

import eyes
import pytest
from fakes import usb_host
from fakes.circuit import Circuit
from rigs import DIRECTIONS, BuiltIn, Buttons
from test_displays import wins
from test_touch import Touched

SCREEN_PINS = ["SCK", "MOSI", "CS", "DC"]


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
    assert "minesweeper.views.panel.rectangle" in sys.modules


def test_the_cheap_yellow_display_wins_a_game(build):
    class Yellow(Touched, BuiltIn):
        size, rotation, select_pin, corner, tile = (320, 240), 0, "TOUCH_CS", (70, 46), 20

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


class FruitJam(BuiltIn):
    """A panel stands in for its DVI output, which Blinka lacks."""

    size, held = (320, 240), 0
    _KEYS = dict(zip(DIRECTIONS, ("\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C")))
    _KEYS |= {"reveal": " ", "flag": "f", "reset": "r"}

    def make_circuit(self):
        return Circuit("adafruit_fruit_jam", [*SCREEN_PINS, "CKP"])

    def light_the_screen(self):
        super().light_the_screen()
        self.monitor, self.circuit.display = self.circuit.display, None

    def set(self, name, down):
        self.keyboard.typed += self._KEYS[name] * down

    def point(self, x, y):
        self.mouse.reports += [(0, -120, -120)] * 3
        self.mouse.reports += [(0, x // 3, y // 3)] * 3
        self.wait(120)

    def click(self, x, y, button=1):
        self.point(x, y)
        self.mouse.reports += [(button, 0, 0), (0, 0, 0)]
        self.wait(120)

    def click_cell(self, row, col, button=1):
        self.click(80 + 20 * col, 56 + 20 * row, button)


@pytest.fixture
def jam(build, monkeypatch):
    game = build(FruitJam)
    game.mouse, game.keyboard = usb_host.Mouse(), usb_host.Keyboard()
    for name, module in usb_host.modules(game.mouse, game.keyboard, lambda: game.monitor).items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(sys, "stdin", game.keyboard)
    yield game.boot()
    del sys.modules["minesweeper.hardware.usb_mouse"], sys.modules["minesweeper.hardware"].usb_mouse


def test_a_usb_keyboard_wins_a_game(jam):
    wins(jam, 20)


def test_a_usb_mouse_wins_a_game(jam):
    x, y = eyes.find_text(jam.picture(), "Beginner")
    jam.click(x + 6, y + 6)
    jam.click_cell(4, 4)
    jam.click_cell(*jam.covered(mine=True)[0], button=2)
    jam.point(0, 230)
    assert eyes.board(jam.picture(), 9, 9, 20) == jam.true_tiles()
    assert eyes.counters(jam.picture())[0] == "009"
    while safe := jam.covered(mine=False):
        jam.click_cell(*safe[0])
    assert any(line.startswith("won") for line in jam.lines)


def test_the_arrow_is_where_the_mouse_points(jam):
    from PIL import ImageChops

    before = jam.picture()
    jam.point(150, 210)
    assert ImageChops.difference(before, jam.picture()).getbbox()[:2] == (150, 210)


def test_a_mouse_may_be_unplugged_and_plugged_back(jam):
    jam.mouse.plugged = False
    jam.wait(1500)
    assert jam.lines.count("the mouse does not answer; plug it back in") == 1
    jam.mouse.plug()
    jam.wait(1100)
    x, y = eyes.find_text(jam.picture(), "Beginner")
    jam.click(x + 6, y + 6)
    assert eyes.counters(jam.picture())[0] == "010"


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({}, "ok"),
        ({"SW_X": None}, "RESET_PIN: there is no SW_X"),
        ({"SW_B": "pin_GPIO4"}, "FLAG_PIN and REVEAL_PIN are one pin"),
        ({"SW_UP": "pin_GPIO20"}, "UP_PIN: the board uses SW_UP itself"),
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
    (folder / "mpconfigboard.mk").write_text("")
    command = [sys.executable, eyes.ROOT / "tools/check_boards.py", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert f"pimoroni_picosystem: {verdict}\n" in done.stdout
    assert "ugame22: there is no such board\n" in done.stdout and done.returncode == 1
