"""A Fruit Jam or a Metro RP2350, whose firmware has started the monitor already."""

import sys
from types import SimpleNamespace

import pytest
from fakes import parts, usb_host
from fakes.circuit import Circuit
from panels import SCREEN_PINS
from rigs import BuiltIn

from minesweeper.host.blinka import displayio

LANES = {"clk": "CK", "red": "D0", "green": "D1", "blue": "D2"}
DVI_PINS = {f"{lane}_d{end.lower()}": pin + end for lane, pin in LANES.items() for end in "PN"}


class WithMonitor(BuiltIn):
    """A panel of the framebuffer's size stands in for the DVI output, which Blinka lacks."""

    def make_circuit(self):
        return Circuit("adafruit_metro_rp2350", [*SCREEN_PINS, *DVI_PINS.values()])

    def light_the_screen(self):
        self.runtime.display = self.show(self.at_start)

    def framebuffer(self, width, height, *, color_depth=8, **pins):
        assert not displayio.displays, "the pins are in use"
        assert {job: pin.name for job, pin in pins.items()} == DVI_PINS
        return SimpleNamespace(width=width, height=height, color_depth=color_depth)

    def show(self, framebuffer, *, rotation=0):
        self.circuit.power_cycle()
        self.mode, self.size = framebuffer, (framebuffer.width, framebuffer.height)
        pins = self.circuit.pins
        self.panel = self.circuit.spi_chips[pins["CS"]] = parts.SpiPanel(*self.size, pins["DC"])
        super().light_the_screen()
        display, self.circuit.display = self.circuit.display, None
        display.framebuffer, display.rotation = framebuffer, rotation
        return display


@pytest.fixture
def start(build, monkeypatch):
    def start(**mode):
        game = build(WithMonitor, INPUT="usb-keyboard")
        game.at_start, game.runtime = SimpleNamespace(**mode), SimpleNamespace()
        game.runtime.serial_bytes_available = 0
        for name, module in {
            "supervisor": SimpleNamespace(runtime=game.runtime),
            "picodvi": SimpleNamespace(Framebuffer=game.framebuffer),
            "framebufferio": SimpleNamespace(FramebufferDisplay=game.show),
        }.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(sys, "stdin", usb_host.Keyboard())
        return game.boot()

    return start


@pytest.mark.parametrize(("width", "height"), [(640, 480), (720, 400)])
def test_circuitpython_10s_mode_is_changed_for_one_with_true_colours(start, width, height):
    game = start(width=width, height=height, color_depth=8)
    assert vars(game.mode) == {"width": 320, "height": 240, "color_depth": 16}
    assert game.shows("Beginner") and game.runtime.display.framebuffer is game.mode


def test_circuitpython_9s_mode_stays(start):
    game = start(width=360, height=200)  # It does not tell its depth, which is 16.
    assert game.mode is game.at_start and game.shows("Beginner")


@pytest.mark.parametrize(("key", "value"), [("WIDTH", "640"), ("COLOR_DEPTH", "8")])
def test_a_mode_that_the_maker_has_set_stays(start, monkeypatch, key, value):
    monkeypatch.setenv("CIRCUITPY_DISPLAY_" + key, value)
    game = start(width=640, height=480, color_depth=8)
    assert game.mode is game.at_start and game.lines == ["ready 2.0.0"]
