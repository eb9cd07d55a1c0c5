"""Diagonals, speed, flag chords, jumps and question marks."""

import math

import pytest
import rigs
from test_advice import play
from test_coaching import board
from test_inputs import place


@pytest.fixture
def expert(console):
    console.choose("Expert")
    return console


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


@pytest.mark.parametrize(("on", "after"), [(1, ["FF_", "XF_"]), (0, ["___", "X__"])])
def test_flag_on_a_number_flags_what_it_forces(desk, on, after):
    desk.configure(FLAG_CHORD=on)
    play(desk.boot(), "**. .*.", [(1, 0)])
    desk.press("flag", "flag")
    assert board(desk) == after


def test_flag_on_a_number_that_forces_nothing_does_nothing(desk):
    play(desk, "*.. .*.", [(1, 0)])
    desk.press("flag")
    assert board(desk) == ["___", "X__"]


def test_a_flag_chord_stops_when_a_rigs_flags_run_out(desk):
    desk.app.context.traits.cap_flags = True
    play(desk, "**. .*.", [(1, 0)], [(0, 2)])
    desk.flag(1, 0)
    assert (board(desk), desk.note) == (["FFF", "X__"], "No flags left")


@pytest.mark.parametrize("button", ["\t", "\r", "f"])
def test_a_jump_goes_round_the_unfinished_numbers_nearest_first(desk, button):
    desk.configure(JUMP=1)
    play(desk.boot(), ".*.....*.*.", [(0, 10), (0, 4), (0, 0)], [(0, 1)])
    desk.go(0, 2)
    desk.type(button)
    places = [desk.screen.cursor]
    for _ in range(3):
        desk.type("\t")
        places.append(desk.screen.cursor)
    assert places == [6, 10, 6, 10]


@pytest.mark.parametrize("jump", [0, 1])
def test_the_sticks_button_jumps_only_if_the_option_says_so_and_only_on_a_board(build, jump):
    def click():
        for down in (True, False):
            console.circuit.pins["GP22"].pressed = down
            console.wait(45)

    console = build(JUMP=jump).boot()
    click()
    console.press("reveal")
    click()
    assert (place(console) != (4, 4)) == jump and console.tiles() == console.true_tiles()


def test_question_marks_follow_flags_and_are_saved(desk):
    desk.configure(QUESTION_MARKS=1)
    play(
        desk.boot(), "*... ...*", [(0, 1)], [(0, 0), (0, 0), (1, 0), (1, 0), (0, 3), (0, 3), (0, 3)]
    )
    assert board(desk) == ["?1_X", "?___"] and desk.status.startswith("Mines 2")
    desk.press("reset")
    desk.boot().choose("Continue")
    assert board(desk) == ["?1_X", "?___"]
    desk.reveal(1, 0)
    assert board(desk) == ["?1__", "X___"] and desk.text[-1] == "X is on 1"


def test_without_the_option_a_second_press_only_lifts_the_flag(desk):
    play(desk, "*... ...*", [(0, 1)], [(0, 0), (0, 0)])
    assert desk.text[-1] == "X is on _"
