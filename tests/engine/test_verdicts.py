"""Verdicts on a move, against counting and an outside judge."""

import random
from collections import Counter

import ms_toollib
import pytest
from checker import Seen
from positions import counted_risks, drawn, is_mine

from minesweeper.game import Game


def test_verdicts_agree_with_counting_every_layout():
    rng, kinds = random.Random(3), Counter()
    while min(kinds[kind] for kind in ("safe", "mine", "needless guess", "forced guess")) < 40:
        places = rng.sample([(row, col) for row in range(3) for col in range(5)], 8)
        game = Game.from_layout(3, 5, places[:4])
        for cell in places[4 : 5 + rng.randrange(4)]:
            game.reveal(*cell)
        game.flag(*places[rng.randrange(8)])
        risks = {} if game.over else counted_risks(game)
        for index, risk in risks.items():
            verdict, lowest = game.judge(*divmod(index, 5)), min(risks.values())
            guess = "forced guess" if lowest else "needless guess"
            assert verdict.kind == {0: "safe", 1: "mine"}.get(risk, guess)
            assert verdict.risk == pytest.approx(risk, abs=1e-4)
            named = risks[game.grid.index(*verdict.hint.cell)]
            assert named == pytest.approx(risk if risk in (0, 1) else lowest)
            assert (game.why(*divmod(index, 5)) is None) == (0 < risk < 1)
            kinds[verdict.kind] += 1


def test_verdicts_agree_with_the_outside_judge_on_expert():
    rng, kinds = random.Random(2), set()
    for seed in range(6):
        game = Game(16, 30, 99, seed)
        game.reveal(8, 15)
        for _ in range(12):
            for _ in range(15):
                if (hint := game.hint(safe_only=True)) and not is_mine(game, hint.cell):
                    game.reveal(*hint.cell)
            if game.over:
                break
            seen = Seen(game)
            board = [[seen.numbers.get((r, c), 10) for c in range(30)] for r in range(16)]
            risks = ms_toollib.cal_probability_onboard(board, 99)[0]
            row, col = rng.choice(sorted({c for n in seen.numbers for c in seen.round(n)}))
            verdict = game.judge(row, col)
            assert verdict.risk == pytest.approx(risks[row][col], abs=0.001)
            kinds.add(verdict.kind)
    assert len(kinds) == 4


@pytest.mark.parametrize(
    ("board", "cell", "kind", "toss_up"),
    [
        ("*oo*o. .oo*o*", (0, 0), "forced guess", True),
        ("*ooo*o.* .oooooo.", (0, 0), "needless guess", True),
        # Other covered cells lie beside the pair, but see both of its cells.
        ("oo** o...", (0, 2), "forced guess", True),
        # The numbers that open beside it will tell.
        ("o*... o.... ....*", (0, 1), "needless guess", False),
    ],
)
def test_a_toss_up_is_one_that_nothing_could_resolve(board, cell, kind, toss_up):
    verdict = drawn(*board.split()).judge(*cell)
    assert (verdict.kind, verdict.risk) == (kind, 0.5) and verdict.toss_up == toss_up


def test_a_lost_game_is_judged_as_it_was_and_an_open_cell_is_not_judged():
    game = drawn("o*.*.")
    game.reveal(0, 1)
    assert (game.judge(0, 1).kind, game.judge(0, 1).hint.clues) == ("mine", [(0, 0)])
    assert game.judge(0, 0) is None and game.why(0, 0) is None
    assert (Game(9, 9, 10).judge(0, 0).kind, Game(9, 9, 10).why(8, 8).cell) == ("safe", (8, 8))
    with pytest.raises(ValueError, match="row must be"):
        game.judge(1, 0)
