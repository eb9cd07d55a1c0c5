"""A direction that is held as the screen changes stays behind with the old screen."""

import pytest
from console import Console
from rigs import Buttons
from stories import place


@pytest.fixture(params=[(Console, "stick"), (Buttons, "buttons")], ids=["stick", "buttons"])
def playing(build, request):
    rig, controller = request.param
    console = build(rig, INPUT=controller).boot()
    console.start("Expert")
    return console


def test_it_does_not_run_down_a_page_that_opens_until_it_is_pushed_afresh(playing):
    playing.set("down", True)
    playing.wait(45)
    playing.press("reset")
    assert playing.shows("Paused")
    for _ in range(20):
        playing.wait(45)
        assert playing.screen.selected == 0
    playing.set("down", False)
    playing.wait(60)
    playing.hold("down", 330)
    assert playing.screen.selected == 2


def test_it_does_not_move_the_cursor_of_the_board_that_a_page_goes_back_to(playing):
    before = place(playing)
    playing.press("reset")
    playing.set("down", True)
    playing.wait(45)
    playing.press("flag")
    playing.wait(900)
    assert place(playing) == before
