"""The NeoPixel matrix rig."""

import itertools
import math
import re

import pytest
import rigs

from minesweeper.game import Game
from minesweeper.play.run import Run
from minesweeper.screens.odds import OddsBoard


def lit_places(console):
    return [place for place, color in enumerate(console.lamps()) if any(color)]


def test_the_matrix_is_won_and_lost_and_tells_the_serial_port(build):
    console = build(rigs.Matrix).boot()
    console.choose("Square")
    blinks = {tuple(console.wait(140) or lit_places(console)) for _ in range(6)}
    assert blinks == {(), (36,)}
    console.press("reveal")
    mine = console.covered(mine=True)[0]
    console.flag(*mine)
    console.wait(240)
    seen = {}
    for glyph, color in zip("".join(console.true_tiles()), console.lamps()):
        seen.setdefault(glyph, set()).add(color)
    assert seen.pop("_") == {(0, 0, 0)}
    assert all(len(colors) == 1 for colors in seen.values())
    assert len(set.union(*seen.values())) == len(seen) >= 4
    console.win()
    assert any(line.startswith("Time") and "Code" in line for line in console.lines)
    assert len({tuple(console.wait(100) or console.lamps()) for _ in range(4)}) >= 3

    console.boot().start("Dense")
    console.lose()
    console.wait(1000)
    assert console.lamps().count((25, 0, 0)) >= 20 and "lost" in console.lines


def as_dichromats_see(color):
    """CIE lightness and blue against yellow, with red and green merged in either proportion."""
    red, green, blue = (level / 25 for level in color)
    for share in (0.11, 0.29):  # Protanopia and deuteranopia, after Vienot, Brettel and Mollon.
        yellow = share * red + (1 - share) * green
        light, cool = (
            (0.93 * yellow + 0.07 * blue) ** (1 / 3),
            (0.13 * yellow + 0.87 * blue) ** (1 / 3),
        )
        yield 116 * light, 200 * (light - cool)


def test_the_colour_blind_matrix_has_no_two_lamps_that_look_alike(build):
    console = build(rigs.Matrix, COLOR_BLIND=1).boot()
    console.choose("Diagnostics", "Test grid")
    lamps = console.lamps()
    tiles = [*lamps[:8], lamps[16], *lamps[18:21], lamps[22]]
    for seen in zip(*map(as_dichromats_see, tiles)):
        assert min(math.dist(*pair) for pair in itertools.combinations(seen, 2)) > 15


@pytest.mark.parametrize("count", [1, 2])
def test_there_the_cursor_also_blinks_the_number_that_it_is_on(build, count):
    console = build(rigs.Matrix, COLOR_BLIND=1).boot()
    console.start("Square")
    place = "".join(console.true_tiles()).index(str(count))
    console.go(*divmod(place, 8))
    seen = "".join(
        ".*"[console.wait(30) or console.lamps()[place] == (25,) * 3] for _ in range(250)
    )
    groups = re.split(r"\.{15,}", seen)[1:-1]
    assert {len(re.findall(r"\*+", group)) for group in groups} == {count}


def test_the_matrix_scrolls_its_text_and_stays_within_usb_power(build):
    console = build(rigs.Matrix).boot()
    before = set(console.wait(600) or lit_places(console))
    after = set(console.wait(35) or lit_places(console))
    after = after if after != before else set(console.wait(45) or lit_places(console))
    assert before and {place - 1 for place in before if place % 8} <= after
    console.choose("Diagnostics", "Colours")
    assert set(console.lamps()) == {(25, 0, 0)}
    brightest = max(max(color) for color in console.lamps())
    assert 64 * 3 * 20 * brightest / 255 < 400  # mA, were every lamp white.


@pytest.mark.parametrize(
    ("wiring", "place"), [("rows", 26), ("columns", 19), ("zigzag", 29), ("zigzag-columns", 19)]
)
def test_the_matrix_follows_its_wiring(build, wiring, place):
    console = build(rigs.Matrix, MATRIX_WIRING=wiring).boot()
    console.choose("Square")
    console.go(3, 2)
    assert lit_places(console) == [place]


def test_the_odds_are_lamps_that_any_eye_tells_apart_and_then_words(build):
    console = build(rigs.Matrix).boot()
    game = Game.from_layout(8, 8, [(7, 7), (6, 6)])
    game.reveal(7, 6)
    run, risks = Run(game, 0), [0, 0.1, 0.2, 0.4, 0.7, 1] + [0.25] * 56 + [None, 0.25]
    console.app.navigator.open(lambda: OddsBoard(console.app.context, run, risks))
    console.wait(100)
    first = console.lamps()
    console.wait(280)
    lamps = console.lamps()
    assert [at for at in range(64) if first[at] != lamps[at]] == [5, 36]  # The mine and the cursor.
    for seen in zip(*map(as_dichromats_see, [*lamps[:5], lamps[62]])):
        assert min(math.dist(*pair) for pair in itertools.combinations(seen, 2)) > 12
    console.wait(3500)
    assert set(console.lamps()) == {(0, 0, 0), (0, 16, 25)}
    assert console.lines[-2] == "C: back" and console.lines[-1].startswith("Here: 25% risk  ")
    console.press("left")
    assert console.lamps()[:5] == lamps[:5]
