"""Games for the engine's tests, and what is true of them by brute force."""

from itertools import combinations, product

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, MINE, REVEALED

LEVELS = [(9, 9, 10), (16, 16, 40), (24, 20, 99), (16, 30, 99)]


def all_cells(game):
    return list(product(range(game.rows), range(game.cols)))


def mines_of(game):
    return {cell for cell in all_cells(game) if game.cell(*cell) & MINE}


def judge_board(game):
    """As ms-toollib wants it."""
    return [
        [-1 if game.cell(r, c) & MINE else game.cell(r, c) & COUNT for c in range(game.cols)]
        for r in range(game.rows)
    ]


def drawn(*lines):
    """* is a mine, o an open cell, F a flagged mine and f a wrong flag."""
    cells = {(r, c): at for r, line in enumerate(lines) for c, at in enumerate(line)}
    game = Game.from_layout(len(lines), len(lines[0]), [c for c in cells if cells[c] in "*F"])
    for cell, at in cells.items():
        if at in "oFf":
            (game.reveal if at == "o" else game.flag)(*cell)
    return game


def counted_risks(game):
    """Each covered cell's chance of a mine, from every layout that fits the numbers."""
    covered = [index for index, cell in enumerate(game.cells) if not cell & REVEALED]
    numbers = [
        ({index + step for step in game.grid.steps(index)}, cell & COUNT)
        for index, cell in enumerate(game.cells)
        if cell & REVEALED
    ]
    layouts = map(set, combinations(covered, game.mines))
    fitting = [mines for mines in layouts if all(len(mines & near) == n for near, n in numbers)]
    return {index: sum(index in mines for mines in fitting) / len(fitting) for index in covered}


def is_mine(game, cell):
    return bool(game.cell(*cell) & MINE)


def dealt(size, seed, no_guess):
    """Successive seeds open every cell in turn, corners and edges included."""
    game = Game(*size, seed, no_guess)
    first = divmod(seed % game.grid.size, game.cols)
    game.reveal(*first)
    return game, first


def follow(game, hint):
    (game.flag if hint.kind in ("mine", "wrong flag") else game.reveal)(*hint.cell)
