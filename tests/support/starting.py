"""Reads settings and starts the game, as code.py does."""

import pytest

from minesweeper import main
from minesweeper.rig.keys import KEYS
from minesweeper.settings import Choices


def read(data):
    choices = Choices(KEYS)
    choices.read_bytes(data)
    return choices


def run_until_it_halts(console, during=lambda: None):
    """As code.py runs it, until it has only slept for a while."""
    naps = []

    def sleep(seconds):
        if seconds < 0.001:
            return
        console.circuit.advance(int(seconds * 1000))
        naps.append(seconds)
        during()
        if len(naps) > 200:
            raise SystemExit

    console.release()
    with console.powered(sleep), pytest.raises(SystemExit):
        main.run(str(console.folder))
        raise SystemExit
