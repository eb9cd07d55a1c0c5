"""The host's part: Blinka's displayio and the real driver, over a counting SPI bus."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any
from unittest import mock

from baseline import update_all_at_once
from pixels import changed_area
from rigs import Pi
from table import Figures

from minesweeper.game.cells import COUNT
from minesweeper.views.panel.board_layer import BoardLayer

_SEEDS = range(7, 14)
_IDLE_SECONDS = 5
_TIMED = """
import os, threading, time
def report():
    time.sleep(3)
    began = time.process_time()
    time.sleep({seconds})
    os.write(2, b"%f" % (time.process_time() - began))
    os._exit(0)
threading.Thread(target=report).start()
{program}
"""


def _act(console: Any, button: str) -> tuple[float, float]:
    """Milliseconds until all is drawn, and the pixels sent over those that changed."""
    before, pixels = console.picture(), console.panel.pixels
    console.set(button, True)
    console.circuit.advance(25)
    began = time.process_time()
    console.wait(3)
    ms = (time.process_time() - began) * 1000
    console.hold(button, 3)
    return ms, (console.panel.pixels - pixels) / changed_area(before, console.picture())


def _one_game(seed: int, folder: Path) -> Figures:
    console = Pi(folder, SEED=seed).boot()
    console.choose("Expert")
    idle = console.panel.pixels
    console.wait(2000)
    figures: Figures = {"pixels sent while idle": console.panel.pixels - idle}
    console.press("reveal")
    figures["move, ms"] = _act(console, "left")[0]
    game = console.screen.game
    console.go(*next(cell for cell in console.covered(False) if not game.cell(*cell) & COUNT))
    for move, button in (("flood", "reveal"), ("loss", "reveal"), ("restart", "reset")):
        if move == "loss":
            console.go(*console.covered(True)[0])
        figures[f"{move}, ms"], figures[f"pixels sent / changed: {move}"] = _act(console, button)
    return figures


def measure_drawing(baseline: bool) -> Figures:
    """The median time, and the worst count of pixels, over a few Expert games."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.object(
            BoardLayer, "update", update_all_at_once if baseline else BoardLayer.update
        ),
    ):
        games = [_one_game(seed, Path(folder) / str(seed)) for seed in _SEEDS]

    def summary(name: str) -> Callable[[list[float]], float]:
        return median if name.endswith("ms") else max

    return {name: summary(name)([game[name] for game in games]) for name in sorted(games[0])}


def share_of_a_core(program: str) -> float:
    """The percentage that a Python program uses once it has started."""
    script = _TIMED.format(seconds=_IDLE_SECONDS, program=program)
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": folder}
        done = subprocess.run(
            [sys.executable, "-c", script], capture_output=True, cwd=folder, env=environment
        )
    return float(done.stderr.split()[-1]) / _IDLE_SECONDS * 100
