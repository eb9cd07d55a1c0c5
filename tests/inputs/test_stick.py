"""Sticks that tremble, drift, flail or jam."""

import random

import pytest
from stories import place


def test_a_flick_moves_one_cell_and_a_hold_repeats_after_a_pause(expert):
    expert.hold("right", 45)
    assert place(expert) == (12, 11)
    expert.hold("up", 280)
    assert place(expert) == (11, 11)
    expert.hold("left", 460)
    assert place(expert) == (11, 7)


def test_a_stick_trembling_at_the_threshold_moves_once(expert):
    for tremor in range(20):
        expert.axes[0].analog = 35008 + 13000 + (1500 if tremor % 2 else -1500)
        expert.wait(9)
    assert place(expert) == (12, 11)


def test_a_stick_that_springs_past_its_centre_does_not_move_back(expert):
    for reading, ms in ((65535, 90), (15000, 9), (35008, 90)):
        expert.axes[0].analog = reading
        expert.wait(ms)
    assert place(expert) == (12, 11)


@pytest.mark.parametrize(
    ("settings", "end"),
    [
        ({"STICK_SWAP": 1}, (3, 4)),
        ({"STICK_INVERT_X": 1}, (4, 3)),
        ({"STICK_SWAP": 1, "STICK_INVERT_Y": 1}, (5, 4)),
    ],
)
def test_axes_can_be_swapped_and_inverted(build, settings, end):
    console = build(**settings).boot()
    console.press("reveal", "right")
    assert place(console) == end


@pytest.mark.parametrize("reading", [0, 65535, 45000])
def test_a_stick_held_at_start_up_is_found_once_it_is_let_go(build, reading):
    console = build()
    console.axes[1].analog = reading
    console.boot().wait(1000)
    console.axes[1].analog = 33152
    console.wait(300)
    assert console.screen.selected == 0
    console.press("down")
    assert console.screen.selected == 1


def test_a_drifting_stick_stays_put(expert):
    for step in range(300):
        expert.axes[0].analog = 35008 - 60 * step
        expert.wait(100)
    assert place(expert) == (12, 10)


def test_a_floating_wire_does_not_run_away_with_the_cursor(expert):
    rng, moves = random.Random(2), 0
    for _ in range(2000):
        before = place(expert)
        expert.axes[0].analog, expert.axes[1].analog = rng.randrange(65536), rng.randrange(65536)
        expert.wait(3)
        moves += place(expert) != before
    assert moves <= 8


def test_a_stick_that_jams_stops_repeating(console):
    console.set("down", True)
    console.wait(5100)
    assert len({console.wait(100) or console.screen.selected for _ in range(5)}) == 1


def test_a_stepper_runs_on_for_as_long_as_it_gets_somewhere(console):
    console.choose("Custom")
    for label, ms in (("Rows", 1500), ("Columns", 1500), ("Mines", 2000)):
        console.select(label)
        console.hold("right", ms)
    mines = console.screen.rows[-1][1]
    assert 400 < int(mines.strip("<>")) < 800 and console.shows(mines)
    console.press("left")
    assert console.shows(f"< {int(mines.strip('<>')) - 1} >")


@pytest.mark.parametrize("reading", [0, 48_000])
def test_a_stick_that_rests_out_of_range_is_named_until_it_is_mended(build, reading):
    console = build()
    console.axes[0].analog = reading
    console.boot().wait(4000)
    assert console.lines[1:] == [
        f"stick ignored: it rests at {reading}, 33152, not near 32768; check its 3.3 V and ground"
    ]
    assert console.shows("Stick ignored")
    console.axes[0].analog = 32768
    console.wait(200)
    assert not console.shows("Stick ignored")
