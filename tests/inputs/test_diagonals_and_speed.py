"""Diagonal moves, and how fast a held direction runs."""

import math

import pytest
import rigs
from stories import place


def lean(console, degrees, reach):
    """Anticlockwise from the right. The stick's ends stop each axis."""
    for axis, share in enumerate((math.cos, math.sin)):
        reading = console.rest[axis] + reach * share(math.radians(degrees))
        console.axes[axis].analog = max(0, min(65535, int(reading)))


def flick(console, path):
    for degrees, reach in [*path, (0, 0)]:
        lean(console, degrees, reach)
        console.wait(9)
    console.wait(60)


@pytest.mark.parametrize("quarter", range(4))
@pytest.mark.parametrize(
    ("off", "diagonal"), [(0, 0), (25, 0), (-28, 0), (38, 1), (45, 1), (52, 1)]
)
def test_a_flick_is_one_cell_straight_or_diagonal(expert, quarter, off, diagonal):
    degrees = 90 * quarter + off
    flick(expert, [(degrees, reach) for reach in (8000, 18000, 32000, 32000, 32000, 20000, 9000)])
    aim = math.radians(90 * quarter + 45 * diagonal)
    assert place(expert) == (12 - round(math.sin(aim)), 10 + round(math.cos(aim)))


def test_a_straight_flick_that_comes_home_by_a_curve_does_not_slip(expert):
    flick(expert, [(0, 20000), (5, 32000), (20, 30000), (42, 22000), (50, 12000)])
    assert place(expert) == (12, 11)


def test_a_diagonal_on_a_page_is_one_direction(console):
    console.choose("Options")
    flick(console, [(-50, 32000)] * 5)
    assert console.screen.selected == 1 and console.screen.rows[1] == ("Cursor wrap", "< off >")


def test_full_tilt_crosses_expert_within_a_second_and_stops_with_the_thumb(expert):
    expert.go(0, 0)
    expert.hold("down", 950)
    assert place(expert) == (23, 0)
    expert.set("up", True)
    expert.wait(700)
    stopped = place(expert)
    expert.set("up", False)
    expert.wait(300)
    assert place(expert) == stopped and 5 < stopped[0] < 15


def test_a_light_tilt_stays_slow(expert):
    lean(expert, 90, 15000)
    expert.wait(1000)
    assert place(expert) == (5, 10)


def test_two_held_buttons_run_diagonally_and_ever_faster(build):
    console = build(rigs.Buttons, INPUT="buttons").boot()
    console.choose("Expert")
    console.go(0, 0)
    console.set("down", True)
    console.set("right", True)
    places = [console.wait(300) or place(console) for _ in range(3)]
    assert [row == col for row, col in places] == [True] * 3
    assert places[2][0] - places[1][0] > places[1][0] - places[0][0] > places[0][0]
