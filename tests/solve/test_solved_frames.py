"""The game's own --plain output is a position."""

import pytest
from solving import answer, refusal

LAYOUT = ("*....", ".....", "...*.", "....*")
# As an earlier release printed it: a hint says that the flag under the cursor is wrong.
RELEASED = """
minesweeper: ready 1.0.0

Mines 1    :-)  Time 7
F 1 . . .
1 1 1 1 1
. . 1<g _
. . 1 X _
X is on F
Wrong flag: this 1 is already full
minesweeper: hint
"""


def findings(text):
    found = answer(text)
    return found["total_mines"], found["safe"], found["mines"], found["wrong_flags"]


def solved(*wrong_flags):
    return 3, [[2, 4], [3, 3]], [[0, 0], [2, 3], [3, 4]], list(wrong_flags)


class Session:
    """Plays the plain view, and keeps all that it prints."""

    def __init__(self, desk, layout=LAYOUT, opened=((0, 3), (3, 0), (1, 0))):
        self.desk, self.text = desk, ""
        desk.give(*layout)
        for cell in opened:
            self.play(cell, "reveal")

    @property
    def frame(self):
        return "\n".join(self.desk.text) + "\n"

    def press(self, *names):
        for name in names:
            self.desk.press(name)
            self.text += "\n" + self.frame

    def play(self, cell, button):
        self.desk.go(*cell)
        self.press(button)


@pytest.fixture
def session(desk):
    return Session(desk)


def test_the_last_frame_counts_and_the_counter_gives_the_total(session):
    assert findings(session.text) == findings(session.frame) == solved()
    for cell in ((0, 0), (2, 3), (2, 4), (3, 3)):
        session.play(cell, "flag")
    assert session.frame.startswith("Mines -1")
    session.press("reset")
    assert findings(session.text) == solved([2, 4], [3, 3])


@pytest.mark.parametrize("change", [str, str.upper, str.lower, lambda t: t.replace("\n", "\r\n\n")])
def test_no_page_of_a_hint_changes_the_answer(session, change):
    session.play((2, 3), "flag")
    session.play((3, 3), "flag")
    session.press("hint")
    assert "X is on +" in session.frame
    if change is str:
        assert findings(session.frame) == solved([3, 3])
    for _ in range(4):
        assert findings(change(session.text)) == solved([3, 3])
        session.press("hint")


def test_a_flag_under_a_hints_stripes_still_counts(desk):
    session = Session(desk, ("*.", "..", "*."), [(1, 1)])
    for cell in ((0, 0), (0, 1), (1, 0), (2, 0), (2, 1)):
        session.play(cell, "flag")
    session.press("hint")
    assert "X is on ~" in session.frame
    assert findings(session.text)[0] == findings(session.frame)[0] == 2


def test_the_odds_view_is_a_position(session):
    session.play((0, 0), "flag")
    session.press("reset")
    session.desk.choose("Odds")
    assert "+ safe" in session.frame
    assert findings(session.text + session.frame) == solved()
    assert answer(session.frame)["notes"] == []


def test_a_lost_game_is_read_as_it_stood(session):
    session.play((2, 4), "flag")
    session.play((0, 0), "reveal")
    assert "Game over" in session.frame
    assert findings(session.text) == solved([2, 4])
    assert answer(session.text)["notes"][0].startswith("The game is lost.")


def test_a_won_game_has_only_its_mines_left(session):
    session.play((2, 4), "reveal")
    session.play((3, 3), "reveal")
    assert findings(session.text) == (3, [], solved()[2], [])


def test_the_released_view_is_read():
    assert findings(RELEASED) == solved([3, 3])


def test_a_tick_that_may_hide_a_flag_is_owned_up_to():
    found = answer(RELEASED.replace("on F", "on +"))
    assert found["total_mines"] == 2 and "each + and ~ to hide no flag" in found["notes"][0]


def test_a_board_without_its_counters_has_no_count():
    assert findings(RELEASED.split("Time 7")[1]) == (None, solved()[1], [[0, 0], [2, 3]], [[3, 3]])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (RELEASED.replace("1 1 1 1 1", "1 1 1 1"), "line 6, column 8: this row has 4 cells"),
        (RELEASED.replace("g _", "g Z"), "line 7, column 9: 'Z' is no cell that the game prints"),
        (RELEASED.split("X is")[0], "line 4: this board is cut short"),
        (RELEASED.upper(), "line 7, column 7: 'G' could have a flag or none"),
    ],
)
def test_a_damaged_frame_is_named(text, complaint):
    assert refusal(text).startswith(complaint)
