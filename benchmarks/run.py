"""Prints each figure beside its limit and its baseline. docs/performance.md has the method."""

from __future__ import annotations

import argparse

import minesweeper.host.blinka  # noqa: F401 - First, so that Blinka loads quietly.

# isort: split
import on_board
import on_host
from growth import print_growth
from in_window import print_window
from many_games import print_history
from pico import add_kit_arguments, gather_kit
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
    print_window()
    print_history()
    print_growth()
    print_steps()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_kit_arguments(parser)
    parser.add_argument("--only-board", action="store_true", help="no Blinka, and no baseline")
    arguments = parser.parse_args()
    wants_board = arguments.firmware or arguments.only_board
    kit = gather_kit(arguments.firmware, arguments.bootrom) if wants_board else None
    if not arguments.only_board:
        _host()
    if kit:
        figures = on_board.BoardRun(kit, baseline=False).measure()
        baseline = {} if arguments.only_board else on_board.BoardRun(kit, baseline=True).measure()
        print_table("Emulated Pico", on_board.LIMITS, figures, baseline)


if __name__ == "__main__":
    main()
