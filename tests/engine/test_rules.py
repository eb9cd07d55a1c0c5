"""The rules, against a model that is too simple to be wrong."""

import random
from collections import Counter
from itertools import product

import ms_toollib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from positions import drawn, judge_board, mines_of

from minesweeper.game import Game
from minesweeper.game.cells import FLAGGED, MINE, MISTAKE, REVEALED


class Model:
    def __init__(self, rows, cols, mines):
        self.cells = set(product(range(rows), range(cols)))
        self.mines, self.open, self.flags = set(mines), set(), set()

    def around(self, cell):
        return {c for c in self.cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1}

    @property
    def state(self):
        if self.open & self.mines:
            return "lost"
        return (
            "won" if self.open == self.cells - self.mines else "playing" if self.open else "ready"
        )

    def reveal(self, cell):
        if cell not in self.open | self.flags:
            self.open.add(cell)
            if not (self.around(cell) | {cell}) & self.mines:
                for near in self.around(cell):
                    self.reveal(near)

    def flag(self, cell):
        self.flags ^= {cell} - self.open

    def chord(self, cell):
        around = self.around(cell)
        if cell in self.open and len(around & self.flags) == len(around & self.mines):
            for near in around:
                self.reveal(near)

    def byte(self, cell):
        mine, opened, flagged = cell in self.mines, cell in self.open, cell in self.flags
        mistake = self.state == "lost" and ((mine and opened) or (flagged and not mine))
        opened |= self.state == "lost" and mine and not flagged
        flagged |= self.state == "won" and mine
        marks = mine * MINE | opened * REVEALED | flagged * FLAGGED | mistake * MISTAKE
        return marks | len(self.around(cell) & self.mines)


@pytest.mark.parametrize("seed", range(150))
def test_any_play_matches_the_model_and_reports_what_it_changed(seed):
    rng = random.Random(seed)
    rows, cols = rng.randint(1, 7), rng.randint(1, 7)
    cells = list(product(range(rows), range(cols)))
    mines = rng.sample(cells, rng.randrange(len(cells)) // rng.choice((1, 4, 6)))
    game, model = Game.from_layout(rows, cols, mines), Model(rows, cols, mines)
    for _ in range(60):
        move, cell = rng.choice(("reveal", "flag", "flag", "chord", "chord")), rng.choice(cells)
        move = "flag" if move == "reveal" and cell in mines and rng.random() < 0.8 else move
        before = bytes(game.cells)
        changed = getattr(game, move)(*cell)
        if model.state in ("ready", "playing"):
            getattr(model, move)(cell)
        assert game.state == model.state
        assert list(game.cells) == [model.byte(each) for each in cells]
        assert sorted(changed) == [i for i in range(len(cells)) if before[i] != game.cells[i]]
        assert game.mines_left == len(mines) - sum(bool(c & FLAGGED) for c in game.cells)


@given(st.integers(1, 12), st.integers(1, 12), st.integers(), st.data())
def test_the_first_reveal_spares_its_block_or_at_least_itself(rows, cols, seed, data):
    count = data.draw(st.integers(0, rows * cols - 1))
    first = data.draw(st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1)))
    game = Game(rows, cols, count, seed)
    game.reveal(*first)
    block = Model(rows, cols, []).around(first) | {first}
    assert len(mines_of(game)) == count
    assert not mines_of(game) & (block if count <= rows * cols - len(block) else {first})


@pytest.mark.parametrize("first", [(0, 0), (2, 2), (3, 3)])
def test_every_layout_is_equally_likely(first):
    layouts = Counter()
    for seed in range(6000):
        game = Game(4, 4, 2, seed)
        game.reveal(*first)
        layouts[frozenset(mines_of(game))] += 1
    free = 7 if first == (2, 2) else 12
    expected = 6000 / (free * (free - 1) / 2)
    chi_square = sum((seen - expected) ** 2 / expected for seen in layouts.values())
    assert len(layouts) == free * (free - 1) / 2 and chi_square < 2 * len(layouts)


def test_a_press_on_a_flag_is_not_a_first_reveal():
    game = Game(9, 9, 10, 1)
    game.flag(4, 4)
    assert game.reveal(4, 4) == []
    assert (game.state, game.bbbv, mines_of(game)) == ("ready", None, set())


def test_the_largest_board_floods_without_recursing_and_outward():
    game = Game.from_layout(255, 255, [(0, 0)])
    changed = game.reveal(128, 128)[:-1]
    distances = [max(abs(i // 255 - 128), abs(i % 255 - 128)) for i in changed]
    assert game.state == "won" and distances == sorted(distances)


def test_unseeded_boards_differ():
    assert len({Game(9, 9, 10).seed for _ in range(20)}) > 18


@pytest.mark.parametrize("seed", range(30))
def test_3bv_agrees_with_an_outside_judge(seed):
    game = Game(16, 16, 20 + 2 * seed, seed)
    game.reveal(8, 8)
    assert game.bbbv == ms_toollib.cal_bbbv(judge_board(game))


@pytest.mark.parametrize(
    "impossible",
    [
        lambda: Game(0, 9, 1),
        lambda: Game(9, 256, 1),
        lambda: Game(3, 3, 9),
        lambda: Game(3, 3, -1),
        lambda: Game(3.0, 3, 1),
        lambda: Game(3, 3, 1).reveal(3, 0),
        lambda: Game(3, 3, 1).flag(0, -1),
        lambda: Game(3, 3, 1).chord(0, 3),
        lambda: Game(3, 3, 1).cell(-1, 0),
        lambda: Game.from_layout(3, 3, [(0, 3)]),
        lambda: Game.from_layout(3, 3, [(1, 1), (1, 1)]),
    ],
)
def test_the_impossible_is_refused(impossible):
    with pytest.raises(ValueError, match="must be|two mines"):
        impossible()


def test_a_loss_shows_the_mines_and_marks_wrong_flags_and_a_win_flags_the_mines():
    game = drawn("*f*oF")
    game.reveal(0, 0)
    marks = [MINE | REVEALED | MISTAKE, FLAGGED | MISTAKE | 2, MINE | REVEALED, REVEALED | 2]
    assert list(game.cells) == [*marks, MINE | FLAGGED]
    assert list(drawn("*o").cells) == [MINE | FLAGGED, REVEALED | 1]


def test_a_chord_in_a_corner_counts_its_own_neighbours():
    assert sorted(drawn("oF*", "...").chord(0, 0)) == [3, 4]
