"""Buttons that bounce and stick, and sticks that drift, flail or come unplugged."""

import random

import pytest
import rigs


@pytest.fixture
def expert(console):
    console.choose("Expert")
    return console


def place(console):
    return divmod(console.screen.cursor, console.screen.cols)


def bounce(console, name, ending, rng):
    for _ in range(rng.randrange(5)):
        console.set(name, rng.random() < 0.5)
        console.circuit.advance(rng.randint(1, 3))
    console.set(name, ending)


@pytest.mark.parametrize("rig", [rigs.Console, rigs.Pi])
@pytest.mark.parametrize("busy", [False, True])
def test_one_press_is_one_action_through_bounce_even_while_the_screen_is_busy(build, rig, busy):
    console = build(rig).boot()
    console.choose("Expert")
    rng, wait = random.Random(1), console.circuit.advance if busy else console.wait
    for _ in range(8):
        for _ in range(5):
            for level in (True, False):
                bounce(console, "flag", level, rng)
                wait(42)
        console.wait(30)
    assert console.screen.run.clicks == 40


def test_the_sticks_button_reveals(expert):
    expert.circuit.pins["GP22"].pressed = True
    expert.wait(30)
    assert expert.screen.state == "playing"


def test_a_short_reset_read_late_is_still_short(expert):
    expert.press("reveal")
    for level in (True, False):
        expert.set("reset", level)
        expert.circuit.advance(60 if level else 900)
    expert.wait(10)
    assert expert.shows("Paused")


def test_buttons_work_after_their_queue_has_overflowed(expert):
    for count in range(131):
        expert.set("flag", count % 2 == 0)
        expert.circuit.advance(30)
    expert.hold("flag", 30)
    clicks = expert.screen.run.clicks
    expert.press("flag")
    assert clicks >= 32 and expert.screen.run.clicks == clicks + 1


def test_a_stuck_button_does_nothing_and_blocks_nothing(build):
    console = build()
    console.circuit.pins["GP22"].pressed = console.circuit.pins["GP12"].pressed = True
    console.boot()
    assert console.shows("Diagnostics")
    console.start()
    console.wait(1500)
    assert console.screen.state == "playing" and not console.screen.note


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


@pytest.mark.parametrize(
    "garbled", [{"x": 255}, {"y": 255}, {"x": 0, "y": 0, "c": True, "z": True}]
)
def test_one_garbled_nunchuk_reading_does_nothing(build, garbled):
    console = build(rigs.WithNunchuk, INPUT="nunchuk").boot()
    console.choose("Expert")
    before = dict(vars(console.nunchuk))
    vars(console.nunchuk).update(garbled)
    console.wait(12)
    vars(console.nunchuk).update(before)
    console.wait(300)
    assert place(console) == (12, 10) and console.tiles() == ["_" * 20] * 24


@pytest.mark.parametrize("away_ms", [0, 2000])
def test_a_nunchuk_works_again_when_it_is_plugged_back(build, away_ms):
    console = build(rigs.WithNunchuk, INPUT="nunchuk").boot()
    console.choose("Expert")
    console.nunchuk.plugged = console.nunchuk.awake = False
    console.wait(away_ms)
    console.nunchuk.plugged = True
    console.wait(1200)
    assert place(console) == (12, 10) and sum("Nunchuk" in line for line in console.lines) == 1
    console.press("left")
    assert place(console) == (12, 9)


def test_a_nunchuk_may_be_plugged_in_late(build):
    console = build(rigs.WithNunchuk, INPUT="nunchuk")
    console.nunchuk.plugged = False
    console.boot().nunchuk.plugged = True
    console.wait(1200)
    console.start()
    assert console.screen.state == "playing"


def test_an_oled_works_again_when_it_is_plugged_back(build):
    console = build(rigs.Oled).boot()
    console.start("Strip")
    console.panel.plugged = False
    console.panel.lose_power()
    console.flag(*console.covered(mine=True)[0])
    console.panel.plugged = True
    console.wait(500)
    assert console.tiles() == console.true_tiles() and sum("OLED" in s for s in console.lines) == 1


def test_terminal_sequences_that_are_not_arrows_do_nothing(build):
    console = build(rigs.Terminal).boot()
    console.choose("Beginner")
    console.circuit.console.typed += b"\x1b[15~\x1b[1;5F\x1bOR\xff\xc3\xa9\x1bOD"
    console.wait(30)
    assert place(console) == (4, 3) and console.screen.run.clicks == 0
