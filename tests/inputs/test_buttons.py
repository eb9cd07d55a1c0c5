"""Buttons that bounce, stick or are read late."""

import random

import pytest
import rigs
from panels import wins
from rigs import Buttons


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


def test_buttons_may_be_active_high(build):
    game = build(Buttons, INPUT="buttons", BUTTONS_ACTIVE_HIGH=1)
    game.circuit.buttons_high = True
    wins(game.boot(), 24)
