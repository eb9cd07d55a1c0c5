"""Question marks."""

from stories import board, play


def test_question_marks_follow_flags_and_are_saved(desk):
    desk.configure(QUESTION_MARKS=1)
    play(
        desk.boot(), "*... ...*", [(0, 1)], [(0, 0), (0, 0), (1, 0), (1, 0), (0, 3), (0, 3), (0, 3)]
    )
    assert board(desk) == ["?1_X", "?___"] and desk.status.startswith("Mines 2")
    desk.press("reset")
    desk.boot().choose("Continue")
    assert board(desk) == ["?1_X", "?___"]
    desk.reveal(1, 0)
    assert board(desk) == ["?1__", "X___"] and desk.text[-1] == "X is on 1"


def test_without_the_option_a_second_press_only_lifts_the_flag(desk):
    play(desk, "*... ...*", [(0, 1)], [(0, 0), (0, 0)])
    assert desk.text[-1] == "X is on _"
