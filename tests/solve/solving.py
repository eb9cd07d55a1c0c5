"""Runs `minesweeper solve` in this process, and makes positions for it."""

import io
import json
import random
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.host.cli import main

CORNER = "#1000\n11111\n001##\n001##\n"  # With three mines, the count decides its last cell.


class Said(NamedTuple):
    status: int
    out: str
    err: str


def solve(text, *options):
    data = text.encode() if isinstance(text, str) else text
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data))),
        mock.patch.dict("os.environ", COLUMNS="80"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main(["solve", "-", *map(str, options)])
    return Said(status, out.getvalue(), err.getvalue())


def answer(text, *options):
    said = solve(text, "--json", *options)
    assert said.status == 0, said.err
    return json.loads(said.out)


def refusal(text, *options):
    said = solve(text, *options)
    assert (said.status, said.out) == (1, "")
    return said.err.removeprefix("minesweeper: cannot solve the position: ").rstrip("\n")


def words(text, *options):
    """What is printed, however it is wrapped."""
    return " ".join(solve(text, *options).out.split())


def scattered(rows, cols, mines, share, seed):
    """A game with safe cells open here and there, which makes wider frontiers than play does."""
    chance = random.Random(seed)
    places = chance.sample(range(rows * cols), mines)
    game = Game.from_layout(rows, cols, [divmod(place, cols) for place in places])
    game.restore(bytes(c | REVEALED * (c < MINE and chance.random() < share) for c in game.cells))
    return game


def lattice(side, seed=1):
    """Every other cell of every other row is a number: one frontier, as wide as the board."""
    chance = random.Random(seed)
    cells = [divmod(index, side) for index in range(side * side)]
    mines = [(r, c) for r, c in cells if not (r % 2 and c % 2) and chance.random() < 0.4]
    game = Game.from_layout(side, side, mines)
    for row, col in cells:
        game.cells[row * side + col] |= REVEALED * (row % 2 and col % 2)
    return game


def rows_of(game):
    marks = [str(c & COUNT) if c & REVEALED else "F" if c & FLAGGED else "H" for c in game.cells]
    return ["".join(marks[start : start + game.cols]) for start in range(0, len(marks), game.cols)]


def mine_file(game):
    return "\n".join([f"{game.cols}x{game.rows}x{game.mines}", *rows_of(game)]) + "\n"
