"""Positions as files hold them and as people type them."""

import random

import pytest
from solving import CORNER, answer, mine_file, refusal, rows_of, scattered, solve

from minesweeper.host.solve.reader import read_position

SPACED = "# 1 0 0 0\n1 1 1 1 1\n0 0 1 # #\n0 0 1 # #\n"
CURE = "write a covered cell as #, a flag as F and an empty cell as 0"
ALIKE = {
    "spaced": SPACED,
    "mine file": "5x4x3\n" + CORNER.replace("#", "H"),
    "mine file in lower case": "5x4x3\n" + CORNER.replace("#", "h"),
    "mine file in upper case": "5X4X3\n" + CORNER.replace("#", "H"),
    "mine file with notes": "5x4x3\n?1000\n11111\n001IO\n001HH\n",
    "size without a count": "5 x 4\n" + SPACED,
    **{f"covered as {mark}": CORNER.replace("#", mark) for mark in "._?xX-■"},
    **{f"dots beside {mark}": CORNER.replace("0", ".").replace("#", mark) for mark in "#_?x"},
    "dots that an editor joined": "#1…\n11111\n..1##\n..1##\n",
    "gaps": CORNER.replace("0", " "),
    "gaps, trimmed": "#1\n11111\n  1##\n  1##\n",
    "gaps, spaced": "# 1\n1 1 1 1 1\n    1 # #\n    1 # #\n",
    "gaps beside dots": ".1\n11111\n  1..\n  1..\n",
    "commas": SPACED.replace(" ", ","),
    "a spreadsheet's empty fields": SPACED.replace(" ", "\t").replace("0", ""),
    "a sheet with margins": ",,\n" + "".join(f",{','.join(row)},\n" for row in CORNER.split()),
    "decimal points": SPACED.replace(" ", ",").replace("1", "1.0"),
    "a list of lists": str([list(row) for row in CORNER.split()]).replace("],", "],\n"),
    "a table": "+---------+\n" + "".join(f"|{'|'.join(row)}|\n" for row in CORNER.split()),
    "numbered": "  1 2 3 4 5\n1 # 1 0 0 0\n2 1 1 1 1 1\n3 0 0 1 # #\n4 0 0 1 # #\n",
    "lettered": "  a b c d e\n1 # 1 0 0 0\n2 1 1 1 1 1\n3 0 0 1 # #\n4 0 0 1 # #\n",
    "emoji": CORNER.replace("#", "⬜").replace("1", "1\ufe0f\u20e3"),
    "indented": "".join(f"    {line}\n" for line in SPACED.splitlines()),
    "titled": "Game 1, Expert 30x16, 99 mines\n2024-05-01\n=====\n\n" + CORNER + "What now?\n",
    "titled mine file": "My position\n\n5x4x3\n" + CORNER.replace("#", "H"),
    "fenced": f"```\n{CORNER}```",
    "blank lines": "\n\n" + CORNER.replace("\n", "\n\n") + "  \n",
    "no last line end": CORNER.strip(),
    **{f"line end {end!r}": CORNER.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n")},
    **{
        name: ("Problème\n" + CORNER).encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
}


@pytest.mark.parametrize("form", ALIKE)
def test_every_way_to_write_a_position_gives_the_same_answer(form):
    found, plain = answer(ALIKE[form], "--mines", 3), answer(CORNER, "--mines", 3)
    assert found | {"notes": []} == plain


def test_a_mine_file_has_its_count_and_the_option_overrules_it():
    assert answer(ALIKE["mine file"])["total_mines"] == 3
    found = answer(ALIKE["mine file"], "--mines", 2)
    assert (found["total_mines"], found["safe"][-1]) == (2, [3, 4])
    assert found["notes"] == ["--mines 2 is used in place of its own 3."]


def test_a_row_that_looks_like_a_size_is_a_row():
    assert answer("1x2x1\nxxxxx\n")["rows"] == 2


def test_a_blank_line_among_gaps_is_a_row_of_empty_cells():
    found = answer("#1\n11\n\n 11\n 1#\n")
    assert (found["rows"], found["mines"]) == (5, [[0, 0], [4, 2]])
    assert found["notes"][0] == "Gaps in the grid are read as empty cells."


@pytest.mark.parametrize("flag", "Ff*!🚩")
def test_flags_are_no_evidence(flag):
    assert answer(f"{flag}1\n##\n", "--mines", 1)["odds"] == [[1 / 3, None], [1 / 3, 1 / 3]]
    assert answer(CORNER.replace("1##", f"1#{flag}", 1))["wrong_flags"] == [[2, 4]]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "Title\n\n# 1 0\n1 1\n0 0 0\n",
            "line 4, column 4: this row has 2 cells, but line 3 has 3; make every row as long",
        ),
        ("#100\r\n\r\n110\r\n000\r\n", "line 1, column 4: this row has 4 cells, but line 3 has 3;"),
        ("###\n#1\n###\n", "line 2, column 3: this row has 2 cells, but line 1 has 3;"),
        ("3x2x1\nH1\n11\n", "line 2, column 3: this row has 2 cells, but the size above it says 3"),
        ("2x3x1\nH1\n11\n", "line 3: the grid ends after 2 rows, but the size above it says 3"),
        ("# 1 0\n1 Z 0\n", f"line 2, column 3: 'Z' is no cell; {CURE}"),
        ("#,NaN,0,0\n1,1,0,0\n", "line 1, column 3: 'NaN' is no cell"),
        ("#l0\n110\n", "line 1, column 2: 'l' is no cell"),
        ("#10\n119\n", "line 2, column 3: '9' is no cell"),
        ("#10\n1\x1b0\n", "line 2, column 2: U+001B is no cell"),
        ("#10\n1é0\n", "line 2, column 2: LATIN SMALL LETTER E WITH ACUTE is no cell"),
        ("#10\nand then\n110\n", "line 2, column 1: 'a' is no cell"),
        ("#10\n11.\n", f"line 2, column 3: '.' could be a covered cell or an empty one; {CURE}"),
        ("F1.\n11.\n", "line 1, column 3: '.' could be a covered cell or an empty one"),
        ("F1o\n11o\n", "line 1, column 3: 'o' could be a covered cell or an empty one"),
        ("", "there is no grid in it"),
        ("Only words here\n", "there is no grid in it"),
        ("9x9x10\n", "line 1 gives a size, but no grid follows"),
        ("300x2x1\nH\n", "line 1 gives a size of 300x2; a position has at most 255 rows and 255"),
    ],
)
def test_a_fault_is_named_by_its_place_in_the_file(text, complaint):
    assert refusal(text).startswith(complaint)


@pytest.mark.parametrize("piece", ["#", "#\n", "1" + "," * 100, " "], ids=repr)
@pytest.mark.parametrize("times", [256, 80_000])
def test_a_grid_past_the_limit_of_size_is_refused(piece, times):
    complaint = "no grid" if piece == " " else "at most 255 rows and 255 columns"
    assert complaint in refusal(piece * times)


@pytest.mark.parametrize("seed", range(60))
def test_a_position_in_any_mixture_of_styles_is_read_back(seed):
    chance = random.Random(seed)
    game = scattered(chance.randint(2, 12), chance.randint(3, 12), 3, 0.7, seed)
    marks = str.maketrans({"H": chance.choice("H#_?")})
    between = chance.choice(["", " ", "  ", ",", ", ", "\t", ";"])
    lines = [
        between.join(row.translate(marks)) + " " * chance.randrange(3) for row in rows_of(game)
    ]
    title = chance.choice([[], ["Level three"], ["", "# Tuesday's game", ""]])
    text = chance.choice(["\n", "\r\n", "\r", "\n\n"]).join(title + lines)
    data = chance.choice([str.upper, str.lower])(text).encode(chance.choice(["utf-8", "utf-16"]))
    assert read_position(data).cells == bytes(c if c & 0x40 else 0 for c in game.cells)


FRAME = "Mines 2    :-)  Time 0\nG 1<. . .\n1 1 1 1 1\n. . 1 g X\n. . 1 _ _\nX is on +\nA note\n"
SEEDS = [*(text for text in ALIKE.values() if isinstance(text, str)), FRAME, FRAME * 2]
SEEDS.append(mine_file(scattered(6, 6, 8, 0.5, 0)))


@pytest.mark.parametrize("seed", range(10))
def test_damaged_text_gets_an_answer_or_one_line(seed):
    chance, statuses = random.Random(seed), set()
    for _ in range(60):
        text = list(chance.choice(SEEDS))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text) + 1)
            new = chance.choices(
                "0123489#._xXFgG+<-|,:\t \n\n\r\0\x1bé…㎏²İ", k=chance.randrange(3)
            )
            text[at : at + chance.choice([0, 1, 1, 2, 12])] = new
        said = solve("".join(text), *chance.choice([[], ["--json"], ["--mines", 3]]))
        assert said.out if said.status == 0 else len(said.err.splitlines()) == 1
        assert "\x1b" not in said.out + said.err
        assert said.status == 0 or "; " in said.err, text  # It has a cure, so it was foreseen.
        statuses.add(said.status)
    assert statuses == {0, 1}
