"""The OLED rig."""

import types

import eyes
import rigs


def test_the_oled_blinks_game_over_and_a_touch_restarts(build):
    console = build(rigs.Oled).boot()
    assert console.led() == ""
    console.start("Strip")
    assert console.led() == "b"
    console.lose()
    blinks = [console.wait(350) or console.shows("GAME OVER") for _ in range(6)]
    assert console.led() == "r" and True in blinks and False in blinks
    console.press("left")
    assert console.tiles() == ["_" * 16] * 4 and console.led() == "rgb"


def test_a_long_touch_is_reset_and_a_short_one_flags_on_release(build):
    console = build(rigs.Oled).boot()
    console.start("Strip")
    console.go(*console.covered(mine=True)[0])
    console.set("flag", True)
    console.wait(200)
    assert "F" not in "".join(console.tiles())
    console.wait(500)
    console.hold("flag", 10)
    assert console.shows("Paused") and console.screen.rows[-1] == ("Mines left", "10")


def test_the_oled_cursor_shows_on_every_tile(build):
    console = build(rigs.Oled).boot()
    console.choose("Diagnostics", "Test grid")
    view = console.app.views[-3]
    for index in range(8, 24):
        console.screen.cursor = index
        console.wait(3)
        sprite, field = view.layer._cursor, view.layer.field
        cursor = types.SimpleNamespace(x=field.x + sprite.x, y=field.y + sprite.y)
        rim = [(cursor.x + 1, y) for y in range(cursor.y + 2, cursor.y + 10)]
        side = rim if cursor.x >= 0 else [(x + 9, y) for x, y in rim]
        assert {console.picture().getpixel(point) for point in side} == {(255, 255, 255)}


def test_a_tall_oled_has_counters(build):
    console = build(rigs.Oled, OLED_HEIGHT=64)
    console.panel.height = 64
    console.boot().start("Strip")
    digits = [eyes.sprite_at(console.picture(), "digits_mono", 6, x, 0) for x in (0, 6, 12)]
    assert digits == [0, 1, 0]


def test_an_oled_works_again_when_it_is_plugged_back(build):
    console = build(rigs.Oled).boot()
    console.start("Strip")
    console.panel.plugged = False
    console.panel.lose_power()
    console.flag(*console.covered(mine=True)[0])
    console.panel.plugged = True
    console.wait(500)
    assert console.tiles() == console.true_tiles() and sum("OLED" in s for s in console.lines) == 1
