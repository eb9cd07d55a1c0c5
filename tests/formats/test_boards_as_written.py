"""Sizes, layouts and recordings as people type and save them, and paths that go wrong."""

import os

import pytest
from command import TINY, run
from released import SAMPLES

from minesweeper.host.cli import main
from minesweeper.host.games import board_forms

pytestmark = pytest.mark.usefixtures("a_fresh_user")

ROWS = ".*.\n...\n..*\n*..\n"
ID = "3x4:u40c\n"
RAWVF = "RawVF_Version: Rev5\nWidth: 3\nHeight: 4\nMines: 3\nBoard:\n0*0\n000\n00*\n*00\nEvents:\n"
NUMBERED = ("1*1", "122", "12*", "*21")
SHORTCODES = {"1": ":one:", "2": ":two:", "*": ":bomb:"}
EMOJI = {"1": "1\ufe0f\u20e3", "2": "2\ufe0f\u20e3", "*": "💥"}
RECORDING = (SAMPLES / "recording-1-game.jsonl").read_text().splitlines()
PIECES = [place for place, line in enumerate(RECORDING) if '"hex"' in line]


def posted(spoiler, cells, between=""):
    rows = (between.join(spoiler.format(cells.get(c, c)) for c in row) for row in NUMBERED)
    return "Find the 3 :bomb: here!\n" + "\n".join(rows)


@pytest.fixture
def given(tmp_path, capsys):
    def given(text, command=("export",), encoding="utf-8"):
        (tmp_path / "given").write_text(text, encoding, newline="")
        status = main([*command, "given"])
        said = capsys.readouterr()
        return said.err if status else said.out + said.err

    return given


@pytest.mark.parametrize(
    "typed",
    [
        "30x16x99",
        "30 X 16 X 99",
        "30×16×99",
        "30*16*99",
        "30x16 99",
        "30x16, 99 mines",
        "30x16 (99)",
        "30x16m99",
        "30x16-99",
        "30x16:99",
        "30 by 16 with 99 mines",
        "30 16 99",
        "30,16,99",
        "30/16/99",
        "30x16n99",
        "30x16/99",
    ],
)
def test_a_size_is_taken_as_it_is_typed(typed):
    text = board_forms.content(typed)
    assert board_forms.size_of(text) == (16, 30, 99) and not board_forms.is_id(text)


def test_such_a_size_is_played_and_an_id_of_digits_alone_is_no_size():
    assert "Mines 98" in run("--board", "30x16x98").stdout
    assert run("export", "3x3:808").stdout == TINY + "\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        ROWS.replace("\n", "\r\n"),
        "My hard board\n\n" + ROWS,
        "4 3\n" + ROWS,
        "3x4x3\n" + ROWS.replace("*", "X"),
        "0,1,0\n0,0,0\n0,0,1\n1,0,0",
        "1 * 1\n1 2 2\n1 2 *\n* 2 1\n",
        RAWVF,
        RAWVF + "0.00 lc 1 1 (8 8)\n" * 20_000,
        RAWVF.replace("Events:", "0.000 start\n0.000 lc (8 8)"),
        RAWVF.replace("Events:\n", "-0.01 mv 1 1 (8 8)\n" * 20_000),
        posted("||{}||", SHORTCODES),
        posted("|| {} ||", EMOJI, " "),
        posted("||`{}`||", {}, "\u200b"),
        posted(">!{}!<", EMOJI, " ").replace("\n", "  \n\n"),
        posted(">!{}!<", {"*": "B"}),
        "Try https://example.org/#/edit?b=34&m=830.",
    ],
    ids=range(17),
)
def test_a_layout_in_text_is_read(given, text, encoding):
    assert given(text, encoding=encoding) == ID


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".*.\n..\n..*\n", "line 2 has 2 cells, but line 1 has 3"),
        (".*.\n...\n.q*\n", "line 3 has 'q'"),
        (".*.\n..x\n", "* and x could each be a mine"),
        (".*.\n.3.\n", "the 3 in line 2 touches 1 of the mines"),
        (posted("||{}||", SHORTCODES | {"2": ":ox:"}), "line 3 has :ox:; write :bomb:"),
        ("🌊🌊\n💣1\n11\n", "line 1 has '"),
        ("https://example.org/?b=1&m=830", "its m is cut short: 9x9 takes 17 digits, not 3"),
        ("https://example.org/?b=34&m=81z", "its m has only 0 to 9 and a to v"),
        (RAWVF.replace("Mines: 3", "Mines: 4"), "it says Mines: 4, but its board has 3"),
    ],
)
def test_a_faulty_layout_is_refused_with_its_line(given, text, cause):
    assert cause in given(text)


@pytest.mark.parametrize(
    ("query", "board"),
    [
        ("b=34&m=830", ID),
        ("M=830&c=1&amp;b=0304", ID),
        ("b=210&m=g001", "2x10:u80001\n"),
        ("b=3&m=g" + "0" * 95, "30x16:u8" + "0" * 119 + "\n"),
    ],
)
def test_a_link_with_b_and_m_is_a_board(capsys, query, board):
    assert main(["export", "https://example.org/play?" + query]) == 0
    assert capsys.readouterr().out == board


def test_a_review_of_a_rawvf_file_says_what_can_be_read(given):
    assert "only the board can be read" in given(RAWVF, ("review", "--plain"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recording_that_windows_has_saved_is_reviewed(given, encoding):
    review = ("review", "--plain")
    plain = given("\n".join(RECORDING), review)
    assert "3BV" in plain and given("\r\n".join(RECORDING), review, encoding) == plain


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda line: line[:-9], "is not one whole JSON object"),
        (lambda line: line.replace('"hex"', '"hax"'), 'has a "hex" that is not'),
        (lambda line: line.replace('"v":', '"v":2,"w":'), "is from a newer version"),
        (lambda line: line + " " * 20_000, "is over 16384 characters"),
    ],
)
def test_a_recordings_unreadable_line_is_named_with_its_cause(given, spoil, cause):
    lines = list(RECORDING)
    lines[PIECES[1]] = spoil(lines[PIECES[1]])
    assert f"line {PIECES[1] + 1} {cause}" in given("\n".join(lines), ("review", "--plain"))
    said = given("\n".join(RECORDING + lines), ("review", "--plain"))
    assert "3BV" in said and f"left out, as line {len(lines) + PIECES[1] + 1} {cause}" in said


def test_a_recorded_game_with_a_changed_digit_is_named(given):
    text = "\n".join(RECORDING).replace("4d5347", "4d5348")
    said = given(text, ("review", "--plain"))
    assert f"line {PIECES[-1] + 1} ends a game whose checksum is wrong" in said


@pytest.mark.parametrize("name", ["x.evf", "x.mbf", "x.txt"])
def test_a_missing_folder_is_named(capsys, name):
    assert main(["export", str(SAMPLES / "finished-1.game"), f"no/{name}"]) == 1
    assert capsys.readouterr().err.startswith("minesweeper: there is no folder no;")


@pytest.mark.skipif(os.name != "posix", reason="named pipes")
def test_a_pipe_is_read_only_if_something_writes_to_it():
    os.mkfifo("board.mbf")
    assert "a pipe that nothing writes to" in run("export", "board.mbf").stderr
    assert run("export", "/dev/stdin", keys=ROWS).stdout == ID
