"""Generator 4: its tricky boards, and the codes and saves that remember it."""

import json
import random
from collections import Counter
from contextlib import suppress
from statistics import mean
from zlib import crc32

import ms_toollib
import pytest
from checker import falls_to
from positions import judge_board, mines_of
from released import SAMPLES

from minesweeper.game import Game, TooDenseError, codes
from minesweeper.game.cells import COUNT, MINE
from minesweeper.levels import LEVELS
from minesweeper.play import saved_game

SIZES = [level[1:] for level in LEVELS]
BOARDS = json.loads((SAMPLES / "boards-4.json").read_text())
# A size, how many seeds, and the checksum of their boards.
DEALS = [
    ((9, 9, 10), 40, 0x650B9ACF),
    ((4, 16, 10), 20, 0x10FBB033),
    ((8, 8, 21), 20, 0xF6F109B6),
    ((24, 20, 99), 10, 0x0C7924F8),
    ((5, 6, 4), 12, 0xF79009F9),  # One of these comes by luck.
    ((9, 9, 50), 6, 0x3F1B385F),
]


def tricky(size, seed, planted=True):
    """An untouched game, and a first reveal for it."""
    game = Game(*size, seed, no_guess=True, logic="tricky")
    game.planted = planted
    return game, divmod(seed * 37 % game.grid.size, game.cols)


def dealt(size, count):
    for seed in range(count):
        game, first = tricky(size, seed)
        game.reveal(*first)
        yield game, first


def assert_is_tricky(game, first):
    assert not falls_to(game, first, 1) and falls_to(game, first, 2)
    assert len(mines_of(game)) == game.mines and not game.cell(*first) & COUNT


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_board_needs_more_than_touching_pairs_and_never_a_guess(size):
    for game, first in dealt(size, 40):
        assert_is_tricky(game, first)
        assert ms_toollib.is_solvable(judge_board(game), *first)


def test_a_patch_that_bars_the_way_does_not_get_a_narrow_level_refused():
    assert all(game.laid for game, _ in dealt((4, 16, 10), 400))


@pytest.mark.parametrize("seed", range(40))
def test_any_small_size_is_either_tricky_or_refused_and_untouched(seed):
    rng = random.Random(seed)
    rows, cols = rng.randint(1, 12), rng.randint(1, 12)
    game, first = tricky((rows, cols, rows * cols // rng.randint(4, 9)), seed)
    try:
        game.reveal(*first)
    except TooDenseError:
        assert min(rows, cols) < 6 and game.state == "ready" and not any(game.cells)
    else:
        assert_is_tricky(game, first)
    assert game.tries == 0


@pytest.mark.parametrize(("size", "within"), [((16, 16, 40), 0.12), ((24, 20, 99), 0.05)])
def test_boards_have_the_3bv_of_random_ones(size, within):
    plain = [Game(*size, seed) for seed in range(150)]
    for game in plain:
        game.reveal(5, 5)
    expected = pytest.approx(mean(game.bbbv for game in plain), rel=within)
    assert mean(game.bbbv for game, _ in dealt(size, 150)) == expected


def test_no_side_of_the_board_is_favoured():
    sides = Counter()
    for game, _ in dealt((16, 16, 40), 200):
        for index, cell in enumerate(game.cells):
            row, col = divmod(index, 16)
            if cell & MINE:
                sides.update(top=row < 3, bottom=row > 12, left=col < 3, right=col > 12)
    assert max(sides.values()) < 1.15 * min(sides.values())


def steps_to_deal(size, seed, planted=True):
    game, first = tricky(size, seed, planted)
    steps = 0
    with suppress(TooDenseError):
        for _ in game.revealing(game.grid.index(*first)):
            steps += 1
    return steps


@pytest.mark.parametrize("size", [*SIZES[:3], (5, 5, 1), (4, 4, 3)], ids=str)
def test_a_board_or_a_refusal_takes_under_half_the_steps_of_generator_3(size):
    seeds = range(20 if size in SIZES else 1)
    new, old = (sum(steps_to_deal(size, seed, each) for seed in seeds) for each in (True, False))
    assert new < old / 2


def test_a_board_that_is_too_dense_is_refused_after_a_few_deals():
    game, first = tricky((24, 20, 400), 1)
    with pytest.raises(TooDenseError, match="no tricky board of 20x24 with 400 mines"):
        for _ in game.revealing(game.grid.index(*first)):
            assert 0 < game.tries < 200


@pytest.mark.parametrize(("size", "seeds", "checksum"), DEALS, ids=str)
def test_generator_4_still_makes_every_choice_that_it_did(size, seeds, checksum):
    found = 0
    for seed in range(seeds):
        game, first = tricky(size, seed)
        with suppress(TooDenseError):
            game.reveal(*first)
        found = crc32(game.cells, found)
    assert found == checksum


@pytest.mark.parametrize("sample", BOARDS, ids=lambda sample: sample["code"])
def test_a_code_gives_its_board_back(sample):
    game, first = codes.decode(sample["code"])
    game.reveal(*divmod(first, game.cols))
    assert (game.logic, game.seed, codes.encode(game)) == ("tricky", sample["seed"], sample["code"])
    assert crc32(bytes(cell & MINE for cell in game.cells)) == sample["mines_crc32"]


@pytest.mark.parametrize("digits", [[4, 0], [5, 1]], ids=["with guesses", "generator 5"])
def test_a_code_beyond_generator_4_is_from_a_newer_version(digits):
    digits = digits + [0] * 8
    with pytest.raises(ValueError, match="newer version"):
        codes.decode("".join(codes.ALPHABET[d] for d in [*digits, codes._check_digit(digits)]))


@pytest.mark.parametrize(
    ("seed", "logic", "digit"), [(None, "tricky", "4"), (7, "tricky", "3"), (None, "gentle", "2")]
)
def test_only_a_tricky_game_without_a_seed_is_planted(seed, logic, digit):
    game = Game(9, 9, 10, seed, no_guess=True, logic=logic)
    game.first = 40
    assert codes.encode(game)[0] == digit


def test_the_saved_sample_keeps_its_generator():
    data = (SAMPLES / "saved-1-planted.bin").read_bytes()
    run = saved_game.unpack(data)
    assert (codes.encode(run.game), saved_game.pack(run)) == (BOARDS[0]["code"], data)


@pytest.fixture
def unseeded(desk, monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    desk.configure(LOGIC="tricky")
    return desk.boot()


def test_a_planted_game_is_saved_continued_and_counts_as_tricky(unseeded):
    desk = unseeded
    desk.start()
    code = codes.encode(desk.screen.game)
    desk.skip(5000)
    desk.press("reset")
    desk.boot().choose("Continue")
    desk.wait(400)
    desk.win()
    desk.press("reveal")
    assert code[0] == "4" and f"Code | {code}" in desk.page
    desk.configure(LOGIC="tricky", SEED=7)
    assert desk.boot().statistics()["Best time"] == "5.40"


def test_the_standard_board_that_is_offered_instead_has_a_standard_code(unseeded):
    desk = unseeded
    desk.choose("Custom")
    desk.screen._size[:] = [5, 5, 1]
    desk.choose("Play")
    desk.press("reveal")
    desk.choose("Play a normal one")
    again, first = codes.decode(codes.encode(desk.screen.game))
    again.reveal(*divmod(first, 5))
    assert (again.logic, again.cells) == ("standard", desk.screen.game.cells)
