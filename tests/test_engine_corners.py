"""Exact answers of the engine, where a looser test would let a slip through."""

import random
from itertools import combinations, product
from zlib import crc32

import pytest

from minesweeper.game import Game, TooDenseError, codes, odds
from minesweeper.game.cells import COUNT, FLAGGED, MINE, MISTAKE, REVEALED
from minesweeper.records import saved_game
from minesweeper.run import Run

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


def test_hints_and_odds_agree_with_counting_every_layout():
    rng, kinds = random.Random(8), []
    while len(kinds) < 120:
        rows, cols = rng.choice(((2, 8), (3, 5), (1, 13)))
        places = rng.sample(list(product(range(rows), range(cols))), 8)
        game = Game.from_layout(rows, cols, places[:4])
        for cell in places[4 : 4 + rng.randint(1, 3)]:
            game.reveal(*cell)
        while (hint := game.hint()) and len(kinds) < 120:
            risks = counted_risks(game)
            risk = risks[game.grid.index(*hint.cell)]
            if hint.kind != "guess":
                assert risk == (hint.kind == "mine") and hint.risk is None
                (game.flag if risk else game.reveal)(*hint.cell)
                continue
            assert 0 < min(risks.values()) == pytest.approx(risk) == pytest.approx(hint.risk, 1e-3)
            assert all(game.cells[index] & FLAGGED for index in risks if risks[index] == 1)
            kinds.append(hint.kind)
            break


@pytest.mark.parametrize(
    ("board", "near", "kind", "cell", "clues"),
    [
        # The nearer of two equally simple hints.
        (["o*.*.*o"], (0, 0), "mine", (0, 1), [(0, 0)]),
        (["o*.*.*o"], (0, 6), "mine", (0, 5), [(0, 6)]),
        # One number before two, however far away.
        (["o*.....*o", ".o.*...**"], (1, 2), "mine", (1, 7), [(0, 8)]),
        # A wrong flag before anything else.
        (["o*.*.foFo"], (0, 0), "wrong flag", (0, 5), [(0, 6)]),
        # The nearer of a safe cell and a mine, or else the safe cell.
        (["oFo.*.*o"], (0, 5), "mine", (0, 6), [(0, 7)]),
        (["oFo...*.*o"], (0, 5), "safe", (0, 3), [(0, 2)]),
        (["oFo..*o"], (0, 4), "safe", (0, 3), [(0, 2)]),
        # Never a proof that leans on a mine that the player has yet to flag.
        (["o*o..*.*"], (0, 3), "mine", (0, 1), [(0, 0)]),
    ],
)
def test_which_hint_is_chosen(board, near, kind, cell, clues):
    hint = drawn(*board).hint(near)
    assert (hint.kind, hint.cell, hint.clues) == (kind, cell, clues)


def test_the_first_hint_avoids_a_flag_if_it_can():
    game = Game(1, 2, 1)
    game.flag(0, 1)
    assert (game.hint().kind, game.hint().cell) == ("safe", (0, 0))
    game.flag(0, 0)
    assert (game.hint().kind, game.hint().cell) == ("wrong flag", (0, 1))


def test_past_the_work_limit_the_guess_is_the_cell_that_looks_best(monkeypatch):
    monkeypatch.setattr(odds, "WORK_LIMIT", 0)
    hint = drawn("*o*....", "*......").hint()
    assert (hint.kind, hint.risk, hint.cell) == ("guess", None, (0, 3))
    assert drawn("*o*f...", "*......").hint().cell == (0, 4)
    assert drawn("*o..***", "....***").hint().cell == (0, 0)


def test_a_loss_shows_the_mines_and_marks_wrong_flags_and_a_win_flags_the_mines():
    game = drawn("*f*oF")
    game.reveal(0, 0)
    marks = [MINE | REVEALED | MISTAKE, FLAGGED | MISTAKE | 2, MINE | REVEALED, REVEALED | 2]
    assert list(game.cells) == [*marks, MINE | FLAGGED]
    assert list(drawn("*o").cells) == [MINE | FLAGGED, REVEALED | 1]


def test_a_chord_in_a_corner_counts_its_own_neighbours():
    assert sorted(drawn("oF*", "...").chord(0, 0)) == [3, 4]


def test_a_saved_game_that_lacks_its_last_byte_is_cut_short():
    data = saved_game.pack(Run(drawn("o*.......", "........."), 0))
    assert saved_game.unpack(data).game.first == 0
    with pytest.raises(ValueError, match="it is cut short"):
        saved_game.unpack(data[:-1])


def test_a_code_may_fill_the_rig_exactly_and_a_size_that_is_not_known_yet_is_newer():
    assert codes.decode("1100-0000-JZJ", max_cells=81)[1] == 40
    digits = [1, 7 << 1] + [0] * 8
    with pytest.raises(ValueError, match="newer version"):
        codes.decode("".join(codes.ALPHABET[d] for d in [*digits, codes._check_digit(digits)]))
