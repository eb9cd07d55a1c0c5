"""Each example, and each program in the manual, on the fake board."""

import sys
import types

import pytest
from makers import EXAMPLES, MANUAL, Maker


@pytest.fixture
def maker(build):
    return build(Maker)


def test_the_manuals_lamp_is_lit_from_a_win_until_the_next_game(maker):
    maker.load(MANUAL[0]).start()
    led = maker.circuit.pins["LED"]
    assert not led.level
    maker.win()
    assert led.level and f"Won Beginner in {maker.stats().best_ms} ms" in maker.lines
    maker.press("reset")
    assert not led.level


def test_the_manuals_pedal_presses_once_however_long_it_is_held(maker):
    maker.load(MANUAL[1]).circuit.pins["GP14"].pressed = True
    maker.wait(500)
    assert maker.tiles() == ["_" * 9] * 9


def test_neopixels_celebrate_and_then_go_dark(maker):
    maker.load(EXAMPLES["neopixels"]).start()
    assert not maker.circuit.neopixels
    maker.win()
    assert any(first := maker.circuit.neopixels["GP2"])
    maker.wait(150)
    assert maker.circuit.neopixels["GP2"] != first
    maker.wait(3000)
    assert maker.circuit.neopixels["GP2"] == bytes(24)


def test_an_encoder_moves_through_the_menu_and_along_the_rows(maker, monkeypatch):
    knob = types.SimpleNamespace(position=5)
    module = types.SimpleNamespace(IncrementalEncoder=lambda a, b: a.claim() and b.claim() and knob)
    monkeypatch.setitem(sys.modules, "rotaryio", module)
    maker.load(EXAMPLES["encoder"])
    knob.position += 1
    maker.press("reveal")
    assert maker.screen.name == "Intermediate" and divmod(maker.screen.cursor, 16) == (8, 8)
    knob.position -= 10
    maker.wait(30)
    assert divmod(maker.screen.cursor, 16) == (7, 14)


def test_the_motor_runs_for_a_moment_on_a_mine(maker):
    maker.load(EXAMPLES["rumble"]).start()
    motor = maker.circuit.pins["GP15"]
    assert not motor.level
    maker.reveal(*maker.covered(mine=True)[0])
    assert motor.level
    maker.wait(400)
    assert not motor.level


def test_each_result_is_a_line(maker):
    maker.load(EXAMPLES["results"]).start()
    maker.win()
    seconds, bbbv = maker.stats().best_ms / 1000, maker.screen.game.bbbv
    results = [line for line in maker.lines if line.startswith("Beginner")]
    assert results == [f"Beginner: won in {seconds:.2f} s, 3BV {bbbv}"]


def test_the_bot_wins_on_the_screen_and_sets_no_best_time(maker):
    maker.load(EXAMPLES["bot"]).choose("Beginner")
    maker.wait(600)
    maker.press("reset", "reveal")  # Just after a pause, the game ignores hasty presses.
    maker.wait(12_000)
    assert "won" in maker.lines and "_" not in "".join(maker.tiles())
    assert not maker.stats().best_ms
