"""A maker's title or level name is cut to fit, and spelled with the letters that there are."""

import pytest
from console import Console
from desk import Desk
from rigs import Handheld, Oled

from minesweeper.report import in_ascii, printable
from minesweeper.scene import NORMAL, Page
from minesweeper.views.marquee import Marquee

LONG = "Café Grandmother's Very Own Minesweeper, Second Edition"


def show(console, title, face=NORMAL):
    page = Page(title)
    page.face, page.caption = face, "Welcome"
    console.app.navigator.go(lambda: page)
    console.wait(300)


@pytest.mark.parametrize("face", [NORMAL, None])
@pytest.mark.parametrize("rig", [Console, Handheld, Oled])
def test_a_long_title_keeps_its_start(build, rig, face):
    console = build(rig).boot()
    show(console, LONG, face)
    assert console.shows("Café Grandmother")


def test_a_long_title_stops_short_of_the_close_box(console):
    console.app.context.traits.points = True
    show(console, LONG, None)
    assert console.shows("Very Own M") and not console.shows("Own Mines")


def test_a_long_level_name_is_cut_on_a_panel(build):
    console = build(LEVELS=LONG[:39] + " 5x5/3").boot()
    assert console.shows("Café Grandmother's Very Own")


def test_a_terminal_keeps_the_accent_and_the_width(build):
    desk = build(Desk, LEVELS=LONG[:39] + " 5x5/3").boot()
    desk.choose("High scores")
    assert "Café Grandmother's Very Own Minesw -" in desk.page
    show(desk, LONG)
    assert desk.page == [f"== {LONG[:36]} =="]


def test_lamps_spell_a_letter_that_the_font_lacks():
    assert Marquee("é").frame(500, 1) == Marquee("e").frame(500, 1) != [0] * 64


@pytest.mark.parametrize(
    ("text", "spelled"),
    [
        ("Cafe\u0301 Straße Łódź Œuf ÿž", "Cafe Strasse Lodz OEuf yz"),
        ("Сапёр Я я ї Ναρκαλιευτής Ωώ", "Saper Ya ya yi Narkalieytis Oo"),
        ("¡Bob\u2019s \u2014 ¿sí?", "!Bob's - ?si?"),
    ],
)
def test_letters_are_spelled_for_a_font_and_kept_for_a_terminal(text, spelled):
    assert (in_ascii(text), printable(text)) == (spelled, text)


def test_what_is_unknown_is_marked_once_and_never_reaches_a_terminal():
    assert in_ascii("Mines \U0001f4a3\U0001f4a3\U0001f4a3") == "Mines ?"
    assert printable("".join(map(chr, range(0xD000)))).replace("\xa0", " ").isprintable()
