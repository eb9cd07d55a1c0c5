"""Seeded games of a careless player, with their logs."""

import random

from minesweeper.game import Game
from minesweeper.game.cells import FLAGGED, MINE, REVEALED
from minesweeper.play.run import MoveLog, Run
from minesweeper.review import Review


def finish(steps):
    for _ in steps:
        pass


def careless(seed, rows=9, cols=9, mines=10, slips=0.04, capacity=512):
    """A finished run, and the cells before each of its logged moves."""
    rng, game = random.Random(seed), Game(rows, cols, mines, seed)
    run, positions = Run(game, 3), []
    MoveLog(capacity).take_up(run)
    while not game.over:
        cell = rng.randrange(rows * cols)
        byte, slip = game.cells[cell], rng.random() < slips
        if byte & REVEALED:
            kind = "chord"
        elif byte & FLAGGED:
            kind = "reveal" if byte & MINE else "flag"
        else:
            kind = "flag" if bool(byte & MINE) != slip else "reveal"
        before, count = bytes(game.cells), run.log.count
        run.ms += rng.randrange(700) * (game.state == "playing")
        finish(run.move(kind, cell))
        positions += [before] * (run.log.count - count)
    finish(run.weighing())
    return run, positions


def weighed(run):
    review = Review(run)
    while not review.is_done():
        finish(review.working())
    return review
