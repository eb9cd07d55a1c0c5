"""The `minesweeper` command, in a pipe, on a terminal and in a window."""

import fcntl
import json
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import threading
import time
import tty
import zipfile
from pathlib import Path
from unittest import mock

import eyes
import pygame
import pyte
import pytest
import rigs
from fakes import circuit
from PIL import Image

from minesweeper.host import sources
from minesweeper.host.cli import main
from minesweeper.host.stream import Watched
from minesweeper.host.window import Window
from minesweeper.report import SetupError

COMMAND = [sys.executable, "-m", "minesweeper.host"]
RECORDING = Path(__file__).parent / "samples" / "recording-1.jsonl"
TINY = "3x3:u808"  # Mines in two opposite corners.


@pytest.fixture(autouse=True)
def a_fresh_user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


def run(*arguments, keys="", **environment):
    options = {"capture_output": True, "text": True, "timeout": 60, "env": os.environ | environment}
    return subprocess.run([*COMMAND, *arguments], input=keys, **options)


def test_help_and_version():
    assert "deploy" in run("--help").stdout and run("--version").stdout == "minesweeper 1.0.0\n"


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


class OnTerminal:
    def __init__(self, *arguments):
        self.master, self.slave = pty.openpty()
        self.glass = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.glass)
        self.resize(24, 80)
        self.modes = termios.tcgetattr(self.slave)
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self.slave)
        self.process = subprocess.Popen([*COMMAND, *arguments], **ends)

    def resize(self, rows, columns):
        self.glass.resize(rows, columns)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def until(self, seen):
        while not seen():
            assert select.select([self.master], [], [], 30)[0], "\n".join(self.glass.display)
            self._stream.feed(os.read(self.master, 65536))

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


def in_window(monkeypatch, script, *arguments):
    """Runs the command, and gives `script` a turn whenever the game has nothing to do."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def nap(window):
        if not (window._events or pygame.event.peek()):
            for event in next(script, [pygame.event.Event(pygame.QUIT)]):
                pygame.event.post(event)

    monkeypatch.setattr(Window, "nap", nap)
    assert main(["--zoom", "2", *arguments]) == 0 and next(script, "finished") == "finished"


def window_picture():
    surface = pygame.display.get_surface()
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return image.resize((image.width // 2, image.height // 2), Image.Resampling.NEAREST)


def click(point, *buttons):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    place = (2 * point[0], 2 * point[1])
    return [pygame.event.Event(kind, button=b, pos=place) for kind in kinds for b in buttons]


def key(code):
    return [pygame.event.Event(kind, key=code) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


@pytest.mark.parametrize("chord", [(1,), (2,), (1, 3)])
def test_the_mouse_reveals_flags_chords_and_presses_the_face(monkeypatch, chord):
    def script():
        yield click((120, 152), 2)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___"] * 3
        yield click((120, 152), 1) + click((96, 152), 3) + click((120, 152), *chord)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["F1.", "121", "___"]
        yield click((120, 16), 3)
        yield click(eyes.find_text(window_picture(), "Menu"), 1)
        assert eyes.find_text(window_picture(), "Continue")

    in_window(monkeypatch, script(), "--board", TINY)


def test_with_the_right_button_held_every_left_click_is_a_chord(monkeypatch):
    def script():
        yield click((120, 152), 1) + click((96, 152), 3)
        right_down, right_up = click((120, 152), 3)
        yield [right_down] + click((120, 152), 1) + click((144, 200), 1) + [right_up]
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["F1.", "121", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("letters", ["\u0444\u0430\u0439", "\u03b1\u03c6;"])
def test_letter_keys_go_by_their_place_under_a_russian_or_greek_layout(monkeypatch, letters):
    present, places = Window.present, (pygame.KSCAN_A, pygame.KSCAN_F, pygame.KSCAN_Q)
    left, flag, leave = (
        [
            pygame.event.Event(kind, key=ord(letter), unicode=letter, scancode=place)
            for kind in (pygame.KEYDOWN, pygame.KEYUP)
        ]
        for letter, place in zip(letters, places)
    )

    def script():
        yield left + flag
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___", "F__", "___"]
        yield leave
        assert next(iter(windows)).closed

    windows = set()
    monkeypatch.setattr(Window, "present", lambda self: windows.add(self) or present(self))
    in_window(monkeypatch, script(), "--board", TINY)


def event(kind, point, **more):
    return [pygame.event.Event(kind, pos=(2 * point[0], 2 * point[1]), **more)]


def test_a_held_button_sinks_what_it_would_open_and_a_drag_moves_that(monkeypatch):
    def seen():
        return eyes.tiles(window_picture(), 3, 3, 24, 32), eyes.face(window_picture())

    def script():
        yield event(pygame.MOUSEBUTTONDOWN, (96, 152), button=1)
        assert seen() == ([".__", "___", "___"], "pressed")
        yield event(pygame.MOUSEMOTION, (10, 300))
        assert seen() == (["___"] * 3, "normal")
        yield event(pygame.MOUSEMOTION, (120, 152))
        assert seen() == (["_._", "___", "___"], "pressed")
        yield event(pygame.MOUSEBUTTONUP, (120, 152), button=1)
        assert seen() == (["_1_", "___", "___"], "normal")
        yield click((96, 152), 3) + event(pygame.MOUSEBUTTONDOWN, (120, 152), button=2)
        assert seen() == (["F1.", "...", "___"], "pressed")
        yield [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
        assert seen() == (["F1_", "___", "___"], "normal")

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("ask", [key(pygame.K_F2), click((120, 16), 1)])
def test_f2_and_the_face_start_a_new_game_but_ask_first_if_one_is_under_way(monkeypatch, ask):
    def script():
        yield click((120, 152), 1) + ask + ask
        if eyes.find_text(window_picture(), "Give this game up?"):
            yield key(pygame.K_RETURN)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32)[0] == "_1_"
        yield ask
        assert eyes.find_text(window_picture(), "Give this game up?")
        yield key(pygame.K_DOWN) + key(pygame.K_RETURN)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___"] * 3

    in_window(monkeypatch, script(), "--board", TINY)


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


def test_minimising_the_window_pauses_the_game(monkeypatch):
    def script():
        yield click((120, 152), 1)
        yield [pygame.event.Event(pygame.WINDOWMINIMIZED)]
        assert eyes.find_text(window_picture(), "Paused")

    in_window(monkeypatch, script(), "--board", TINY)


def test_the_window_shows_what_the_panel_would(monkeypatch, console):
    def script():
        yield key(pygame.K_DOWN) + key(pygame.K_RETURN) + key(pygame.K_SPACE) + key(pygame.K_a)
        board = (0, 32, 240, 320)
        assert eyes._coarse(window_picture().crop(board)) == eyes._coarse(expected.crop(board))

    console.start("Intermediate")
    console.press("left")
    expected = console.picture()
    console.release()
    monkeypatch.setenv("MINESWEEPER_SEED", "7")
    in_window(monkeypatch, script())


@pytest.mark.parametrize(
    ("rig", "size"), [("st7735", (160, 128)), ("oled", (128, 32)), ("matrix", (160, 160))]
)
def test_each_rig_has_a_preview(monkeypatch, rig, size):
    def script():
        yield key(pygame.K_SPACE)
        assert window_picture().size == size and len(window_picture().getcolors()) > 1

    in_window(monkeypatch, script(), "--rig", rig)


def test_a_wide_board_is_turned_to_fit(monkeypatch):
    def script():
        assert eyes.tiles(window_picture(), 30, 16, 9, 32) == ["_" * 16] * 30
        yield []

    in_window(monkeypatch, script(), "--board", "30x16:u8" + "0" * 119)


def test_wired_runs_blinkas_own_keypad_down_to_the_spi_bus(build, monkeypatch, capsys):
    pi, seen = build(rigs.Pi), []
    pi.release()
    monkeypatch.setattr(sys.modules["keypad"], "Keys", circuit.blinka_keypad.Keys)
    monkeypatch.setattr(sys.modules["keypad"], "Event", circuit.blinka_keypad.Event)

    def until(condition):
        return any(condition() or time.sleep(0.05) for _ in range(400))

    def player():
        until(lambda: pi.panel.pixels)
        pi.set("reveal", True)
        seen.append(until(lambda: eyes.tiles(pi.picture(), 3, 3, 24, 32)[1] == "_2_"))
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=player, daemon=True).start()
    assert main(["--wired", "--board", TINY]) == 0 and seen == [True]


def test_wired_on_a_laptop_says_so():
    done = run("--wired")
    assert done.returncode == 1 and "pins" in done.stderr


def test_a_recording_plays_in_the_terminal_and_garbage_never_reaches_it(tmp_path):
    page = {
        "v": 1,
        "type": "page",
        "title": "\x1b]0;x\x07",
        "rows": [["\x9b2J", "\r"]],
        "selected": 0,
    }
    messages = [json.loads(line) | {"t": 0} for line in RECORDING.read_text().splitlines()]
    lines = [json.dumps(page), "\x1b[2J{", "x" * 99_999, *map(json.dumps, messages), '{"v":1,"ty']
    (tmp_path / "game.jsonl").write_text("\n".join(lines))
    done = run("watch", "--play", "game.jsonl")
    assert done.returncode == 0 and "Game over" in done.stdout and "?]0;x?" in done.stdout
    assert done.stdout.replace("\n", "").isprintable()


def test_a_watcher_records_and_reconnects(tmp_path):
    link, watched, clock = tmp_path / "port", Watched(), iter(range(0, 10**9, 100))
    snapshot = next(line for line in RECORDING.read_bytes().splitlines() if b'"board"' in line)
    with (tmp_path / "game.jsonl").open("w") as recording:
        port = sources.LivePort(str(link), recording)

        def until(condition):
            while not condition():
                port.pump(watched, ms := next(clock))
                assert ms < 10**7

        for _ in range(2):
            until(lambda: "Waiting" in str(getattr(watched.screen, "rows", "")))
            board, device = pty.openpty()
            tty.setraw(device)
            link.symlink_to(os.ttyname(device))
            until(lambda board=board: select.select([board], [], [], 0.001)[0])
            os.write(board, b'half a line"}\n' + snapshot + b"\n")
            until(lambda: watched.in_step)
            link.unlink()
            os.close(board)
            os.close(device)
    assert (tmp_path / "game.jsonl").read_text().count('"board"') == 2


def test_the_port_is_found_when_there_is_only_one_board():
    ports = [mock.Mock(device="/dev/ttyACM1")]
    with mock.patch.object(sources, "data_comports", lambda: ports):
        assert sources.find_port() == "/dev/ttyACM1"
        ports.append(mock.Mock(device="/dev/ttyACM3"))
        with pytest.raises(SetupError, match="ttyACM1, /dev/ttyACM3"):
            sources.find_port()


def test_a_desktop_that_does_not_answer_falls_back_to_the_terminal():
    done = run(SDL_VIDEODRIVER="no-such-driver")
    assert (
        done.returncode == 0 and "using the terminal" in done.stdout and "Beginner" in done.stdout
    )


def test_the_wheel_plays_and_deploys_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=eyes.ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    site = {"PYTHONPATH": str(tmp_path / "site")}
    (tmp_path / "site/minesweeper/host/drive/boot.py").write_text("# From the wheel.")
    assert "Beginner" in run(**site).stdout and run("deploy", "drive", **site).returncode == 0
    assert (tmp_path / "drive/boot.py").read_text() == "# From the wheel."
    assert (tmp_path / "drive/assets/faces_24.bmp").exists()
