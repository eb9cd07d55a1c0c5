"""What `minesweeper solve` prints for a person to read."""

import re

import pytest
from checker import Seen
from solving import CORNER, answer, mine_file, scattered, solve, words


def test_the_board_has_its_safe_cells_mines_and_wrong_flags():
    lines = solve("F1000\n11111\n001#F\n001##\n", "--mines", 3).out.splitlines()
    assert lines[:9] == [
        "5 wide, 4 high, 3 mines",
        "",
        "    1 2 3 4 5",
        "  +----------",
        "1 | * 1 . . .",
        "2 | 1 1 1 1 1",
        "3 | . . 1 * !",
        "4 | . . 1 + *",
        "+ safe  * mine  ! wrong flag  . empty",
    ]
    assert lines[-3:] == ["Mines without a flag: r3c4 r4c5", "Wrong flags: r3c5", "Safe: r3c5 r4c4"]


def test_a_proof_comes_after_those_that_it_leans_on():
    said = words(CORNER)
    assert re.findall(r"Why [^:]+", said) == ["Why r3c4 is a mine", "Why r4c4 is safe"]
    assert "boxed: r3c3 marked: r3c4 ticked: r4c4" in said
    assert said.endswith("--mines N, with the board's total, would give odds and may prove more.")


def test_a_flagged_mine_needs_no_proof():
    assert re.findall(r"Why [^:]+", words("#1000\n11111\n001F#\n001##\n")) == ["Why r4c4 is safe"]


def test_every_step_of_a_proof_is_printed_with_its_cells():
    text = "#####\n#121#\n"
    (proof,) = answer(text)["proof"]
    said = words(text)
    assert len(proof["steps"]) > 2 and all(step["text"] in said for step in proof["steps"])
    assert said.count("boxed: ") == len(proof["steps"]) and "striped: r1c" in said


def test_no_proof_speaks_of_a_button_or_a_cursor():
    said = " ".join(words(mine_file(scattered(4, 5, 7, 0.35, seed))) for seed in range(80))
    assert said.count("Why ") > 30 and re.search(r"If r\dc\d were|puts one in r\dc\d", said)
    assert not re.search(r"press|cursor|tap |click|hint", said, re.I)


def test_the_odds_lie_beside_their_numbers_and_the_safest_guess_is_named():
    lines = solve("1#####\n######\n######\n######\n", "--mines", 5).out.splitlines()
    start = lines.index("The chance of a mine:")
    assert lines[start + 1 : start + 7] == [
        "     1   2   3",
        "  +------------",
        "1 |  1  33%  _",
        "2 | 33% 33%  _",
        "3 |  _   _   _",
        "Each covered cell that touches no number: 20%",
    ]
    assert lines[-2].startswith("No cell is safe for sure. Safest, at 20% risk: r1c3 r1c4")
    assert answer("1#\n##\n##\n", "--mines", 1)["safest"] == []
    assert answer("1#\n##\n##\n", "--mines", 2)["safest"] == [[0, 1], [1, 0], [1, 1]]


@pytest.mark.parametrize("cols", [30, 50])
def test_a_wide_board_fits_eighty_columns_with_every_figure(cols):
    game = scattered(8, cols, 40, 0.1, 3)
    lines = solve(mine_file(game)).out.splitlines()
    odds, seen = answer(mine_file(game))["odds"], Seen(game)
    edge = {cell for number in seen.numbers for cell in seen.round(number)}
    assert max(map(len, lines)) < 80
    figures = sum(line.count("%") for line in lines if "|" in line)
    assert figures == sum(0 < odds[row][col] < 1 for row, col in edge) > 50


@pytest.mark.parametrize(
    ("text", "last"),
    [("2x1x1\nH1", "Every safe cell is open."), ("3x1x1\nH1H", "Safest, at 50% risk: r1c1 r1c3")],
)
def test_the_last_line_says_where_things_stand(text, last):
    assert words(text).endswith(last)
