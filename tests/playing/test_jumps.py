"""Jumping to the next unfinished number."""

import pytest
from stories import place, play


@pytest.mark.parametrize("button", ["\t", "\r", "f"])
def test_a_jump_goes_round_the_unfinished_numbers_nearest_first(desk, button):
    desk.configure(JUMP=1)
    play(desk.boot(), ".*.....*.*.", [(0, 10), (0, 4), (0, 0)], [(0, 1)])
    desk.go(0, 2)
    desk.type(button)
    places = [desk.screen.cursor]
    for _ in range(3):
        desk.type("\t")
        places.append(desk.screen.cursor)
    assert places == [6, 10, 6, 10]


@pytest.mark.parametrize("jump", [0, 1])
def test_the_sticks_button_jumps_only_if_the_option_says_so_and_only_on_a_board(build, jump):
    def click():
        for down in (True, False):
            console.circuit.pins["GP22"].pressed = down
            console.wait(45)

    console = build(JUMP=jump).boot()
    click()
    console.press("reveal")
    click()
    assert (place(console) != (4, 4)) == jump and console.tiles() == console.true_tiles()
