"""Boards as people paste and save them."""

import io
from urllib.parse import quote

import pytest
from command import run
from PIL import Image

from minesweeper.host.cli import main

pytestmark = pytest.mark.usefixtures("a_fresh_user")

ID = "6x4:0,0,u012040"
LINK = "https://example.org/js/mines.html#"
PASTED = [
    LINK + ID,
    LINK + quote(ID),
    "https://example.org/out?to=" + quote(LINK + quote(ID), safe=""),
    quote(ID),
    f'"{ID}"',
    f"'{ID}'",
    f"\u201c{ID}\u201d",
    f"<{LINK}{ID}>",
    f"[this one]({LINK}{ID})",
    f"Game ID: {ID}.",
    f"Try {ID}, a bad one",
    ID.upper(),
    ID[:-3] + "\r\n" + ID[-3:] + " added by me",
]


@pytest.fixture
def export(capsys):
    def exported(*arguments):
        status, said = main(["export", *map(str, arguments)]), capsys.readouterr()
        return said.err if status else said.out.strip()

    return exported


@pytest.mark.parametrize("text", PASTED)
def test_an_id_is_found_in_what_was_pasted_and_in_a_file_of_it(export, tmp_path, text):
    assert export(text) == ID
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
        for name in ("id.txt", "id.mbf", "id"):
            (tmp_path / name).write_bytes((text + "\r\n").encode(encoding))
            assert export(name) == ID


def test_a_code_is_found_in_quotes_and_in_a_file(export, tmp_path):
    (tmp_path / "code.txt").write_text("1100-0000-JZJ\n", "utf-16")
    assert export('"1100-0000-JZJ"') == export("code.txt") == export("ll00 oooo jzj")
    assert export("code.txt").startswith("9x9:4,4,u")


@pytest.mark.parametrize("ending", [b"", b"\n", b"\r\n"])
@pytest.mark.parametrize("name", ["board.mbf", "board.txt"])
def test_an_mbf_file_is_read_whatever_its_name_or_line_end(export, tmp_path, ending, name):
    (tmp_path / name).write_bytes(bytes((11, 11, 0, 1, 10, 10)) + ending)
    assert export(name) == "11x11:u" + "0" * 30 + "8"


def test_what_is_no_board_is_called_that(export, tmp_path):
    picture = io.BytesIO()
    Image.new("1", (9, 9)).save(picture, "PNG")
    files = {
        "list.txt": b"Milk, solder",
        "list.mbf": b"12 eggs",
        "a.png": picture.getvalue(),
        "e": b"",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        assert "no board file" in export(name) and ".mbf file" in export(name)
    for text in ("hello", "", "https://example.org/mines.html"):
        assert "it is no board;" in export(text)
    assert "descriptive ID" in export(LINK + "9x9n10%23123")
    assert "holds 2 game IDs" in export(f"{ID}\n2x2:u8")
    assert "only a size" in export("expert")


def test_export_writes_only_what_the_name_promises(export, tmp_path):
    assert "use .mbf, or .txt" in export(ID, "x.png") and not (tmp_path / "x.png").exists()
    export(ID, "x.txt")
    assert (tmp_path / "x.txt").read_text() == ID + "\n"


@pytest.mark.parametrize(
    ("board", "rows", "cols", "mines"),
    [("expert", 24, 20, 99), ("Beginner", 9, 9, 10), ("30x16", 16, 30, 99), ("12X5n7", 5, 12, 7)],
)
def test_a_level_or_a_size_starts_a_new_game(board, rows, cols, mines):
    lines = run("--board", board).stdout.strip().splitlines()
    assert lines[0].startswith(f"Mines {mines} ")
    assert [len(line.split()) for line in lines if line.startswith("_")] == [cols] * rows


@pytest.mark.parametrize(("board", "cause"), [("3x3n9", "from 0 to 8"), ("300x2", "cols must be")])
def test_an_impossible_size_is_refused(board, cause):
    done = run("--board", board)
    assert done.returncode == 1 and cause in done.stderr
