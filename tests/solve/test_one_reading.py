"""Every character of a grid is accounted for: it is read in one way, or it is refused."""

import json
import random
import re

import pytest
from solving import CORNER, answer, mine_file, refusal, rows_of, scattered, solve

from minesweeper.game import Game
from minesweeper.game.cells import REVEALED
from minesweeper.host.solve.reader import read_position


def test_a_sheets_blank_rows_and_columns_are_empty_cells():
    found = answer(",,,,\n,,1,1,1\n,,1,#,#\n", "--mines", 1)
    assert (found["cols"], found["rows"], found["mines"]) == (5, 3, [[2, 3]])


def test_a_sheets_blanks_are_covered_if_it_has_zeros():
    assert answer("0,1,,\n0,1,,\n", "--mines", 2)["odds"][0] == [None, None, 0.5, 0.5]


def test_beside_a_hash_an_underscore_is_empty():
    assert answer(CORNER.replace("0", "_")) == answer(CORNER)


def test_a_reading_that_rests_on_custom_is_said():
    found = answer("___\n121\n...\n", "--mines", 2)
    assert found["notes"] == ["This reads '_' as covered and '.' as empty."]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("🟩🟩\n11\n⬜⬜\n", "line 1, column 1: LARGE GREEN SQUARE and WHITE LARGE SQUARE could"),
        ("#1U\n#1U\n", "line 1, column 3: 'U' and '#' cannot both be covered cells"),
        ("#__\n1__\n", "line 1, column 2: '_' could be a covered cell or an empty one"),
        ("@@@\n111\n###\n", "line 1, column 1: '@' is no cell"),
        ("###\n111\n🌊🌊🌊\n", "line 3, column 1: WATER WAVE is no cell"),
        ("===\n111\n###\n", "line 1, column 1: '=' is no cell"),
        ("open,open\n1,1\n#,#\n", "line 1, column 1: 'open' is no cell"),
        ("#lZ00\n" + CORNER, "line 1, column 2: 'l' is no cell"),
        ("1 -2\n1 -2\n", "line 1, column 3: '-2' is no cell"),
        ("[[1, -1],\n [1, 10]]", "line 2, column 6: '10' is no cell"),
        ("[[1,#],[1,#]]", "line 1 has several rows, but is not JSON"),
        ("[1, -1, 1, -1]", "line 1 is no list of rows"),
        ("  1#\n  1#\n", "line 1, column 1: a blank could be an indent or an empty cell"),
        ("Mines: 2\n" + CORNER + "3 mines\n", "lines 1 and 6 give different counts of mines"),
        (b"\x89PNG\r\n\x1a\n\0\0", "this is a picture"),
    ],
)
def test_what_has_no_one_reading_is_refused_by_name(text, complaint):
    assert refusal(text).startswith(complaint)


@pytest.mark.parametrize("heading", ["3", "Mines: 3", "mines = 3", "3 mines", "Easy (3 mines)"])
def test_a_heading_gives_the_count(heading):
    assert answer(f"{heading}\n{CORNER}") == answer(CORNER, "--mines", 3)


@pytest.mark.parametrize("title", ["2 mines left", "Mines left: 2", "I flagged 2 mines", "Board"])
def test_other_words_give_no_count(title):
    assert answer(f"{title}\n{CORNER}") == answer(CORNER)


def test_every_cell_may_be_a_mine():
    assert len(answer("###\n###\n", "--mines", 6)["mines"]) == 6


@pytest.mark.parametrize("size", [(4, 5, 3), (12, 11, 20), (3, 60, 25)])
def test_its_own_answer_is_the_same_position(size):
    position = mine_file(scattered(*size, 0.6, 1))
    assert answer(solve(position).out) == answer(position)


def test_its_own_board_needs_no_heading():
    board = solve(CORNER, "--mines", 3).out.split("\n", 2)[2].split("+ safe")[0]
    assert answer(board) == answer(CORNER)


def played(chance):
    rows, cols = chance.randint(2, 12), chance.randint(3, 12)
    places = [divmod(index, cols) for index in range(rows * cols)]
    chance.shuffle(places)
    mines = chance.randint(1, len(places) // 4)
    game = Game.from_layout(rows, cols, places[:mines])
    for place in places[mines : mines + chance.randint(1, 4)]:
        game.reveal(*place)
    if chance.random() < 0.3:
        game.flag(*places[0])
    return game


def not_empty(position):
    return {position.name(at): cell for at, cell in enumerate(position.cells) if cell != REVEALED}


def joined(between, edge=""):
    return lambda rows: "".join(edge + between.join(row) + edge + "\n" for row in rows)


def labelled(rows, names="ABCDEFGHIJKL"):
    return [["", *names[: len(rows[0])]], *([str(n), *row] for n, row in enumerate(rows, 1))]


def markdown(rows):
    head, *body = labelled(rows)
    return joined(" | ", "|")([head, ["---"] * len(head), *body])


def numbered(rows):
    table = labelled(rows, [str(number) for number in range(1, 13)])
    return joined("")([[cell.rjust(3) for cell in row] for row in table])


TYPED = {"packed": joined(""), "spaced": joined(" "), "numbered": numbered}
FIELDS = {
    "commas": joined(","),
    "semicolons": joined(";"),
    "tabs": joined("\t"),
    "labelled sheet": lambda rows: joined(",")(labelled(rows)),
    "markdown": markdown,
    "json": json.dumps,
    "json of numbers": lambda rows: re.sub(r'"(-?\d)"', r"\1", json.dumps(rows, indent=1)),
}
PLAIN = ["#0", "H0", "x0", "_0", ".0", "-0", "⬜0", "#.", "#_", "#-", "#o"]
DOUBTFUL = ["_.", "x.", "?_", "🟦⬜", "⬜⬛", "#@", "@0", "~=", "ce"]


@pytest.mark.parametrize("form", TYPED | FIELDS)
def test_a_random_position_is_read_back_or_else_refused(form):
    chance, refused = random.Random(form), 0
    plain = PLAIN + [("#", ""), ("", "0"), ("-1", "0")] * (form in FIELDS)
    doubtful = DOUBTFUL + ["# ", ". "] * (form in TYPED)
    for _ in range(150):
        game, marks = played(chance), chance.choice(plain + doubtful)
        written = dict(zip("H0", marks, strict=True))
        rows = [[written.get(cell, cell) for cell in row] for row in rows_of(game)]
        heading = chance.choice(["", "Last night's game\n\n", f"Mines: {game.mines}\n"])
        text = heading + (TYPED | FIELDS)[form](rows)
        try:
            found = read_position(text.encode())
        except ValueError as error:
            assert re.match(r"line \d+|there is no grid", str(error)), text
            assert marks not in plain or "F" in text, text  # A flag can leave two readings.
            refused += 1
            continue
        meant = read_position(mine_file(game).encode())
        assert not_empty(found) == not_empty(meant), text
        assert found.cells == meant.cells or " " in marks, text  # Trailing spaces are not seen.
        assert found.mines == (game.mines if "Mines" in heading else None), text
    assert 0 < refused < 75
