"""An XPT2046, from the bytes on its bus to the panel's."""

import random

import eyes
import pytest
from console import Console
from small_board import SmallBoard
from touchscreen import ALONE, EDGES, Touched

from minesweeper.views import tiles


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
        game.wait(20)  # The script's pauses pass with no poll, as if the game were busy.
        game.touch(75, 15)
        game.touch(130, 185)
        row, col = divmod(game.screen.cursor, 20)
        assert eyes.counters(game.picture())[0] == "098"
        game.swipe(130, 250, 130, 178)
        game.touch(130, 185)
        assert divmod(game.screen.cursor, 20) == (row + 3, col)

    game.run(script())
    assert game.lines[-1] == "stopped"
