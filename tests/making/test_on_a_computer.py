"""`python code.py`, on a computer that has no pins."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from command import TINY
from makers import EXAMPLES, MANUAL

pytestmark = pytest.mark.usefixtures("a_fresh_user")
WIN, LOSE = "dw aass ", "wa "


def python(code, *arguments, keys="", **environment):
    Path("code.py").write_text(code)
    options = {"capture_output": True, "text": True, "timeout": 60, "env": os.environ | environment}
    return subprocess.run([sys.executable, "code.py", *arguments], input=keys, **options)


@pytest.mark.parametrize(
    ("code", "keys", "words"),
    [
        (MANUAL[0], WIN, "LED: value = True"),
        (MANUAL[1], "", "_ _ _\n_ X _\n_ _ _\nX is on _\nminesweeper: ready"),
        (EXAMPLES["neopixels"], WIN, "GP2: pixels = ff0000 ffa000 00ff00 0000ff ff0000"),
        (EXAMPLES["rumble"], LOSE, "GP15: value = True"),
        (EXAMPLES["results"], LOSE, ": lost in 0."),
        (EXAMPLES["encoder"], WIN, "minesweeper: won"),
    ],
    ids=["lamp", "pedal", "neopixels", "rumble", "results", "encoder"],
)
def test_a_program_for_a_board_runs_with_stand_ins(code, keys, words):
    done = python(code, "--board", TINY, keys=keys)
    assert (done.returncode, done.stderr) == (0, "") and words in done.stdout


def test_the_bot_wins_in_the_window():
    stop = """
class Stop:
    def update(self, scene, now):
        if "won" in scene.events:
            import code, pygame
            print(pygame.display.get_driver(), code.InteractiveConsole.__name__)
            pygame.event.post(pygame.event.Event(pygame.QUIT))
run(views=[bot, Stop()], inputs=[bot])
"""
    code = "import minesweeper.stand_ins\n" + EXAMPLES["bot"].rpartition("run(")[0] + stop
    done = python(code, "--board", "5x5n3", SDL_VIDEODRIVER="dummy")
    assert done.returncode == 0 and "dummy InteractiveConsole" in done.stdout


def test_a_slip_names_its_line_and_the_game_is_kept():
    code = EXAMPLES["results"].replace('"counted"', '"reveal"').replace("scene.level", "scene.lvl")
    done = python(code, keys="  ")
    assert done.returncode == 1 and 'code.py", line 11, in update' in done.stderr
    assert "Continue" in python(EXAMPLES["results"]).stdout


def test_a_wrong_argument_is_one_line():
    done = python(EXAMPLES["results"].replace("[Results()]", "[Results]"))
    assert done.returncode == 1
    assert done.stderr.splitlines() == ["minesweeper: views has the class Results; write Results()"]
