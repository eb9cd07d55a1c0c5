"""`--plain`, as a screen reader would give it."""

import os
import select
import subprocess
from contextlib import contextmanager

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


def test_the_mines_that_a_lost_replay_shows_are_not_called_opened():
    output = run("--plain", "--board", "4x3:u802", keys="waa  s  d").stdout
    assert "exploded mine" in output.partition("Step through")[2] and "opened" not in output


@contextmanager
def listening(*arguments):
    """Gives a function that types keys, and returns what is said up to some ending."""
    pty = pytest.importorskip("pty")

    def hears(keys, ending):
        os.write(near, keys.encode())
        heard = ""
        while not heard.strip().endswith(ending):
            assert select.select([near], [], [], 30)[0], heard
            heard += os.read(near, 4096).decode()
        return heard.strip()

    near, far = pty.openpty()
    with subprocess.Popen([*COMMAND, "--plain", *arguments], stdin=far, stdout=far) as game:
        try:
            yield hears
        finally:
            game.kill()
            os.close(near)
            os.close(far)


def test_in_a_terminal_there_are_only_words_until_p_is_pressed():
    with listening("--board", TINY) as hears:
        assert "The board has 3 rows and 3 columns." in hears("", "ready " + __version__)
        assert hears("w", ".") == "Row 1, column 2: covered."
        assert hears("w", ".") == "Row 1, column 2: covered."  # The edge stops it.
        assert hears(" ", ".") == "Row 1, column 2: 1. 1 cell opened."
        assert hears("af", "left.").endswith("Row 1, column 1: flag. 1 mine is left.")
        assert hears("n", ".") == "Right: 1. Below: covered. Below right: covered."
        assert "X 1 _" in hears("p", "X is on F")


def test_a_typed_digit_is_said_without_the_whole_page():
    with listening() as hears:
        hears("", "ready " + __version__)
        hears("ssss\r", "Play")
        hears("s", ">")
        assert hears("7", ">") == "Columns < 7_ >"


def test_the_chart_of_recent_games_is_said_in_words():
    run("--board", "beginner", keys=" rww s ")  # The game is given up.
    with listening() as hears:
        hears("", "ready " + __version__)
        hears("sssss\r", "Level < all >")
        assert hears("ss\r", "1 won").splitlines()[-1].split() == ["Recent", "0", "of", "1", "won"]


def test_a_size_is_typed_with_its_width_first():
    output = run("--plain", keys="ssss\rs5\r3\r2\r\r").stdout
    assert "\n_ _ _ _ _\n_ _ X _ _\n_ _ _ _ _\nX is on" in output and "Mines 2 " in output


def test_a_chord_that_loses_names_the_mine_and_the_wrong_flag():
    with listening("--board", TINY) as hears:
        hears("", "ready " + __version__)
        hears("w saf", "1 mine is left.")
        heard = hears("dw ", "R: again]")
        assert "Row 1, column 1: exploded mine. Row 2, column 1: wrong flag." in heard
