"""How the engine's time and memory grow with the board, on CPython."""

from __future__ import annotations

import time
import tracemalloc
from collections.abc import Callable
from statistics import median

from minesweeper.game import Game

SIZES = ((24, 20), (80, 60), (255, 255))
Work = Callable[[], object]


def _deal(rows: int, cols: int, seed: int, no_guess: bool = False) -> Work:
    game = Game(rows, cols, rows * cols * 99 // 480, seed, no_guess)
    return lambda: game.reveal(rows // 2, cols // 2)


def _no_guess_deal(rows: int, cols: int, seed: int) -> Work:
    return _deal(rows, cols, seed, no_guess=True)


def _flood(rows: int, cols: int, seed: int) -> Work:
    game = Game.from_layout(rows, cols, [(0, seed)])
    return lambda: game.reveal(rows // 2, cols // 2)


def _bbbv(rows: int, cols: int, seed: int) -> Work:
    game = Game(rows, cols, rows * cols * 99 // 480, seed)
    game.reveal(0, 0)
    return lambda: game.bbbv


def _cost(prepare: Callable[[int, int, int], Work], rows: int, cols: int) -> str:
    seconds = []
    for seed in range(7):
        work, began = prepare(rows, cols, seed), time.process_time()
        work()
        seconds.append(time.process_time() - began)
    work = prepare(rows, cols, 0)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    cells, ms = rows * cols, median(seconds) * 1000
    return f"{ms:.3g} ms; {ms * 1000 / cells:.2f} µs, {peak / cells:.0f} B a cell"


def print_growth() -> None:
    """At Expert's density; the flood opens the whole board."""
    print("\n### Growth\n\n| | " + " | ".join(f"{rows}×{cols}" for rows, cols in SIZES) + " |")
    print("| --- " * (len(SIZES) + 1) + "|")
    jobs = {"deal": _deal, "flood": _flood, "3BV": _bbbv, "no-guess deal": _no_guess_deal}
    for name, prepare in jobs.items():
        print(f"| {name} | " + " | ".join(_cost(prepare, *size) for size in SIZES) + " |")
