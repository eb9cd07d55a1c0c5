"""Prints each figure beside its limit and its baseline. docs/performance.md has the method."""

from __future__ import annotations

import argparse
from pathlib import Path

import minesweeper.host.blinka  # noqa: F401 - First, so that Blinka loads quietly.

# isort: split
import on_board
import on_host
from growth import print_growth
from steps import print_steps
from table import print_table


def _host() -> None:
    figures, baseline = on_host.measure_drawing(False), on_host.measure_drawing(True)
    for move in ("move", "flood", "loss"):
        figures[f"{move}, time / baseline"] = figures[f"{move}, ms"] / baseline[f"{move}, ms"]
    idle = "idle window, % of a core (baseline: `import displayio`)"
    figures[idle] = on_host.share_of_a_core("from minesweeper.host.cli import main; main([])")
    baseline[idle] = on_host.share_of_a_core("import displayio")
    print_table("Blinka", on_host.LIMITS, figures, baseline)
    print_growth()
    print_steps()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bench", type=Path, help="the emulator's folder, with run_board.mjs")
    parser.add_argument("--firmware", type=Path, help="CircuitPython for a Pico")
    parser.add_argument("--games", type=Path, help="recorded games; default: BENCH/../games")
    arguments = parser.parse_args()
    if bool(arguments.bench) != bool(arguments.firmware):
        parser.error("--bench and --firmware go together")
    _host()
    if arguments.bench:
        games = arguments.games or arguments.bench.parent / "games"
        figures, baseline = (
            on_board.BoardRun(arguments.bench, arguments.firmware, games, usual).measure()
            for usual in (False, True)
        )
        print_table("Emulated Pico", on_board.LIMITS, figures, baseline)


if __name__ == "__main__":
    main()
