"""Every covered cell's chance of a mine, against brute force and ms-toollib."""

import random
from itertools import product

import ms_toollib
import pytest
from positions import all_cells, counted_risks, dealt, drawn, is_mine

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, REVEALED
from minesweeper.logic import counting, odds, outcome


def open_safe_cells(game, chance, count):
    for cell in chance.sample([c for c in all_cells(game) if not is_mine(game, c)], count):
        game.reveal(*cell)


@pytest.mark.parametrize("size", [(4, 4, 4), (3, 6, 5), (1, 12, 4), (4, 5, 3)])
def test_odds_are_those_of_brute_force_to_the_last_bit_whatever_is_flagged(size):
    for seed in range(40):
        chance, (game, _) = random.Random(seed), dealt(size, seed, False)
        open_safe_cells(game, chance, seed % 4)
        game.flag(*chance.choice(all_cells(game)))
        before, risks = bytes(game.cells), counted_risks(game)
        assert game.odds() == [risks.get(index) for index in range(game.grid.size)]
        assert game.cells == before


@pytest.mark.parametrize("seed", range(12))
def test_ms_toollib_agrees_on_expert_positions(seed):
    game, _ = dealt((16, 30, 99), seed * 41, False)
    open_safe_cells(game, random.Random(seed), 4)
    for _ in range(seed * 3):
        for index, risk in enumerate(game.odds()):
            if risk == 0 and index % 3 != game.safe_left % 3:
                game.reveal(*divmod(index, 30))
    seen = [cell & COUNT if cell & REVEALED else 10 for cell in game.cells]
    theirs = ms_toollib.cal_probability_onboard(
        [seen[at : at + 30] for at in range(0, 480, 30)], 99
    )
    expected = [theirs[0][at // 30][at % 30] if seen[at] == 10 else None for at in range(480)]
    assert game.odds() == pytest.approx(expected, abs=1e-9)


def test_before_the_first_reveal_all_cells_are_alike():
    assert Game(2, 4, 2, 1).odds() == [0.25] * 8 == drawn("*...", "...*").odds()


def test_a_won_game_has_only_mines_left():
    assert drawn("*o*o").odds() == [1, None, 1, None]


def test_a_lost_game_is_weighed_as_it_stood_before_the_fatal_move():
    game = drawn("*..*", "fo..", "....")
    before = game.odds()
    game.chord(1, 1)
    assert game.state == "lost" and game.odds() == before and before[0] == 1 / 8


def test_past_the_work_limit_there_are_no_odds(monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 0)
    assert drawn("*..", ".o.", "...").odds() is None


def test_past_the_work_limit_only_the_certain_cells_are_told(monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 0)
    told, position = {}, drawn("*o*.o*...").position()
    weighing = odds.weighing(position, lambda cells, risk: told.update(dict.fromkeys(cells, risk)))
    assert not outcome(weighing) and told == {0: 1, 2: 1}


def test_whatever_the_work_limit_the_odds_are_exact_or_there_are_none(monkeypatch):
    game, answers = drawn("*..*..", ".o..o*", "..*..."), []
    exact = game.odds()
    for limit in range(30):
        monkeypatch.setattr(counting, "WORK_LIMIT", limit)
        answers.append(game.odds())
    refused = answers.count(None)
    assert 0 < refused < 30 and answers[refused:] == [exact] * (30 - refused)


def test_a_frontier_as_wide_as_the_board_is_past_the_real_work_limit():
    chance, cells = random.Random(1), list(product(range(11), repeat=2))
    numbers = [(row, col) for row, col in cells if row % 2 and col % 2]
    mines = [cell for cell in cells if cell not in numbers and chance.random() < 0.4]
    game = Game.from_layout(11, 11, mines)
    for cell in numbers:
        game.reveal(*cell)
    assert game.odds() is None and game.judge(0, 0).risk is None


def test_a_chance_too_near_certainty_for_a_float_is_still_not_certain():
    assert 0 < odds.chance(1, 10**400) < 1e-20
    assert 1 - 1e-15 < odds.chance(10**400 - 1, 10**400) < 1
