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
RECORDING = (SAMPLES / "recording-1-game.jsonl").read_text().splitlines()
PIECES = [place for place, line in enumerate(RECORDING) if '"hex"' in line]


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
    ],
    ids=range(9),
)
def test_a_layout_in_text_is_read(given, text, encoding):
    assert given(text, encoding=encoding) == ID


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".*.\n..\n..*\n", "line 2 has 2 cells, but line 1 has 3"),
        (".*.\n...\n.q*\n", "line 3 has 'q'"),
        (".*.\n..x\n", "* and x could each be a mine"),
        (".*.\n.3.\n", "line 2 has a 3 that touches 1 of the mines"),
        (RAWVF.replace("Mines: 3", "Mines: 4"), "it says Mines: 4, but its board has 3"),
    ],
)
def test_a_faulty_layout_is_refused_with_its_line(given, text, cause):
    assert cause in given(text)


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
