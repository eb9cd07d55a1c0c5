import subprocess
from contextlib import ExitStack

import pytest
from command import COMMAND
from running import play


@pytest.fixture
def launch(monkeypatch):
    monkeypatch.setenv("MINESWEEPER_SEED", "7")

    def launch(*arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        game = stack.enter_context(subprocess.Popen([*COMMAND, "--plain", *arguments], **pipes))
        stack.callback(game.kill)
        return play(game, "", "ready")

    with ExitStack() as stack:
        yield launch
