"""Boots a stock Pico, with its flash cache, and plays a seeded game by its pins."""

from __future__ import annotations

import contextlib
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import eyes
from pico import FLAG, REVEAL, Kit, Pico, make_drive
from table import Figures

from minesweeper.game import Game

SEED = 7
UNTIL_IT_RESTS = "rest 60 120000"
Cell = tuple[int, int]
_DEPLOYING = threading.Lock()  # Each deploy borrows the standard output.


@contextlib.contextmanager
def booted(
    kit: Kit,
    settings: Mapping[str, object] | None = None,
    *,
    by_hand: bool = False,
    code: str | None = None,
    files: Mapping[str, str] | None = None,
) -> Iterator[Pico]:
    """A Pico whose code.py has just begun. Without `settings`, its first board is seeded."""
    with tempfile.TemporaryDirectory() as folder:
        drive = Path(folder) / "drive"
        with _DEPLOYING:
            make_drive(drive, settings or {"SEED": SEED}, by_hand=by_hand, code=code)
        for name, text in (files or {}).items():
            (drive / name).write_text(text)
        with Pico(kit, drive, "--cache", "--touch") as pico:
            pico.run("until code.py output")
            yield pico


def start_up(pico: Pico) -> Figures:
    """Wait until the game is ready."""
    first = pico.run("settle 1 60000")
    menu = first["ms"] + until_shown(pico, "Diagnostics", "Minesweeper")
    ready = menu + pico.run("until bytes free 60000")["ms"]
    pico.run("rest")
    return {
        "start to the first pixel": first["first_pixel_ms"],
        "start to the menu": menu,
        "start to the `ready` line": ready,
    }


def until_shown(pico: Pico, *words: str) -> float:
    """The time to the last pixel of the page that has these words."""
    ms = last_pixel_ms = 0.0
    while True:
        counts = pico.run("settle 15 60000")
        last_pixel_ms, ms = ms + counts["last_pixel_ms"], ms + counts["ms"]
        if all(eyes.find_text(pico.picture(), word) for word in words):
            return last_pixel_ms


class Player:
    """Plays on the Pico, with a twin of the game here to know the way."""

    def __init__(self, pico: Pico, size: tuple[int, int, int] = (24, 20, 99)) -> None:
        self.pico = pico
        self.game = Game(*size, SEED, no_guess=True)
        self.at = (size[0] // 2, size[1] // 2)

    def press(self, pin: int, quiet_ms: int = 150) -> dict[str, Any]:
        """Wait for the drawing to end."""
        return self.pico.press(pin, f"settle {quiet_ms}")

    def change_screen(self, pin: int) -> float:
        """The time to the last pixel."""
        return float(self.pico.press(pin, UNTIL_IT_RESTS)["last_pixel_ms"])

    def start(self) -> float:
        """Choose Expert."""
        self.pico.flick("down", 2, then="rest")
        return self.change_screen(REVEAL)

    def deal(self) -> None:
        self.pico.press(REVEAL, UNTIL_IT_RESTS)
        self.game.reveal(*self.at)

    def after_tick(self) -> None:
        """Wait for the timer, so that it does not draw during a measurement."""
        self.pico.run("wait 20")
        self.pico.run("settle 20")

    def go(self, cell: Cell) -> None:
        self.pico.walk(self.at, cell)
        self.at = cell

    def cells(self, wanted: Callable[[Cell, int], object]) -> list[Cell]:
        """The cells that are `wanted`, nearest first."""
        cells = {divmod(index, self.game.cols): byte for index, byte in enumerate(self.game.cells)}
        found = [cell for cell in cells if wanted(cell, cells[cell])]
        return sorted(found, key=lambda c: abs(c[0] - self.at[0]) + abs(c[1] - self.at[1]))

    def flag(self, cell: Cell) -> None:
        self.go(cell)
        self.press(FLAG, 30)
        self.game.flag(*cell)
