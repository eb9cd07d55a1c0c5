"""Tiny files, in the encodings that editors and shells save them in."""

import pytest
from command import run

from minesweeper.host.text import text_of

MARKED = ("utf-8-sig", "utf-16", "utf-32")
UNMARKED = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", *MARKED, *UNMARKED])
@pytest.mark.parametrize("text", ["9x9", "30×16\r\n", "«1100-0000-JZJ»", "Café"])
def test_western_text_is_read_in_any_encoding(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED])
@pytest.mark.parametrize("text", ["Привет", "地雷", "It’s over 💣"])
def test_any_script_is_read_in_unicode(text, encoding):
    assert text_of(text.encode(encoding)) == text


def test_any_bytes_give_text():
    assert text_of(bytes(range(255, 0, -1))).endswith("\3\2\1")


def test_an_empty_file_costs_one_line(a_fresh_user, tmp_path):
    (tmp_path / "empty.txt").touch()
    (line,) = run("export", "empty.txt").stderr.splitlines()
    assert "no board file" in line
