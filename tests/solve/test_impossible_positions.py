"""A position that cannot be is refused, with its cause."""

import random
import re

import pytest
from checker import Seen
from solving import CORNER, lattice, mine_file, refusal, scattered, solve

from minesweeper.game.cells import COUNT, REVEALED
from minesweeper.host.solve import counting


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#20\n110\n", "the 2 at row 1, column 2 touches 1 covered cell"),
        ("#10\n111\n", "the 1 at row 2, column 3 touches no covered cells"),
        ("#1\n10\n", "the 1 at row 1, column 2 and the 0 at row 2, column 2 cannot both hold"),
        ("####\n#16#\n####\n", "the 1 at row 2, column 2 and the 6 at"),
    ],
)
def test_the_numbers_that_conflict_are_named(text, cause):
    assert refusal(text).startswith(cause)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("01HHH012H\n13H322HH0\n1HHHHF2H1\n", [(0, 7), (1, 8)]),
        ("02HHFH2HH\nH00H24FHH\n00001HHHH\n", [(0, 0), (0, 1)]),
        ("F1HH\n1H42\n012F\n01H2\n", [(1, 2), (1, 3)]),
    ],
)
def test_of_several_conflicts_the_same_one_is_always_named(text, named):
    assert named_in(refusal(text)) == named


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        (CORNER, 1, "the numbers need at least 2"),
        (CORNER, 4, "there is room for at most 3"),
        (CORNER, 21, "a board of this size has from 0 to 20"),
        (CORNER, -1, "a board of this size has from 0 to 20"),
        ("#1#1#", 3, "there is room for at most 2"),
        ("#1#1#\n", 0, "the numbers need at least 1"),
    ],
)
def test_a_count_that_does_not_fit_is_the_cause(text, mines, cause):
    assert refusal(text, "--mines", mines).startswith(f"the mine count is {mines}, but {cause};")


def slipped(game, seed):
    """One number is mistyped."""
    chance = random.Random(seed)
    index = chance.choice([i for i, cell in enumerate(game.cells) if cell & REVEALED])
    game.cells[index] = REVEALED | abs((game.cells[index] & COUNT) + chance.choice([-1, 1]))
    return game


def named_in(complaint):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"row (\d+), column (\d+)", complaint)]


def hold(seen, numbers):
    cell = min(seen.covered)
    return not (seen.proves(cell, True, numbers) and seen.proves(cell, False, numbers))


def test_the_named_numbers_conflict_and_none_is_spare():
    sizes = set()
    for seed in range(80):
        game = slipped(scattered(5, 6, 8, 0.6, seed), seed)
        seen, named = Seen(game), named_in(solve(mine_file(game)).err)
        assert hold(seen, named or seen.numbers) == (not named)
        assert all(hold(seen, set(named) - {spare}) for spare in named)
        sizes.add(len(named))
    assert sizes >= {0, 1, 2, 3, 4}


def test_a_conflict_is_found_in_a_position_that_is_too_wide_to_count(monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 5000)
    game = lattice(21)
    game.cells[11 * 21 + 11], game.cells[11 * 21 + 13] = REVEALED | 7, REVEALED | 1
    assert (11, 11) in named_in(refusal(mine_file(game)))


def test_a_long_chain_is_named_only_in_part():
    complaint = refusal("0" + "#1" * 21)
    assert len(named_in(complaint)) == 12 and "and 10 more cannot all hold" in complaint
