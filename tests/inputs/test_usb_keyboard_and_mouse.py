"""A keyboard and a mouse on a board's USB host port."""

import sys
from unittest import mock

import eyes
import pytest
from fakes import usb_host
from fakes.circuit import Circuit
from panels import SCREEN_PINS, wins
from rigs import DIRECTIONS, BuiltIn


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
        self.click(80 + 20 * col, 45 + 20 * row, button)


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


def test_both_buttons_plant_no_flag_and_a_drag_opens_nothing(jam):
    jam.start("Beginner")
    before, (row, col) = jam.true_tiles(), jam.covered(mine=True)[0]
    jam.point(80 + 20 * col, 45 + 20 * row)
    jam.mouse.reports += [(2, 0, 0), (3, 0, 0), (0, 0, 0)]
    jam.point(0, 45 + 20 * row)
    jam.mouse.reports += [(1, 0, 0), (1, 40 + 10 * col, 0), (1, 40 + 10 * col, 0), (0, 0, 0)]
    jam.wait(120)
    assert jam.true_tiles() == before and eyes.counters(jam.picture())[0] == "010"


def test_a_usb_keyboard_acts_where_the_mouse_points(jam):
    jam.choose("Beginner")
    jam.point(80, 56)
    jam.press("flag")
    jam.point(0, 230)
    assert eyes.board(jam.picture(), 9, 9, 20)[0] == "F________"


def test_a_click_during_a_questions_guard_chooses_nothing(jam):
    jam.start("Beginner")
    jam.press("reset")
    jam.choose("Restart")
    x, y = eyes.find_text(jam.picture(), "for good")
    jam.click(x + 6, y + 6)
    assert jam.shows("Give this game up?")
    jam.wait(600)
    jam.click(x + 6, y + 6)
    assert jam.stats().played == 1


@pytest.mark.parametrize(
    ("method", "error"),
    [
        ("ctrl_transfer", usb_host.USBError),
        ("ctrl_transfer", usb_host.USBTimeoutError),
        ("ctrl_transfer", IndexError),  # The library's, for a descriptor that is cut short.
        ("ctrl_transfer", MemoryError),  # For one that claims to be 64 kB long.
        ("set_configuration", usb_host.USBError),
        ("read", usb_host.USBError),
    ],
)
def test_a_faulty_device_does_not_hide_the_mouse_behind_it(jam, monkeypatch, method, error):
    faulty = usb_host.Mouse()
    setattr(faulty, method, mock.Mock(side_effect=error))
    monkeypatch.setattr(sys.modules["usb.core"], "find", lambda find_all: iter([faulty, jam.mouse]))
    jam.boot().wait(2200)
    x, y = eyes.find_text(jam.picture(), "Beginner")
    jam.click(x + 6, y + 6)
    assert eyes.counters(jam.picture())[0] == "010"
