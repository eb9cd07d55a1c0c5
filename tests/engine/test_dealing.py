"""The generator and no-guess boards, against released deals and an outside judge."""

import random
from statistics import mean
from zlib import crc32

import ms_toollib
import pytest
from positions import LEVELS, dealt, follow, judge_board, mines_of

from minesweeper.game import Game, TooDenseError
from minesweeper.game.cells import COUNT
from minesweeper.game.rng import Random

# A size, how many seeds, and the checksum of the boards that generator 1 deals for them.
DEALS = [
    ((9, 9, 10), 60, 0xAED0DC80),
    ((8, 8, 21), 60, 0x17294E91),
    ((24, 20, 99), 12, 0xB64EBC8E),
    ((9, 9, 45), 30, 0xBDD8ABD6),
    ((9, 9, 64), 30, 0x017D6F5B),
    ((16, 16, 180), 8, 0xAF28E72D),
    ((10, 30, 190), 8, 0x55B96A02),
    ((190, 190, 500), 1, 0x5841C3B2),
]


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


def test_the_generator_is_lecuyers():
    rng = Random(0)
    rng._a = rng._b = rng._c = 1
    assert [rng.below(32362) for _ in range(2)] == [157 - 146 + 142, 157**2 - 146**2 + 142**2]


def checksum_of_deals(size, seeds):
    checksum = 0
    for seed in range(seeds):
        game = Game(*size, seed, no_guess=True)
        try:
            game.reveal(seed * 7 % game.rows, seed * 3 % game.cols)
        except TooDenseError:
            checksum = crc32(b"too dense", checksum)
        checksum = crc32(game.cells, checksum)
    return checksum


@pytest.mark.parametrize(("size", "seeds", "checksum"), DEALS, ids=str)
def test_generator_1_still_makes_every_choice_that_it_did(size, seeds, checksum):
    assert checksum_of_deals(size, seeds) == checksum
