"""What the tests of kept games and of replays share."""

import os
import random
from pathlib import Path

from reviews import careless

from minesweeper.host import places
from minesweeper.host.cli import main
from minesweeper.host.history import store
from minesweeper.host.history.rows import Row
from minesweeper.levels import LEVELS
from minesweeper.play.finished_game import pieces
from minesweeper.play.run import HINTED

NEW_YEAR = 1_735_732_800  # Noon on 1 January 2025, in UTC.


def packed(game):
    return b"".join(pieces(game))


def refusal(capsys, *arguments):
    """Its one line, having made sure that it left no file."""
    before = set(Path().rglob("*"))
    assert main(list(arguments)) == 1 and set(Path().rglob("*")) == before
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.count("\n") == 1
    return printed.err.strip()


def keep_as_released(number, level=0, ended=NEW_YEAR, unranked=0, slips=0.04):
    """Leave a game of version 1 in the games folder, with no row."""
    run, _ = careless(number, *LEVELS[level][1:], slips)
    run.level, run.unranked = level, unranked
    path = places.games_folder() / f"{number:06d}.game"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(packed(run))
    os.utime(path, (ended, ended))
    return run


def store_pruned_games(count):
    """Rows of a player who slowly gets better, an hour apart, whose replays are all gone."""
    rng, rows = random.Random(count), []
    for number in range(1, count + 1):
        level, skill = rng.randrange(3), 0.4 + 1.6 * number / count
        won, hints = rng.random() < skill / (2.4 + level), rng.choice([0] * 20 + [1, 3])
        bbbv = int((18, 65, 160)[level] * rng.uniform(0.7, 1.3))
        done = bbbv if won else rng.randrange(bbbv)
        ms, guesses = int(done * 1000 / skill * rng.uniform(0.8, 1.6)), rng.expovariate(skill)
        game = (number, NEW_YEAR + 3600 * (number - count), level, 0, *LEVELS[level][1:], won, ms)
        figures = (bbbv, done, done * 3 // 2 + 1, hints, HINTED * bool(hints), int(guesses), 0)
        rows.append(Row(*game, *figures, b"", b""))
    places.history_file().parent.mkdir(parents=True, exist_ok=True)
    with store.opened(print) as stored:
        stored.add(rows)
