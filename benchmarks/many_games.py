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
from replay_files import keep_as_released
from table import print_table

from minesweeper.host import places
from minesweeper.levels import EXPERT

_GAMES = 10_000
_NEW_GAMES = 500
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


def _copy_first_game(numbers: range) -> None:
    first = places.games_folder() / "000001.game"
    for number in numbers:
        shutil.copy(first, first.with_stem(f"{number:06d}"))


def print_history() -> None:
    """The baseline has no games."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, HOME=home, XDG_DATA_HOME=home),
    ):
        baseline = _measure()
        keep_as_released(1, EXPERT, slips=0)
        _copy_first_game(range(2, _GAMES - _NEW_GAMES + 1))
        _ms(["games"])
        _copy_first_game(range(_GAMES - _NEW_GAMES + 1, _GAMES + 1))
        figures = {f"games, taking in {_NEW_GAMES} Expert replays, ms": _ms(["games"])}
        figures |= _measure()
    print_table(f"With {_GAMES:,} games", figures, baseline)


if __name__ == "__main__":
    print_history()
