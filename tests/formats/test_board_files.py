"""Mines game IDs and .mbf files."""

import pytest

from minesweeper.host import board_files
from minesweeper.host.board_files import Layout
from minesweeper.host.cli import main
from minesweeper.report import SetupError


def test_a_mines_id_is_read_plain_or_masked():
    layout = Layout(3, 5, ((0, 1), (2, 4)), (1, 3))
    assert board_files.to_game_id(layout) == "5x3:3,1,u4002"
    assert board_files.load("5x3n2:3,1,4002") == layout
    first = board_files._masked(b"\x40", b"\x02")
    second = board_files._masked(b"\x02", first)[0] & 0xFE
    assert board_files.load(f"5x3:3,1,m{first.hex()}{second:02x}") == layout


def test_a_board_goes_through_an_mbf_file_and_back(tmp_path, capsys):
    path = tmp_path / "board.mbf"
    assert main(["export", "5x3:u4002", str(path)]) == 0
    assert path.read_bytes() == bytes((5, 3, 0, 2, 1, 0, 4, 2))
    assert main(["export", str(path)]) == 0 and capsys.readouterr().out == "5x3:u4002\n"
    assert main(["export", "2x2:u8", str(path)]) == 1 and len(path.read_bytes()) == 8


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"\5\3", "cut short"),
        (b"\5\3\0\2\1\0", "cut short"),
        (b"\5\3\0\1\5\0", "col must be"),
        (b"\5\3\0\2\1\0\1\0", "two mines"),
        (b"\1\1\0\1\0\0", "mines must be"),
        (bytes(300_000), "too large"),
        ("nowhere.mbf", "No such file"),
        ("9x9n10#12345", "descriptive ID"),
        ("5x3:u40", "cut short"),
        ("5x3:u40zz", "hexadecimal"),
        ("5x3:1,0,u4002", "first cell is a mine"),
        ("5x3:9,0,u4002", "col must be"),
        ("300x3:u0", "cols must be"),
        ("9x9:r10,u,abc", "not laid yet"),
        ("1100-0000-JZK", "wrong or missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_is_refused_with_the_cause(tmp_path, source, cause):
    if isinstance(source, bytes):
        (tmp_path / "bad.mbf").write_bytes(source)
        source = str(tmp_path / "bad.mbf")
    with pytest.raises(SetupError, match=cause):
        board_files.load(source)
