"""The history with 10,000 games: each figure is the processor time of a whole command."""

from __future__ import annotations

import os
import resource
import shutil
import subprocess
import tempfile
from statistics import median
from unittest import mock

from command import COMMAND
from replay_files import keep_as_released, store_pruned_games
from table import print_table

from minesweeper.host import places
from minesweeper.host.games.kept_games import MOST_GAMES
from minesweeper.levels import EXPERT

_GAMES = 10_000
_COMMANDS = {
    "games": ["games"],
    "games --csv": ["games", "--csv"],
    "games --level --since": ["games", "--level", "expert", "--since", "1 March 2024"],
    "start-up": ["--plain"],
}


def _ms(arguments: list[str]) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([*COMMAND, *arguments], input=b"", capture_output=True, check=True)
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) * 1000


def _measure() -> dict[str, float]:
    return {f"{name}, ms": median(_ms(each) for _ in range(5)) for name, each in _COMMANDS.items()}


def print_history() -> None:
    """The baseline has no games."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, HOME=home, XDG_DATA_HOME=home),
    ):
        baseline, pruned = _measure(), _GAMES - MOST_GAMES
        store_pruned_games(pruned)
        keep_as_released(_GAMES, EXPERT, slips=0)
        (kept,) = places.games_folder().iterdir()
        for number in range(pruned + 1, _GAMES):
            shutil.copy(kept, kept.with_stem(f"{number:06d}"))
        figures = {f"games, taking in {MOST_GAMES} Expert replays, ms": _ms(["games"])}
        figures |= _measure()
    print_table(f"With {_GAMES:,} games", figures, baseline)


if __name__ == "__main__":
    print_history()
