"""Keys that the settings have given other meanings."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from command import TINY, run
from posted import choose, in_window, key, sees, tiny, typed

from minesweeper.host.cli import main
from minesweeper.host.desktop.key_names import KeyNames
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def rebind(**keys):
    lines = [f"MINESWEEPER_WINDOW_{name.upper()}_KEY = {keys[name]}" for name in keys]
    Path("settings.toml").write_text("\n".join(lines))


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("g", ("g",)),
        (",", (",",)),
        ("[", ("[",)),
        ("page up", ("page up",)),
        ("pgdn, left-arrow,comma", ("page down", "left", ",")),
        ('["space bar", "f5"]', ("space", "f5")),
        ("x enter x", ("x", "return")),
        ("keypad 5", ("[5]",)),
        ("none", ()),
    ],
)
def test_keys_are_named_as_people_type_them(text, keys):
    assert KeyNames(is_optional=True).convert(text) == keys


def test_new_keys_take_the_place_of_the_usual_ones(monkeypatch):
    def script():
        yield key(pygame.K_f) + key(pygame.K_SPACE) + key(pygame.K_w) + key(pygame.K_q)
        assert tiny() == ["___"] * 3
        yield key(pygame.K_i) + key(pygame.K_PAGEUP) + key(pygame.K_LEFT)
        yield typed(pygame.K_d, unicode="D", scancode=pygame.KSCAN_D)
        assert tiny() == ["F1_", "___", "___"]
        yield key(pygame.K_RIGHT) + key(pygame.K_RETURN)
        assert tiny() == ["F1.", "121", "___"]

    rebind(flag='"D"', reveal='["Page Up", "x"]', up="i", quit="none")
    in_window(monkeypatch, script(), "--board", TINY)


def test_the_pages_speak_of_the_new_keys_and_a_code_can_still_be_typed(monkeypatch):
    def script():
        assert sees("X: choose")
        yield choose("Board code")
        yield key(pygame.K_x) + key(pygame.K_g)
        assert sees("Enter: choose   Esc: back") and sees("XG_")
        yield key(pygame.K_ESCAPE)
        yield choose("Window")
        assert sees("X: choose   G: back")
        yield choose("Keys")
        assert sees("X  Enter") and sees("F1")

    rebind(flag="g", reveal="x", hint="f1")
    in_window(monkeypatch, script())


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"flag": "ctrl+f"}, 'FLAG_KEY cannot be "ctrl+f"; use keys such as "G", "Space"'),
        ({"flag": "none"}, 'FLAG_KEY cannot be "none"'),
        ({"flag": '""'}, 'FLAG_KEY cannot be ""'),
        ({"flg": "g"}, "FLG_KEY is not a setting; did you mean MINESWEEPER_WINDOW_FLAG_KEY?"),
        ({"flag": "g", "hint": "j, G"}, "FLAG_KEY and MINESWEEPER_WINDOW_HINT_KEY both have G;"),
        ({"flag": "r"}, 'FLAG_KEY takes R from "Pause", which has no other key; set MINESWEEPER'),
    ],
)
def test_an_unknown_key_or_a_clash_is_named(monkeypatch, capsys, keys, words):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    rebind(**keys)
    assert main([]) == 1
    assert capsys.readouterr().err.startswith("minesweeper: MINESWEEPER_WINDOW_" + words)


def test_a_board_passes_over_the_windows_settings():
    choices = Choices(KEYS)
    choices.read_bytes(b'MINESWEEPER_WINDOW_FLAG_KEY = "g"\nMINESWEEPER_DARK = 1')
    assert (choices.values, choices.problems) == ({"DARK": True}, [])


def test_the_terminal_says_that_it_keeps_its_own_keys():
    rebind(flag="g")
    assert "ignoring MINESWEEPER_WINDOW_FLAG_KEY; that is only used in a window" in run().stdout


def test_playing_without_a_window_needs_no_pygame():
    script = "import sys, minesweeper.host.desktop.play; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
