"""`--plain`, as a screen reader would give it."""

import os
import select
import subprocess

import pytest
from command import COMMAND, TINY, run

from minesweeper import __version__

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_piped_pictures_are_each_followed_by_the_cell_in_words():
    output = run("--plain", "--board", TINY, keys="w af").stdout
    assert [line for line in output.splitlines() if line.startswith("Row")] == [
        "Row 2, column 2: covered.",
        "Row 1, column 2: covered.",
        "Row 1, column 2: 1. 1 cell opened.",
        "Row 1, column 1: covered.",
        "Row 1, column 1: flag.",
    ]
    assert output.count("X is on") == 5


@pytest.mark.parametrize("keys", ["w n", "w d ssaa n"])
def test_solve_reads_past_the_words(keys):
    output = run("--plain", "--board", TINY, keys=keys).stdout
    assert "3 wide, 3 high, 2 mines" in run("solve", keys=output).stdout


def test_in_a_terminal_there_are_only_words_until_p_is_pressed():
    pty = pytest.importorskip("pty")

    def hears(keys, ending):
        os.write(near, keys.encode())
        heard = ""
        while not heard.strip().endswith(ending):
            assert select.select([near], [], [], 30)[0], heard
            heard += os.read(near, 4096).decode()
        return heard.strip()

    near, far = pty.openpty()
    with subprocess.Popen([*COMMAND, "--plain", "--board", TINY], stdin=far, stdout=far) as game:
        try:
            assert "The board has 3 rows and 3 columns." in hears("", "ready " + __version__)
            assert hears("w", ".") == "Row 1, column 2: covered."
            assert hears(" ", ".") == "Row 1, column 2: 1. 1 cell opened."
            assert hears("af", "left.").endswith("Row 1, column 1: flag. 1 mine is left.")
            assert hears("n", ".") == "Right: 1. Below: covered. Below right: covered."
            assert "X 1 _" in hears("p", "X is on F")
        finally:
            game.kill()
            os.close(near)
            os.close(far)
