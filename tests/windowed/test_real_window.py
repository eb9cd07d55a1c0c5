"""The window on a virtual X display of its own, under real mouse and key events."""

import os
import shutil
import subprocess
import sys
import time

import eyes
import pytest
from PIL import Image, ImageGrab

from minesweeper.host.desktop.window.status_bar import HEIGHT

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def desktop(tmp_path):
    told, tell = os.pipe()
    command = ["Xvfb", "-displayfd", str(tell), "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], pass_fds=[tell]) as server:
        os.close(tell)
        with os.fdopen(told) as answer:
            desk = Desktop(":" + answer.readline().strip(), tmp_path)
        yield desk
        if desk.game:
            desk.game.kill()
        server.terminate()


class Desktop:
    def __init__(self, display, home):
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND_"))}
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(home))
        self.environment = (
            kept | homes | {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy", "MINESWEEPER_SEED": "7"}
        )
        self.home, self.game, self.window = home, None, ""

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=30)

    def start(self, *arguments):
        command = [sys.executable, "-m", "minesweeper.host", *arguments]
        self.game = subprocess.Popen(
            command,
            env=self.environment,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )
        # The window takes its board's shape just before this line.
        assert any("ready" in line for line in self.game.stdout)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.game.pid)
        self.window = self.window.split()[0]
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        fields = dict(line.split("=") for line in lines)
        return int(fields["WIDTH"]), int(fields["HEIGHT"])

    def picture(self, zoom):
        """The window, unzoomed; None unless every pixel of that is a crisp square."""
        width, height = self.size()
        shot = ImageGrab.grab((0, 0, width, height), xdisplay=self.environment["DISPLAY"])
        small = shot.resize((width // zoom, height // zoom), Image.Resampling.NEAREST)
        again = small.resize(shot.size, Image.Resampling.NEAREST)
        above_the_bar = small.crop((0, 0, small.width, small.height - HEIGHT))
        return above_the_bar if again.tobytes() == shot.tobytes() else None

    def until(self, seen, zoom=2):
        deadline = time.monotonic() + 30
        while not ((picture := self.picture(zoom)) and seen(picture)):
            assert time.monotonic() < deadline and self.game.poll() is None
            time.sleep(0.05)
        return picture

    def quit(self):
        self.xdotool("key", "q")
        assert self.game.wait(30) == 0


def at(row, col):
    """The middle of a Beginner cell, at a zoom of 2."""
    return "mousemove", 2 * (24 + 24 * col), 2 * (48 + 24 * row)


def beginner(picture):
    return eyes.tiles(picture, 9, 9, 24, 32)


def test_a_game_is_pressed_dragged_flagged_at_speed_left_and_taken_back(desktop):
    desktop.start("--zoom", "2")
    desktop.until(lambda picture: eyes.find_text(picture, "Beginner"))
    desktop.xdotool("key", "Return")
    desktop.until(lambda picture: beginner(picture) == ["_" * 9] * 9)
    desktop.xdotool(*at(0, 0), "mousedown", 1)
    held = desktop.until(lambda picture: eyes.face(picture) == "pressed")
    assert beginner(held)[0] == "." + "_" * 8
    desktop.xdotool(*at(4, 4), "mouseup", 1)
    opened = desktop.until(lambda picture: beginner(picture)[0] == "____1....")
    covered = [(r, c) for r in range(9) for c in range(9) if beginner(opened)[r][c] == "_"]
    covered = [cell for cell in covered if cell[0] < 2 or cell[1] == 0]
    clicks = [word for cell in covered for word in (*at(*cell), "click", "--delay", 66, 3)]
    desktop.xdotool(*clicks)
    flagged = desktop.until(lambda picture: eyes.counters(picture)[0] == "-02")
    assert all(beginner(flagged)[row][col] == "F" for row, col in covered)
    desktop.xdotool("key", "F2")
    desktop.until(lambda picture: beginner(picture) == ["_" * 9] * 9)
    desktop.xdotool("key", "u")
    desktop.until(lambda picture: beginner(picture) == beginner(flagged))
    desktop.quit()


def test_a_wide_board_opens_wide_and_the_players_own_size_is_crisp_and_remembered(desktop):
    desktop.start("--board", "standard")
    desktop.until(lambda picture: eyes.board(picture, 16, 30, 16) == ["_" * 30] * 16)
    assert desktop.size() == (992, 708)
    desktop.xdotool("windowsize", "--sync", desktop.window, 1200, 750)
    desktop.until(lambda picture: eyes.board(picture, 16, 30, 16) == ["_" * 30] * 16)
    desktop.xdotool("mousemove", 2 * 66, 2 * 44, "click", 3)
    desktop.until(lambda picture: eyes.board(picture, 16, 30, 16)[0][0] == "F")
    desktop.quit()
    desktop.start()
    desktop.until(lambda picture: eyes.find_text(picture, "Standard"))
    assert desktop.size() == (1200, 750)
    desktop.quit()


def test_a_game_under_way_does_not_open_on_the_pause_page(desktop):
    desktop.start("--zoom", "2", "--board", "1100-0000-JZJ")
    desktop.until(lambda picture: eyes.counters(picture) == ("010", "001"))
    desktop.quit()


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_an_azerty_keyboard_with_its_keypad_and_modifiers(desktop):
    subprocess.run(["setxkbmap", "fr"], env=desktop.environment, check=True)
    desktop.xdotool("mousemove", 1200, 700)
    desktop.start("--zoom", "2", "--board", "beginner")
    desktop.until(lambda picture: beginner(picture) == ["_" * 9] * 9)
    desktop.xdotool("key", "alt+Return", "ctrl+space", "q", "z", "KP_Left", "KP_Up", "f")
    desktop.xdotool("keydown", "ctrl", *at(0, 0), "click", 1, "keyup", "ctrl")
    desktop.xdotool("keydown", "shift", *at(0, 1), "click", 1, "keyup", "shift")
    desktop.xdotool(*at(1, 8), "key", "f")
    flagged = ["F________", "________F", "__F______"] + ["_" * 9] * 6
    desktop.until(lambda picture: beginner(picture) == flagged)
    desktop.xdotool("key", "ctrl+q")
    assert desktop.game.wait(30) == 0


def test_a_large_board_scrolls_by_the_wheel_and_the_bars(desktop):
    def shows_flag(row, col):
        rows = ["_" * 18] * 22
        rows[row] = "_" * col + "F" + "_" * (17 - col)
        return lambda picture: eyes.tiles(picture.crop((0, 0, 230, 310)), 22, 18, 12, 32) == rows

    desktop.start("--zoom", "2", "--board", "100x100n2000")
    desktop.xdotool("windowsize", "--sync", desktop.window, 480, 708)
    desktop.until(lambda picture: picture.size == (240, 320))
    desktop.until(lambda picture: eyes.sprite_at(picture, "digits_18", 10, 8, 7) == 2)
    desktop.xdotool("mousemove", 242, 354, "click", 3, "click", 5, "click", 7)
    desktop.until(shows_flag(8, 6))
    desktop.xdotool("mousemove", 470, 350, "mousedown", 1, "mousemove", 300, 330, "mouseup", 1)
    desktop.until(shows_flag(12, 6))
    desktop.quit()


def test_it_is_the_same_window_in_another_shape(desktop):
    desktop.start("--zoom", "2")
    desktop.xdotool("key", "Down", "Down", "Down", "Return")
    desktop.until(lambda _: desktop.size() == (992, 708))
    desktop.xdotool("windowmove", "--sync", desktop.window, 0, 0)  # It has grown about its middle.
    desktop.until(lambda picture: eyes.board(picture, 16, 30, 16) == ["_" * 30] * 16)
    desktop.quit()


@pytest.mark.skipif(not shutil.which("xprop"), reason="needs xprop")
def test_the_window_leaves_the_compositor_on(desktop):
    desktop.start()
    command = ["xprop", "-id", desktop.window]
    properties = subprocess.check_output(command, env=desktop.environment, text=True, timeout=30)
    assert "Minesweeper" in properties and "BYPASS_COMPOSITOR" not in properties
    desktop.quit()


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize("layout", ["us", "de", "fr"])
def test_a_question_mark_asks_for_a_hint_on_any_keyboard(desktop, layout):
    desktop.xdotool("key", "shift")  # X takes a layout only for a keyboard that has been used.
    subprocess.run(["setxkbmap", layout], env=desktop.environment, check=True, timeout=30)
    desktop.start("--board", "3x3:1,0,u808")
    desktop.xdotool("key", "--delay", 400, "question", "question", "question", "ctrl+q")
    assert "minesweeper: hint" in desktop.game.communicate(timeout=30)[0]
