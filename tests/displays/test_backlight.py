"""The backlight's levels."""

import pytest


def test_the_backlight_has_levels_that_are_kept_and_outlast_a_sleep(build):
    console = build(BACKLIGHT_PIN="GP15", IDLE_MINUTES=1).boot()
    pin = console.circuit.pins["GP15"]
    console.choose("Options")
    console.select("Backlight")
    console.press("left", "left")
    assert console.shows("< 35% >")
    console.boot().skip(61_000)
    assert not pin.level
    console.press("flag")
    assert pin.duty == pytest.approx(0.35 * 0xFFFF, abs=1)


def test_without_a_pin_there_is_no_backlight_option(console):
    console.choose("Options")
    assert console.shows("Logic") and not console.shows("Backlight")
