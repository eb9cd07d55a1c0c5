"""The window's time from a key to its last frame, beside a preview's through the real driver."""

from __future__ import annotations

import contextlib
import io
import os
import tempfile
import time
from collections.abc import Generator
from pathlib import Path
from statistics import median
from unittest import mock

import pygame
from table import Figures, print_table

from minesweeper.host.cli import main
from minesweeper.host.desktop.window import Window

_RUNS = 7
_PAUSE_SECONDS = 0.02  # As between a player's keys, so that a frame is due.
# Expert's size, where one reveal opens all but the walled corner.
_BOARD = "\n".join(["." * 20] * 22 + ["." * 18 + "**", "." * 18 + "*."])
# Each key, with the name of its figure if it has one.
_TOUR = (
    (pygame.K_SPACE, "largest flood"),
    (pygame.K_r, "board to pause page"),
    (pygame.K_r, "pause page to board"),
    *[(pygame.K_DOWN, "")] * 10,
    *[(pygame.K_RIGHT, "")] * 8,
    (pygame.K_SPACE, ""),
    (pygame.K_F2, "restart"),
    (pygame.K_ESCAPE, "board to menu"),
    (pygame.K_DOWN, ""),
    (pygame.K_RETURN, "menu to high scores"),
    (pygame.K_ESCAPE, "high scores to menu"),
    *[(pygame.K_UP, "")] * 2,
    (pygame.K_RETURN, "menu to Standard, in a new shape"),
    (pygame.K_SPACE, "first click, with the deal"),
    # A preview only opens its question for these.
    (pygame.K_F2, "restart in play"),
    (pygame.K_SPACE, ""),
    (pygame.K_F2, "restart that counts the game before"),
)


def _tour(*arguments: str) -> Figures:
    """In the main thread's own milliseconds, so that a busy machine does not count."""

    def script() -> Generator[None, None, None]:
        for code, name in _TOUR:
            time.sleep(_PAUSE_SECONDS if name else 0)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.event.Event(kind, key=code))
            began = time.thread_time()
            yield
            if name:
                figures[name] = (flips[-1] - began) * 1000
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    class Timed(pygame.Window):
        def flip(self) -> None:
            super().flip()
            flips.append(time.thread_time())

    figures: Figures = {}
    flips: list[float] = []
    steps = script()
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch("platformdirs.user_data_dir", return_value=folder),
        mock.patch.object(Window, "nap", lambda _: pygame.event.peek() or next(steps, None)),
        mock.patch.object(pygame, "Window", Timed),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        board, settings = Path(folder, "board.txt"), Path(folder, "settings.toml")
        board.write_text(_BOARD)
        settings.touch()
        main(["--zoom", "2", "--settings", str(settings), "--board", str(board), *arguments])
    return figures


def print_window() -> None:
    """The medians of some runs, which take turns. SDL_VIDEODRIVER=x11 times a real window."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    runs = [(_tour(), _tour("--rig", "ili9341")) for _ in range(_RUNS)]
    figures: Figures = {}
    baseline: Figures = {}
    for name in runs[0][0]:
        ms = f"{name}, ms"
        figures[ms], baseline[ms] = (median(run[side][name] for run in runs) for side in (0, 1))
    print_table("The window (baseline: `--rig ili9341`)", figures, baseline)


if __name__ == "__main__":
    print_window()
