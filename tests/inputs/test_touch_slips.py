"""A finger that slides is never a tap, however little of it the game sees."""

import pytest
from touchscreen import ALONE, Touched


@pytest.fixture
def game(build):
    game = build(Touched, **ALONE).boot()
    game.start()
    game.mine = game.centre(*game.covered(mine=True)[0])
    game.before = game.opened()
    return game


def trace(game, path, every_ms=12):
    """The game reads the glass once at each point. None is a finger that is off it."""
    for point in [None, *path, None]:
        game.glass.reading = point and game.reading(*point)
        game.circuit.advance(every_ms - 3)
        game.wait(3)
    game.lift()


def line(start, across, down, steps):
    x, y = start
    return [(x + across * step // steps, y + down * step // steps) for step in range(1, steps + 1)]


def assert_nothing_happened(game):
    assert game.opened() == game.before and game.screen.mines_left == 10


@pytest.mark.parametrize(("across", "down"), [(0, 22), (0, -22), (22, 0), (16, 16), (0, -70)])
def test_no_slide_opens_a_cell_at_any_speed(game, across, down):
    for steps in (3, 4, 5, 8, 20):
        for rest_before, rest_after in ((5, 0), (5, 5), (1, 5), (1, 0)):
            slide = line(game.mine, across, down, steps)
            trace(game, [game.mine] * rest_before + slide + slide[-1:] * rest_after)
            assert_nothing_happened(game)


def test_a_tap_may_roll_a_little(game):
    trace(game, [game.mine] * 4 + line(game.mine, 5, 6, 4))
    assert game.screen.state == "lost"


@pytest.mark.parametrize("every_ms", [30, 45, 100, 250])
def test_a_swipe_that_is_read_seldom_opens_nothing(game, every_ms):
    far = (game.mine[0], game.mine[1] - 70)
    trace(game, [game.mine] * 3 + [far], every_ms)
    trace(game, [far] + [game.mine] * 3, min(every_ms, 100))
    assert game.opened() == game.before


def test_a_tap_that_is_read_less_often_still_opens(game):
    trace(game, [game.mine] * 3, 45)
    assert game.screen.state == "lost"


def test_a_swipe_that_ends_while_the_game_is_busy_opens_nothing(game):
    game.land(*game.mine)
    game.circuit.advance(200)
    game.lift()
    assert_nothing_happened(game)


def test_a_swipe_that_begins_while_the_game_is_busy_opens_nothing(game):
    game.circuit.advance(200)
    game.touch(*game.mine)
    assert_nothing_happened(game)
    game.touch(*game.mine)
    assert game.screen.state == "lost"


def test_a_swipe_that_outlasts_a_busy_spell_plants_no_flag(game):
    game.land(*game.mine)
    game.circuit.advance(400)
    game.touch(game.mine[0], game.mine[1] - 70)
    assert_nothing_happened(game)


def test_a_light_swipe_that_skips_over_the_glass_opens_nothing(game):
    start = (game.mine[0], game.mine[1] - 70)
    trace(game, line(start, 0, 50, 10) + [None] * 5 + [game.mine] * 4)
    assert_nothing_happened(game)
