"""Every panel, through Adafruit's driver for it, down to what its glass shows."""

import busio
import eyes
import pytest
from console import Console
from fakes import parts
from fakes.circuit import Circuit
from panels import HX8357, ILI9341, ST7735, ST7789, panel, sized, wins
from rigs import Oled

from minesweeper import main
from minesweeper.host.desktop.preview import preview
from minesweeper.loop.app import App
from minesweeper.report import SetupError
from minesweeper.rig import assembly
from minesweeper.rig.rigs import complete, traits_of

GREEN_TAB = {"PANEL_COLSTART": 2, "PANEL_ROWSTART": 1}
# Where each glass lies in its chip's memory: left, top, width and height.
GLASSES = [
    ("ili9341", ILI9341, (0, 0, 320, 240)),
    ("hx8357", HX8357, (0, 0, 480, 320)),
    ("st7735", ST7735, (0, 0, 128, 160)),
    ("st7735", ST7735, (2, 3, 128, 128)),
    ("st7735", ST7735, (24, 0, 80, 160)),
    ("st7789", ST7789, (0, 0, 240, 320)),
    ("st7789", ST7789, (0, 80, 240, 240)),
    ("st7789", ST7789, (0, 20, 240, 280)),
    ("st7789", ST7789, (53, 40, 135, 240)),
    ("st7789", ST7789, (35, 0, 170, 320)),
    ("st7789", ST7789, (34, 0, 172, 320)),
]


@pytest.mark.parametrize(
    ("rig", "settings", "chip", "glass", "rotation", "tile"),
    [
        ("st7789", {}, ST7789, (0, 80, 240, 240), 0, 20),
        ("st7789", {"PANEL_ROWSTART": 0}, ST7789, (0, 0, 240, 240), 0, 20),
        ("st7789", sized(240, 320), ST7789, None, 0, 24),
        ("st7789", sized(240, 135), ST7789, (53, 40, 135, 240), 90, 15),
        ("st7789", sized(320, 170), ST7789, (35, 0, 170, 320), 90, 16),
        ("hx8357", {}, HX8357, None, 90, 32),
        ("hx8357", {"ROTATION": 0}, HX8357, None, 0, 32),
        ("st7735", GREEN_TAB, ST7735, (2, 1, 128, 160), 90, 12),
        ("st7735", sized(128, 128), ST7735, (2, 3, 128, 128), 90, 12),
    ],
)
def test_a_panel_wins_a_game_on_its_glass(build, rig, settings, chip, glass, rotation, tile):
    game = build(panel(chip, glass, rotation), RIG=rig, INPUT="buttons", **settings).boot()
    game.wait(2500)
    wins(game, tile)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(("rig", "chip", "glass"), GLASSES, ids=str)
def test_the_picture_covers_the_glass_and_no_more_of_the_chip(build, rig, chip, glass, rotation):
    left, top, across, down = glass
    size = sized(down, across) if rotation % 180 else sized(across, down)
    game = build(panel(chip, glass, rotation), RIG=rig, INPUT="buttons", ROTATION=rotation, **size)
    assert game.boot().panel.painted == (left, top, left + across, top + down)


@pytest.mark.parametrize(
    ("rig", "glass", "reset", "tile"),
    [
        ("pico-lcd-1.3", (0, 80, 240, 240), "GP19", 20),
        ("pico-lcd-1.14", (53, 40, 135, 240), "GP3", 15),
    ],
)
def test_a_waveshare_hat_is_one_line(build, rig, glass, reset, tile):
    class Hat(panel(ST7789, glass, 270, select="GP9", command="GP8")):
        pin_of = {"up": "GP2", "down": "GP18", "left": "GP16", "right": "GP20"}
        pin_of |= {"reveal": "GP15", "flag": "GP17", "reset": reset}

    game = build(Hat, RIG=rig).boot()
    assert game.circuit.pins["GP13"].claimed and game.circuit.pins["GP13"].level
    wins(game, tile)


@pytest.mark.parametrize("select", [None, "none"], ids=["CS left unwired", "CS set to none"])
def test_an_st7789_with_no_cs_pin_wins_a_game(build, select):
    class SevenPins(panel(ST7789, None, 0, Console)):
        def wire(self):
            super().wire()
            command, reset = self.circuit.pins["GP20"], self.circuit.pins["GP21"]
            glass = (0, 80, 240, 240)
            self.panel = parts.PanelWithoutSelect(*ST7789, command, glass, reset_pin=reset)
            self.circuit.spi_chips = {None: self.panel}

    wins(build(SevenPins, RIG="st7789", CS_PIN=select).boot(), 20)


def test_an_sh1106_shows_its_middle_columns(build):
    class Larger(Oled):
        rig = "sh1106"

        def wire(self):
            self.panel = self.circuit.i2c_chips[0x3C] = parts.Sh1106()

    game = build(Larger).boot()
    game.start("Strip")
    game.flag(*game.covered(mine=True)[-1])
    game.wait(100)
    assert eyes.board(game.picture(), 4, 16, 8, "tiles_mono") == game.true_tiles()
    game.win()
    assert any(line.startswith("won") for line in game.lines)


@pytest.mark.parametrize(
    ("rig", "chip", "inverted", "blue_first"),
    [("st7789", ST7789, True, False), ("hx8357", HX8357, False, False)],
)
def test_colours_are_the_drivers_own_until_they_are_set(build, rig, chip, inverted, blue_first):
    game = build(panel(chip, None, 0, Console), RIG=rig).boot()
    assert (game.panel.inverted, bool(game.panel.address_mode & 8)) == (inverted, blue_first)
    game.configure(RIG=rig, PANEL_INVERT=int(not inverted))
    assert game.boot().panel.inverted != inverted
    modes = set()
    for order in (0, 1):
        game.configure(RIG=rig, PANEL_BGR=order)
        modes.add(game.boot().panel.address_mode & 8)
    assert modes == {0, 8}


def test_a_glass_that_is_larger_than_its_chip_is_refused(build):
    game = build(panel(ST7789, None, 0), RIG="st7789", PANEL_ROWSTART=100)
    with pytest.raises(SetupError, match="240x240.*240x320"):
        game.boot()


class OwnDisplay(panel(ST7789, (0, 20, 240, 280), 0, Console)):
    def start_display(self):
        import adafruit_st7789
        from fourwire import FourWire

        pins = self.circuit.pins
        spi = busio.SPI(pins["GP18"], pins["GP19"])
        bus = FourWire(spi, command=pins["GP20"], chip_select=pins["GP17"])
        return adafruit_st7789.ST7789(bus, width=240, height=280, rowstart=20)

    def build(self):
        return App(assembly.connect(*assembly.read_wiring(str(self.folder), self.start_display())))


def test_a_display_that_code_py_made_wins_a_game(build):
    wins(build(OwnDisplay).boot(), 24)


def test_run_takes_that_display(build):
    game, naps = build(OwnDisplay), []

    def sleep(seconds):
        naps.append(seconds)
        game.circuit.advance(int(seconds * 1000))
        assert len(naps) < 200, game.lines
        if naps.count(0.002) > 20:
            raise KeyboardInterrupt

    game.release()
    with game.powered(sleep):
        main.run(str(game.folder), display=game.start_display())
    assert game.shows("Beginner") and game.lines[-1] == "stopped"


@pytest.mark.parametrize(
    ("chosen", "size"),
    [
        ({"RIG": "st7789"}, (240, 240)),
        ({"RIG": "st7789"} | sized(320, 170), (320, 170)),
        ({"RIG": "pico-lcd-1.3"}, (240, 240)),
        ({"RIG": "pico-lcd-1.14"}, (240, 135)),
        ({"RIG": "hx8357"}, (320, 480)),
        ({"RIG": "sh1106"}, (128, 64)),
    ],
)
def test_a_preview_has_the_panels_true_size(chosen, size):
    settings = complete(chosen, str(eyes.ROOT / "assets"))
    assert preview(settings, traits_of(settings))[0].size == size


@pytest.mark.parametrize("rotation", [0, 180, 270])
def test_the_rotation_and_the_spi_rate_are_settings(build, rotation):
    console = build(Console, ROTATION=rotation, SPI_RATE=8_000_000)
    console.rotation = rotation
    assert console.boot().shows("Beginner") and Circuit.current.spi_rate == 8_000_000
