"""Prints each figure beside its baseline. docs/performance.md has the method."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import minesweeper.host.blinka  # noqa: F401 - First, so that Blinka loads quietly.

# isort: split
import on_board
import on_host
import waits
from growth import print_growth
from in_window import print_window
from many_games import print_history
from pico import Kit, add_kit_arguments, gather_kit
from steps import print_steps
from table import Figures, print_table


def _host() -> None:
    figures, baseline = on_host.measure_drawing(False), on_host.measure_drawing(True)
    idle = "idle window, % of a core (baseline: `import displayio`)"
    figures[idle] = on_host.share_of_a_core("from minesweeper.host.cli import main; main([])")
    baseline[idle] = on_host.share_of_a_core("import displayio")
    print_table("Blinka", figures, baseline)
    print_window()
    print_history()
    print_growth()
    print_steps()


def _board(kit: Kit, words: list[str]) -> None:
    """The parts run side by side, as emulated time does not depend on the host's."""
    parts = waits.PARTS + on_board.PARTS + [on_board.baseline]
    parts = [part for part in parts if any(word in part.__name__ for word in words)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = dict(zip(parts, pool.map(lambda part: part(kit), parts)))

    def figures_of(parts: list[Callable[[Kit], Figures]]) -> Figures:
        return {name: figure for part in parts for name, figure in results.get(part, {}).items()}

    print_table("Waits on an emulated Pico, ms", figures_of(waits.PARTS))
    baseline = figures_of([on_board.baseline])
    print_table("Its pixels, heap and work", figures_of(on_board.PARTS), baseline)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_kit_arguments(parser)
    parser.add_argument(
        "--only-board", nargs="*", metavar="WORD", help="or only its parts whose names have one"
    )
    arguments = parser.parse_args()
    only_board = arguments.only_board is not None
    wants_board = arguments.firmware or only_board
    kit = gather_kit(arguments.firmware, arguments.bootrom) if wants_board else None
    if not only_board:
        _host()
    if kit:
        _board(kit, arguments.only_board or [""])


if __name__ == "__main__":
    main()
