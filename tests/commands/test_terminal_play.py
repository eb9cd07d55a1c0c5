"""The `minesweeper` command on a terminal."""

import fcntl
import os
import pty
import select
import shlex
import signal
import struct
import subprocess
import termios
import time

import pyte
import pytest
from command import COMMAND, TINY

pytestmark = pytest.mark.usefixtures("a_fresh_user")


class OnTerminal:
    def __init__(self, *arguments, command=COMMAND, **options):
        self.master, self.slave = pty.openpty()
        self.glass = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.glass)
        self.resize(24, 80)
        self.modes = termios.tcgetattr(self.slave)
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
        self.process = subprocess.Popen([*command, *arguments], **ends, **options)

    def resize(self, rows, columns):
        self.glass.resize(rows, columns)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def until(self, seen):
        while not seen():
            assert select.select([self.master], [], [], 30)[0], "\n".join(self.glass.display)
            self._stream.feed(os.read(self.master, 65536))

    def type(self, keys, until):
        os.write(self.master, keys.encode())
        self.until(lambda: self.shows(until))

    def shows(self, text):
        return any(text in line for line in self.glass.display)

    def rows_of_tiles(self):
        return sum("_ _ _" in line for line in self.glass.display)


@pytest.mark.parametrize("ending", ["q", signal.SIGINT, signal.SIGTERM])
def test_the_terminal_follows_a_resize_and_is_restored(ending):
    game = OnTerminal()
    game.until(lambda: any("Expert" in line for line in game.glass.display))
    os.write(game.master, b"\x1b[B\x1b[B\r")
    game.until(lambda: game.rows_of_tiles() == 19)
    game.resize(40, 60)
    game.until(lambda: game.rows_of_tiles() == 24)
    os.write(game.master, b"q") if ending == "q" else game.process.send_signal(ending)
    game.until(lambda: not game.glass.cursor.hidden)
    assert game.process.wait(30) == 0 and termios.tcgetattr(game.slave) == game.modes


def test_the_terminal_takes_the_mouse_and_gives_it_back():
    def click_at(text, button=0, right=0):
        game.until(lambda: any(text in line for line in game.glass.display))
        y, line = next(each for each in enumerate(game.glass.display) if text in each[1])
        place = f"\x1b[<{button};{line.index(text) + 1 + right};{y + 1}"
        os.write(game.master, f"{place}M{place}m".encode())

    game = OnTerminal("--board", TINY)
    click_at("_ _ _", right=2)
    assert 1006 << 5 in game.glass.mode
    click_at("_ 1", button=2)
    click_at("F<1", button=1, right=2)
    click_at("1 2 1", button=64)
    click_at(":-)")
    click_at("Menu")
    game.until(lambda: any("Continue" in line for line in game.glass.display))
    os.write(game.master, b"q")
    game.until(lambda: 1006 << 5 not in game.glass.mode)
    assert game.process.wait(30) == 0


def test_a_sequence_or_an_alt_key_with_a_q_in_it_does_not_quit():
    game = OnTerminal("--board", TINY)
    game.until(lambda: game.rows_of_tiles() == 2)
    os.write(game.master, b"\x1bOQ\x1bqf")
    game.until(lambda: "_ F<_" in game.glass.display[3])
    os.write(game.master, b"\x1b[Df")
    game.until(lambda: "F<F _" in game.glass.display[3])
    os.write(game.master, b"q")
    assert game.process.wait(30) == 0


def test_the_wheel_scrolls_a_large_board_and_its_face_can_be_clicked():
    game = OnTerminal("--board", "100x100n2000")
    game.until(lambda: "Mines 2000 :-)" in game.glass.display[0])
    assert "Rows 42-60" in game.glass.display[0] and 1003 << 5 in game.glass.mode
    os.write(game.master, b"\x1b[<65;20;10M")
    game.until(lambda: "Rows 45-63 of 100  Columns 32-70" in game.glass.display[0])
    os.write(game.master, b"\x1b[<69;20;10M")
    game.until(lambda: "Rows 45-63 of 100  Columns 35-73" in game.glass.display[0])
    os.write(game.master, b"\x1b[<0;14;1M\x1b[<0;14;1m")
    game.until(lambda: any("Expert" in line for line in game.glass.display))
    os.write(game.master, b"q")
    game.until(lambda: 1003 << 5 not in game.glass.mode)
    assert game.process.wait(30) == 0


def wait_until_stopped(job):
    """The shell does not wait for a grandchild, which may still read what is typed at once."""
    deadline = time.monotonic() + 30
    while True:
        threads = subprocess.check_output(["ps", "-eLo", "pgid=,stat="], text=True).splitlines()
        if {state[0] for group, state in map(str.split, threads) if int(group) == job} == {"T"}:
            return
        assert time.monotonic() < deadline


@pytest.mark.parametrize("line", ["{}", "sh -c '{}; true'"], ids=["alone", "under another program"])
def test_ctrl_z_gives_the_shell_back_and_fg_finds_the_game_paused(line):
    shell = OnTerminal(
        command=["sh", "-i"],
        env=os.environ | {"PS1": "shell> ", "ENV": ""},
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    )
    try:
        shell.type(line.format(shlex.join([*COMMAND, "--board", TINY])) + "\n", until="Mines 2")
        shell.type("w ", until="_ 1<_")
        for _ in range(2):
            job = os.tcgetpgrp(shell.master)
            shell.type("\x1a", until="Stopped")
            wait_until_stopped(job)
            assert not shell.glass.cursor.hidden and 1006 << 5 not in shell.glass.mode
            assert termios.tcgetattr(shell.slave)[3] == shell.modes[3]
            os.write(shell.master, b"fg\n")
            shell.until(lambda: shell.shows("Resume") and not shell.shows("Stopped"))
        shell.type("r", until="_ 1<_")
        assert shell.shows("Mines 2")
        shell.type("q", until="shell> ")
    finally:
        os.close(shell.master)
        shell.process.wait(30)


def test_a_hint_leaves_the_keys_in_sight_and_no_log_line(monkeypatch):
    monkeypatch.setenv("MINESWEEPER_SEED", "7")
    game = OnTerminal("--board", "intermediate")
    game.until(lambda: game.shows("Q: quit"))
    game.type(" ", until=". .")
    game.type("h", until="Ask again")
    game.type("h", until="boxed")
    os.write(game.master, b"q")
    game.until(lambda: not game.glass.cursor.hidden)
    assert game.shows("Q: quit") and not game.shows("minesweeper:")
    assert game.process.wait(30) == 0
