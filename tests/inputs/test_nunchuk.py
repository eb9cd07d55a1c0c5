"""A Nunchuk that garbles a reading or comes unplugged."""

import pytest
import rigs
from stories import place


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
