"""Saves the replay player and High scores of a simulated player. Run by `make pictures`."""

from __future__ import annotations

import os
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

import pygame
from PIL import Image
from take_pictures import side_by_side

from minesweeper.game import Game
from minesweeper.host import places
from minesweeper.host.cli import main as command
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.preferences import remember_size
from minesweeper.host.desktop.window import Window
from minesweeper.host.games import kept_games
from minesweeper.host.games.full_log import FullLog
from minesweeper.levels import LEVELS
from minesweeper.play.run import Run
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records.book import RecordBook

Script = Iterator[list[int]]  # The keys to press, whenever the window has nothing to do.

_DESKTOP = (1920, 1080)
_BEGINNER_GAMES = 80
_STANDARD_SEED = 16  # Its game is long, and has several guesses.


def keep_a_game(level_name: str, seed: int, skill: float) -> None:
    """Its player follows the hints, but guesses now and then."""
    level = [each[0] for each in LEVELS].index(level_name)
    chance, game = random.Random(seed), Game(*LEVELS[level][1:], seed, no_guess=True)
    run = Run(game, level)
    FullLog().take_up(run)
    while hint := game.hint(divmod(run.cursor, game.cols)):
        is_guess = game.state == "playing" and chance.random() < 0.08 / skill**2
        run.cursor = chance.randrange(game.grid.size) if is_guess else game.grid.index(*hint.cell)
        run.ms += int(chance.uniform(300, 1500) / skill) * (game.state == "playing")
        for _ in run.move("flag" if hint.kind == "mine" and not is_guess else "reveal", run.cursor):
            pass
    kept_games.keep(kept_games.pack(run), 0)
    list(run.weighing())
    scores = Scorekeeper(RecordBook(FileStore(places.records_file())), [])
    scores.count(run)
    scores.write()


def shot(window: Window) -> Image.Image:
    surface = window.frame.window.get_surface()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def photograph(script: Callable[[], Script], *arguments: str) -> Image.Image:
    """The window of a command, once the script has ended."""
    steps, shots = script(), []

    def nap(window: Window) -> None:
        keys = next(steps, None)
        if keys is None:
            shots.append(shot(window))
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        for key in keys or ():
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=key))
            pygame.event.post(pygame.event.Event(pygame.KEYUP, key=key))

    with mock.patch.object(Window, "nap", nap):
        command(["--settings", os.devnull, *arguments])
    return shots[0]


def to_the_odds() -> Script:
    for key in (pygame.K_RETURN, *[pygame.K_DOWN] * 7, pygame.K_o):
        yield [key]


def to_the_scores() -> Script:
    for key in (*[pygame.K_DOWN] * 5, pygame.K_RETURN):
        yield [key]


def main(target: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch("platformdirs.user_data_dir", return_value=folder),
        mock.patch.object(pygame.display, "get_desktop_sizes", return_value=[_DESKTOP]),
    ):
        keep_a_game("Standard", _STANDARD_SEED, 1.5)
        player = photograph(to_the_odds, "--zoom", "2", "review", "last")
        for seed in range(_BEGINNER_GAMES):
            keep_a_game("Beginner", seed, 0.7 + 1.3 * seed / _BEGINNER_GAMES)
        remember_size((480, player.height))
        scores = photograph(to_the_scores)
    target.mkdir(parents=True, exist_ok=True)
    side_by_side(player, scores).save(target / "desk.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
