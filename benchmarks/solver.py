"""Times the odds of `minesweeper solve` beside ms-toollib's, on every position of some games."""

from __future__ import annotations

import argparse
import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import ms_toollib
from table import percentile, print_table

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, REVEALED
from minesweeper.host.solve.analysis import analyse
from minesweeper.host.solve.position import Position

_SEEDED = [(9, 9, 10), (16, 16, 40), (16, 30, 99), (16, 30, 99), (16, 30, 99)]
_COVERED = 10  # To ms-toollib.
_RECORD_HELP = (
    "a folder of .json games, each with rows, cols, mines as [row, col] and actions as"
    ' ["reveal", "flag" or "chord", row, col]; default: seeded games that follow the hints'
)


def _recorded(folder: Path) -> Iterator[Game]:
    """Each game again after each move that opened something."""
    for path in sorted(folder.glob("*.json")):
        record = json.loads(path.read_text())
        game = Game.from_layout(record["rows"], record["cols"], map(tuple, record["mines"]))
        for action, row, col in record["actions"]:
            if getattr(game, action)(row, col) and action != "flag" and not game.over:
                yield game


def _seeded() -> Iterator[Game]:
    for seed, size in enumerate(_SEEDED):
        game = Game(*size, seed, no_guess=True)
        while hint := game.hint(safe_only=True):
            game.reveal(*hint.cell)
            if not game.over:
                yield game


def _timed(function: Callable[[], Any]) -> tuple[Any, float]:
    began = time.process_time()
    return function(), (time.process_time() - began) * 1000


def _times(ms: list[float]) -> dict[str, float]:
    return {
        "median, ms": median(ms),
        "99th percentile, ms": percentile(ms, 99),
        "worst, ms": max(ms),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=Path, help=_RECORD_HELP)
    folder = parser.parse_args().games
    ms_toollib.cal_probability_onboard([[1, _COVERED], [_COVERED] * 2], 1)  # To warm it up.
    ours, theirs, differences = [], [], []
    for game in _recorded(folder) if folder else _seeded():
        cells = bytes(cell if cell & REVEALED else 0 for cell in game.cells)
        seen = [cell & COUNT if cell else _COVERED for cell in cells]
        rows = [seen[start : start + game.cols] for start in range(0, len(seen), game.cols)]
        found, ms = _timed(partial(analyse, Position(game.grid, cells, game.mines)))
        ours.append(ms)
        (judged, _), ms = _timed(partial(ms_toollib.cal_probability_onboard, rows, game.mines))
        theirs.append(ms)
        if found.odds is not None:
            flat = [risk for row in judged for risk in row]
            differences.append(max(abs(risk - flat[cell]) for cell, risk in found.odds.items()))
    if not ours:
        parser.error(f"there are no games in {folder}")
    figures = {
        "positions": len(ours),
        "positions without odds": len(ours) - len(differences),
        "largest difference in odds": max(differences),
        **_times(ours),
    }
    print_table("The solver (baseline: ms-toollib)", figures, _times(theirs))


if __name__ == "__main__":
    main()
