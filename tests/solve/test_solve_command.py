"""`minesweeper solve` as a process: its files, pipes, terminal and window."""

import json
import os
import pty
import subprocess

import pytest
from command import COMMAND, run
from solving import CORNER, solve

from minesweeper.actions import BACK, FLAG, LEFT
from minesweeper.host.desktop import play

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_a_file_gives_one_object(tmp_path):
    (tmp_path / "corner.txt").write_text(CORNER)
    done = run("solve", "corner.txt", "--json")
    assert (done.returncode, json.loads(done.stdout)["safe"]) == (0, [[2, 4], [3, 3]])
    assert "--mines N" in done.stderr


def test_the_game_can_be_piped_to_it():
    frames = run("--plain", "--board", "5x4:3,0,u80041", keys="f").stdout
    assert run("solve", keys=frames).stdout.startswith("5 wide, 4 high, 3 mines\n")


def test_a_missing_file_is_named():
    done = run("solve", "lost.mine")
    assert done.returncode == 1
    assert done.stderr == "minesweeper: cannot solve lost.mine: No such file or directory\n"


def test_endless_input_is_refused():
    with open("/dev/zero", "rb") as endless:
        done = subprocess.run([*COMMAND, "solve"], stdin=endless, capture_output=True, timeout=60)
    assert done.returncode == 1 and b"it is over 8 MB" in done.stderr


def test_at_a_terminal_it_asks_for_the_position_and_answers_in_colour():
    ours, its = pty.openpty()
    os.write(ours, CORNER.encode() + b"\x04")
    options = {"stdin": its, "stdout": its, "stderr": subprocess.PIPE, "timeout": 60}
    done = subprocess.run([*COMMAND, "solve"], env=os.environ | {"NO_COLOR": ""}, **options)
    os.write(its, b"the end")
    shown = b""
    while not shown.endswith(b"the end"):
        shown += os.read(ours, 4096)
    os.close(its)
    os.close(ours)
    assert b"press Ctrl-D" in done.stderr
    assert b"\x1b[1;32m +\x1b[0m" in shown and b"Safe: r3c5 r4c4" in shown


@pytest.mark.parametrize(
    ("driver", "cause"), [("", "there is no desktop"), ("none-such", "none-such not available")]
)
def test_with_no_window_it_says_so_after_the_answer(monkeypatch, driver, cause):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    monkeypatch.setattr("sys.platform", "linux")
    said = solve(CORNER, "--mines", 3, "--window")
    assert (said.status, said.err) == (1, f"minesweeper: cannot open a window: {cause}\n")
    assert said.out.endswith("Safe: r3c5 r4c4\n")


@pytest.mark.parametrize(
    ("text", "options", "first", "then"),
    [
        ("1##\n###\n", ("--mines", 1), "r2c3: safe", "r2c2: 33% risk"),
        ("##\n##\n", ("--mines", 4), "r1c1: a mine", "r1c1: a mine"),
        ("##10\n##10\n##10\n", (), "r3c2: safe", "r3c1: needs --mines N"),
    ],
)
def test_the_window_opens_on_the_best_cell_and_leaving_it_stores_nothing(
    tmp_path, monkeypatch, text, options, first, then
):
    notes = []

    class Looking(play.DeskApp):
        def step(self):
            busy = super().step()
            if not busy:
                notes.append(f"{self.screen.note}   {self.screen.keys}")
                self.context.navigator.queue.put([LEFT, FLAG, BACK][len(notes) - 1])
            return busy

    monkeypatch.setattr(play, "DeskApp", Looking)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with pytest.raises(SystemExit) as left:
        solve(text, *options, "--window")
    assert left.value.code == 0
    assert notes == [f"{words}   Esc: close" for words in (first, then, then)]
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} <= {"window.toml"}
