"""FLAG on a number."""

import pytest
from stories import board, play


@pytest.mark.parametrize(("on", "after"), [(1, ["FF_", "XF_"]), (0, ["___", "X__"])])
def test_flag_on_a_number_flags_what_it_forces(desk, on, after):
    desk.configure(FLAG_CHORD=on)
    play(desk.boot(), "**. .*.", [(1, 0)])
    desk.press("flag", "flag")
    assert board(desk) == after


def test_flag_on_a_number_that_forces_nothing_does_nothing(desk):
    play(desk, "*.. .*.", [(1, 0)])
    desk.press("flag")
    assert board(desk) == ["___", "X__"]


def test_a_flag_chord_stops_when_a_rigs_flags_run_out(desk):
    desk.app.context.traits.cap_flags = True
    play(desk, "**. .*.", [(1, 0)], [(0, 2)])
    desk.flag(1, 0)
    assert (board(desk), desk.note) == (["FFF", "X__"], "No flags left")
