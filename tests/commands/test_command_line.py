"""The `minesweeper` command in a pipe: its options, faults and exit status."""

import subprocess
import sys

import pytest
from command import COMMAND, TINY, run

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_help_and_version():
    assert "deploy" in run("--help").stdout and run("--version").stdout == "minesweeper 2.0.0\n"


def test_piped_keys_play_and_their_end_exits_0():
    done = run("--board", TINY, keys="dw aass  ")
    assert (done.returncode, done.stderr) == (0, "")
    assert "F 1 .\n1 2 1\n. 1 F\n" in done.stdout and "== You win! ==" in done.stdout


def test_leaving_keeps_the_game_for_next_time():
    first = run(keys="  ", MINESWEEPER_SEED="7").stdout
    board = first[first.rindex("Mines 10") :]
    assert board in run(keys=" ").stdout


def test_the_environment_wins_over_the_file(tmp_path):
    (tmp_path / "settings.toml").write_text("MINESWEEPER_RIG = oled")
    assert "Strip" in run().stdout and "Pocket" in run(keys=" ", MINESWEEPER_RIG="ST7735").stdout


@pytest.mark.parametrize(
    ("arguments", "environment", "words"),
    [
        ([], {"MINESWEEPER_SED": "1"}, "did you mean MINESWEEPER_SEED?"),
        (["--board", "\x1b[2J"], {}, "cannot use the board ?[2J"),
        (["--settings", "gone.toml"], {}, "there is no gone.toml"),
        (["watch", "--play", sys.executable], {}, "a recording"),
    ],
)
def test_a_fault_is_one_line_and_a_failure(arguments, environment, words):
    done = run(*arguments, **environment)
    assert done.returncode == 1 and words in done.stderr and done.stderr.count("\n") == 1


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(COMMAND, **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        assert game.communicate(b"ws" * 500, timeout=60)[1] == b"" and game.returncode == 0


def test_a_desktop_that_does_not_answer_falls_back_to_the_terminal():
    done = run(SDL_VIDEODRIVER="no-such-driver")
    assert (
        done.returncode == 0 and "using the terminal" in done.stdout and "Beginner" in done.stdout
    )
