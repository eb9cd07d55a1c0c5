"""An XPT2046, from the bytes on its bus to the panel's; and finding how a stick lies."""

import random

import eyes
import pytest
from console import Console
from fakes import parts
from small_board import SmallBoard

from minesweeper.game.cells import REVEALED
from minesweeper.views import tiles

EDGES = {"TOUCH_LEFT": 200, "TOUCH_RIGHT": 3700, "TOUCH_TOP": 240, "TOUCH_BOTTOM": 3800}
ALONE = {"INPUT": "xpt2046"} | EDGES


class Touched(Console):
    """The red module. `crooked` glass has its axes exchanged, and one of them reversed."""

    crooked = False
    select_pin = "GP13"
    corner, tile = (12, 68), 24

    def wire(self):
        super().wire()
        self.add_glass()

    def add_glass(self):
        self.glass = parts.Xpt2046(lambda: self.circuit.spi_rate)
        self.circuit.spi_chips[self.circuit.pins[self.select_pin]] = self.glass

    def reading(self, x, y):
        x, y = (319 - y, x) if self.rotation else (x, y)
        along, across = 205 + 3500 * x // 320, 247 + 3560 * y // 240
        return (across, 4095 - along) if self.crooked else (along, across)

    def land(self, x, y, ms=90):
        self.glass.reading = self.reading(x, y)
        self.wait(ms)

    def lift(self):
        self.glass.reading = None
        self.wait(120)

    def touch(self, x, y, ms=90):
        self.land(x, y, ms)
        self.lift()

    def choose(self, *labels):
        for label in labels:
            if not self.shows(label):
                self.swipe(120, 200, 120, 100)
            x, y = eyes.find_text(self.picture(), label)
            self.touch(x + 6, y + 4)

    def swipe(self, x, y, to_x, to_y):
        self.land(x, y, 45)
        for step in range(1, 21):
            self.land(x + (to_x - x) * step // 20, y + (to_y - y) * step // 20, 12)
        self.wait(60)
        self.lift()

    def centre(self, row, col):
        (left, top), size = self.corner, self.tile
        return left + col * size + size // 2, top + row * size + size // 2

    def reveal(self, row, col):
        self.touch(*self.centre(row, col))

    def flag(self, row, col):
        self.touch(*self.centre(row, col), 550)

    def opened(self):
        return {at for at, cell in enumerate(self.screen.cells) if cell & REVEALED}

    def calibrate(self):
        for eighths in ((1, 1), (7, 1), (7, 7), (1, 7)):
            assert self.shows("Touch the cross")
            x, y = 320 * eighths[0] // 8, 240 * eighths[1] // 8  # On the unturned panel.
            x, y = y, 319 - x
            picture = self.picture()
            assert picture.getpixel((x, y)) != picture.getpixel((x + 6, y + 6))
            self.touch(x, y)


class OwnBus(Touched):
    def wire(self):
        super().wire()
        pins = self.circuit.pins
        self.circuit.bus_of = {pins["GP13"]: pins["GP2"], pins["GP17"]: pins["GP18"]}


class Crooked(Touched):
    crooked = True


@pytest.fixture
def game(build):
    game = build(Touched, **ALONE).boot()
    game.start()
    return game


@pytest.mark.parametrize(
    ("rig", "settings"),
    [
        (Touched, ALONE),
        (Touched, {"INPUT": "stick, xpt2046"}),
        (
            OwnBus,
            ALONE | {"TOUCH_SCK_PIN": "GP2", "TOUCH_MOSI_PIN": "GP3", "TOUCH_MISO_PIN": "GP4"},
        ),
    ],
)
def test_a_finger_wins_a_game(build, rig, settings):
    game = build(rig, **settings).boot()
    game.start()
    game.flag(*game.covered(mine=True)[0])
    assert game.tiles() == game.true_tiles() and eyes.counters(game.picture())[0] == "009"
    game.win()
    assert any(line.startswith("won") for line in game.lines)


def test_a_press_shows_its_cell_before_it_acts(game):
    (row, col), before = game.covered(mine=False)[-1], game.opened()
    game.land(*game.centre(row, col))
    left, top, right, bottom = eyes.cursor_box(game.picture())
    assert ((left + right) // 2, (top + bottom) // 2) == game.centre(row, col)
    assert game.opened() == before
    game.lift()
    assert row * 9 + col in game.opened()


def test_a_tap_on_the_hud_switches_to_flagging_and_back(game):
    def switch():
        return eyes.sprite_at(game.picture(), "tiles_24", 24, 64, 4)

    assert switch() == tiles.MINE_SHOWN
    game.touch(75, 15)
    assert switch() == tiles.FLAG
    game.reveal(*game.covered(mine=True)[0])
    assert eyes.counters(game.picture())[0] == "009"
    game.touch(75, 15)
    game.reveal(*game.covered(mine=True)[-1])
    assert any(line.startswith("lost") for line in game.lines)


def test_wild_first_and_last_readings_never_open_another_cell(game):
    dice = random.Random(5)

    def wild():
        return [(dice.randrange(4096), dice.randrange(4096)) for _ in range(dice.randint(1, 2))]

    while safe := game.covered(mine=False):
        row, col = dice.choice(safe)
        game.glass.noise = wild()
        game.land(*game.centre(row, col))
        game.glass.noise = wild()
        game.lift()
        assert game.screen.cursor == row * 9 + col and game.screen.cursor in game.opened()
    assert game.screen.state == "won"


def test_a_drag_scrolls_large_tiles_and_opens_nothing(build):
    game = build(Touched, **ALONE).boot()
    game.choose("Expert")

    def cell_under_the_finger():
        game.touch(130, 185, 550)
        return divmod(game.screen.cursor, 20)

    row, col = cell_under_the_finger()
    game.swipe(130, 250, 82, 130)
    assert not game.opened()
    assert cell_under_the_finger() == (row + 5, col + 2)


def test_a_touch_chip_that_is_not_there_presses_nothing(build):
    game = build(Touched, INPUT="stick, xpt2046")
    game.glass.transfer = lambda data: b"\xff" * 3
    game.boot().wait(1000)
    assert game.shows("Beginner")


def test_touch_alone_is_calibrated_at_the_first_start_and_kept(build):
    game = build(Crooked, INPUT="xpt2046").boot()
    game.calibrate()
    assert game.shows("Done.")
    game.boot().start()
    game.win()
    assert any(line.startswith("won") for line in game.lines)


def test_a_touch_that_is_far_off_starts_the_calibration_again(build):
    game = build(Crooked, INPUT="xpt2046").boot()
    for point in ((30, 279), (30, 39), (120, 160), (210, 279)):
        game.touch(*point)
    assert game.shows("One was off") and game.shows("1 of 4")


def test_a_finger_held_at_start_calibrates_again(build):
    game = build(Crooked, INPUT="xpt2046").boot()
    game.calibrate()
    game.glass.reading = (2000, 2000)
    game.boot().lift()
    assert game.shows("Touch the cross")


def test_diagnostics_calibrates_touch_but_a_setting_wins(build):
    game = build(Crooked, INPUT="stick, xpt2046", TOUCH_SWAP=0, **EDGES).boot()
    Console.choose(game, "Diagnostics", "Calibrate touch")
    game.calibrate()
    assert game.shows("It is kept")
    game.crooked = False
    game.boot().choose("Beginner")
    game.reveal(1, 7)
    assert game.screen.cursor == 16
    game.crooked = True
    game.configure(INPUT="stick, xpt2046")
    game.boot().choose("Beginner")
    game.reveal(6, 2)
    assert game.screen.cursor == 56


class Sideways(Console):
    """A stick that is mounted a quarter turn round."""

    def set(self, name, down):
        turned = {"up": "left", "left": "down", "down": "right", "right": "up"}
        super().set(turned.get(name, name) if self.turned else name, down)

    turned = False


def find_the_axes(game):
    game.choose("Diagnostics", "Stick directions")
    game.turned = True
    assert game.shows("stick UP")
    game.hold("up", 150)
    assert game.shows("RIGHT")
    game.hold("right", 150)


def test_diagnostics_finds_the_sticks_axes_and_keeps_them(build):
    game = build(Sideways).boot()
    find_the_axes(game)
    assert game.shows("Done.")
    game.boot().choose("Beginner")
    game.press("up", "right", "right")
    assert divmod(game.screen.cursor, 9) == (3, 6)


def test_the_sticks_settings_win_over_what_was_found(build):
    game = build(Sideways, STICK_SWAP=0, STICK_INVERT_X=0, STICK_INVERT_Y=0).boot()
    find_the_axes(game)
    assert game.shows("They are kept")
    game.turned = False
    game.boot().choose("Beginner")
    game.press("up", "right", "right")
    assert divmod(game.screen.cursor, 9) == (3, 6)


@pytest.mark.parametrize("heap", [126_000, 163_000])
def test_the_switch_and_dragging_outlast_the_unloading_of_code(build, heap):
    class Small(SmallBoard, Touched):
        def wait(self, ms):
            for _ in range(ms // 10):
                self.circuit.advance(10)
                while self.app.step():
                    pass

    game = build(Small, **ALONE)
    game.heap = heap

    def script():
        yield from game.choosing("Expert")
        game.touch(75, 15)
        game.touch(130, 185)
        row, col = divmod(game.screen.cursor, 20)
        assert eyes.counters(game.picture())[0] == "098"
        game.swipe(130, 250, 130, 178)
        game.touch(130, 185)
        assert divmod(game.screen.cursor, 20) == (row + 3, col)

    game.run(script())
    assert game.lines[-1] == "stopped"
