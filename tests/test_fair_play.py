"""No-guess boards and hints, against an outside judge."""

import random
from statistics import mean

import ms_toollib
import pytest
from test_rules import all_cells, judge_board, mines_of

from minesweeper.game import Game, TooDenseError, odds
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED

LEVELS = [(9, 9, 10), (16, 16, 40), (24, 20, 99), (16, 30, 99)]


def dealt(size, seed, no_guess):
    """Successive seeds open every cell in turn, corners and edges included."""
    game = Game(*size, seed, no_guess)
    first = divmod(seed % game.grid.size, game.cols)
    game.reveal(*first)
    return game, first


def follow(game, hint):
    (game.flag if hint.kind in ("mine", "wrong flag") else game.reveal)(*hint.cell)


@pytest.mark.parametrize("size", LEVELS)
def test_a_thousand_boards_need_no_guess_and_are_no_easier(size):
    fair = [dealt(size, seed, True) for seed in range(1000)]
    assert all(ms_toollib.is_solvable(judge_board(game), *first) for game, first in fair)
    assert all(
        len(mines_of(game)) == size[2] and not game.cell(*first) & COUNT for game, first in fair
    )
    plain = mean(dealt(size, seed, False)[0].bbbv for seed in range(1000))
    assert mean(game.bbbv for game, _ in fair) == pytest.approx(plain, rel=0.05)


def test_a_board_that_is_too_dense_is_refused_and_left_untouched():
    game = Game(24, 20, 400, 1, no_guess=True)
    with pytest.raises(TooDenseError, match="too dense"):
        game.reveal(5, 5)
    assert game.state == "ready" and not any(game.cells)


@pytest.mark.parametrize("seed", range(120))
def test_any_small_board_is_either_won_by_hints_or_refused(seed):
    rng = random.Random(seed)
    rows, cols = rng.randint(1, 9), rng.randint(1, 9)
    size = (rows, cols, rng.randrange(rows * cols) // rng.choice((1, 3, 4)))
    try:
        game, _ = dealt(size, seed, True)
    except TooDenseError:
        assert size[2] > rows * cols / 5 or min(rows, cols) <= 2
        return
    while hint := game.hint():
        assert hint.kind != "guess"
        follow(game, hint)
    assert game.state == "won"


@pytest.mark.parametrize("size", LEVELS[:3])
@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_win_whatever_the_player_has_flagged(size, seed):
    game, _ = dealt(size, seed * 37, True)
    for cell in random.Random(seed).sample(all_cells(game), 15):
        game.flag(*cell)
    for _ in range(2 * game.grid.size):
        if not (hint := game.hint()):
            break
        marks = {"safe": 0, "mine": MINE, "wrong flag": FLAGGED}
        assert game.cell(*hint.cell) & (MINE | REVEALED | FLAGGED) == marks[hint.kind]
        assert all(game.cell(*clue) & REVEALED for clue in hint.clues)
        follow(game, hint)
    assert game.state == "won"


def test_a_guess_names_the_safest_cell_with_the_judges_odds():
    guesses = undecided = 0
    for seed in range(25):
        game, _ = dealt(LEVELS[2], seed * 41, False)
        while hint := game.hint():
            if hint.kind == "guess":
                guesses += 1
                undecided += hint.risk is None
                seen = [
                    [
                        game.cell(r, c) & COUNT if game.cell(r, c) & REVEALED else 10
                        for c in range(20)
                    ]
                    for r in range(24)
                ]
                risks = ms_toollib.cal_probability_onboard(seen, 99)[0]
                lowest = min(risks[r][c] for r, c in all_cells(game) if seen[r][c] == 10)
                if hint.risk is not None:
                    assert lowest > 0 and hint.risk == pytest.approx(lowest, abs=0.001)
                    assert hint.risk == pytest.approx(risks[hint.cell[0]][hint.cell[1]], abs=0.001)
            follow(game, hint)
    assert guesses > 30 and undecided < guesses / 10


def test_a_hint_cannot_see_under_the_tiles():
    hints = []
    for mine in ((0, 0), (1, 0)):
        game = Game.from_layout(2, 4, [mine])
        game.reveal(0, 3)
        hints.append(vars(game.hint()))
    assert hints[0] == hints[1] and (hints[0]["kind"], hints[0]["risk"]) == ("guess", 0.5)


def test_the_mine_count_can_prove_a_cell_safe():
    game = Game.from_layout(2, 5, [(0, 1)])
    game.reveal(0, 4)
    hint = game.hint()
    assert hint.kind == "safe" and hint.cell[1] == 0


def test_the_simplest_proof_comes_first_and_near_the_cursor():
    game = Game.from_layout(4, 9, [(1, 0), (1, 8), (0, 4)])
    for cell in ((3, 4), (0, 1), (0, 7)):
        game.reveal(*cell)
    left, right = game.hint((1, 0)), game.hint((1, 8))
    assert (left.kind, left.cell, len(left.clues)) == ("mine", (1, 0), 1)
    assert (right.kind, right.cell, len(right.clues)) == ("mine", (1, 8), 1)
    game.flag(1, 0)
    assert (game.hint((0, 0)).kind, game.hint((0, 0)).cell) == ("safe", (0, 0))


def test_a_wrong_flag_is_pointed_out_before_anything_else():
    game, _ = dealt(LEVELS[2], 250, True)
    while (hint := game.hint()).kind != "safe":
        follow(game, hint)
    game.flag(*hint.cell)
    again = game.hint((0, 0))
    assert (again.kind, again.cell) == ("wrong flag", hint.cell)


def test_past_the_work_limit_the_risk_is_unknown(monkeypatch):
    monkeypatch.setattr(odds, "WORK_LIMIT", 0)
    game = Game.from_layout(2, 4, [(0, 0)])
    game.reveal(0, 3)
    assert (game.hint().kind, game.hint().risk) == ("guess", None)
