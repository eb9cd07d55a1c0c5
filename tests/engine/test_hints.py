"""Which hint is given, and its odds, against counting and an outside judge."""

import random
from itertools import pairwise, product

import ms_toollib
import pytest
from positions import LEVELS, all_cells, counted_risks, dealt, drawn, follow

from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.logic import WORK_ARRAYS, counting, outcome
from minesweeper.logic.reasoner import Reasoner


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
    monkeypatch.setattr(counting, "WORK_LIMIT", 0)
    game = Game.from_layout(2, 4, [(0, 0)])
    game.reveal(0, 3)
    assert (game.hint().kind, game.hint().risk) == ("guess", None)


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


@pytest.mark.parametrize("stage", ["survey", "ending_round"])
def test_thinking_about_a_large_board_stops_often_for_the_players_input(monkeypatch, stage):
    game = drawn(*["*o*" * 10] * 15, "." * 30)
    reasoner = Reasoner(game.position())
    if stage == "ending_round":
        outcome(reasoner.survey())
        reasoner.prove((), [cell for cell in range(480) if game.cells[cell] & MINE], True)
    read, steps = [], game.grid.steps
    monkeypatch.setattr(game.grid, "steps", lambda cell: read.append(cell) or steps(cell))
    pauses = [0, *(len(read) for _ in getattr(reasoner, stage)()), len(read)]
    assert len(read) > 100 and max(later - earlier for earlier, later in pairwise(pauses)) <= 16


def test_what_an_earlier_game_left_in_the_work_arrays_changes_no_hint():
    for seed in range(40):
        game, _ = dealt((7, 8, 13), seed, False)
        while hint := game.hint(safe_only=True):
            for left in (1, 2):
                game.work = [bytearray([left] * game.grid.size) for _ in range(WORK_ARRAYS)]
                assert vars(game.hint(safe_only=True)) == vars(hint)
            game.work = None
            follow(game, hint)


def test_the_first_hint_avoids_a_flag_if_it_can():
    game = Game(1, 2, 1)
    game.flag(0, 1)
    assert (game.hint().kind, game.hint().cell) == ("safe", (0, 0))
    game.flag(0, 0)
    assert (game.hint().kind, game.hint().cell) == ("wrong flag", (0, 1))


def test_past_the_work_limit_the_guess_is_the_cell_that_looks_best(monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 0)
    hint = drawn("*o*....", "*......").hint()
    assert (hint.kind, hint.risk, hint.cell) == ("guess", None, (0, 3))
    assert drawn("*o*f...", "*......").hint().cell == (0, 4)
    assert drawn("*o..***", "....***").hint().cell == (0, 0)
