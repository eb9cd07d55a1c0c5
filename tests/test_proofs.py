"""Proofs and verdicts, against a checker that shares no code with them, and an outside judge."""

import random
from collections import Counter

import ms_toollib
import pytest
from checker import Seen, check
from test_engine_corners import counted_risks, drawn

from minesweeper.game import Game, odds
from minesweeper.game.cells import FLAGGED, MINE


def is_mine(game, cell):
    return bool(game.cell(*cell) & MINE)


def hints_of_a_game(rng):
    """A player who flags never, always or at random too; and who is lucky in every guess."""
    size = rng.choice(((9, 9, 18), (8, 8, 21), (12, 12, 32), (4, 16, 16)))
    game = Game(*size, rng.getrandbits(32))
    game.reveal(rng.randrange(game.rows), rng.randrange(game.cols))
    flags, blunders = rng.choice(((False, 0), (True, 0), (True, 0.2)))
    near = (0, 0)
    while hint := game.hint(near, safe_only=not flags):
        near = hint.cell
        if hint.kind == "guess":
            near = min(cell for cell in Seen(game).covered if not is_mine(game, cell))
            if game.cell(*near) & FLAGGED:
                game.flag(*near)
            game.reveal(*near)
            continue
        yield game, hint
        assert flags or hint.kind == "safe"
        (game.reveal if hint.kind == "safe" else game.flag)(*near)
        if not game.over and rng.random() < blunders:
            game.flag(*rng.choice(sorted(Seen(game).covered)))


@pytest.mark.parametrize("seed", range(4))
def test_2500_hints_follow_from_their_shown_parts_alone(seed):
    rng, kinds = random.Random(seed), Counter()
    while kinds["all"] < 2500:
        for game, hint in hints_of_a_game(rng):
            check(Seen(game), hint)
            assert all(is_mine(game, cell) for cell in hint.mines)
            assert not any(is_mine(game, cell) for cell in hint.safes)
            kinds.update(
                ("all", hint.kind, hint.pattern, hint.uses_count, min(3, len(hint.clues)) + 10)
            )
    assert all(kinds[each] for each in ("wrong flag", "1-1", "1-2", "1-2-1", True, 13))


def test_asking_why_walks_back_to_what_is_plain():
    def depth(cell, trail):
        assert cell not in trail
        if cell not in depths:
            proof = game.why(*cell)
            check(Seen(game), proof)
            assert (proof.cell, proof.kind == "mine") == (cell, is_mine(game, cell))
            leans = proof.mines + proof.safes
            depths[cell] = 1 + max((depth(each, {cell, *trail}) for each in leans), default=0)
        return depths[cell]

    rng, deepest = random.Random(5), 0
    for _ in range(12):
        for game, hint in hints_of_a_game(rng):  # noqa: B007
            depths = {}
            deepest = max(deepest, depth(hint.cell, ()) if rng.random() < 0.2 else 0)
    assert deepest >= 3


def test_a_tricky_expert_board_is_won_by_hints_without_a_flag():
    game = Game(24, 20, 99, 7, no_guess=True, logic="tricky")
    game.reveal(12, 10)
    while hint := game.hint(safe_only=True):
        assert hint.kind == "safe" and game.mines_left == 99
        game.reveal(*hint.cell)
    assert game.state == "won"


@pytest.mark.parametrize(
    ("board", "cell", "pattern", "clues", "mines"),
    [
        (".*.. oo.*", (0, 2), "1-1", [(1, 0), (1, 1)], []),
        (".*.*. .ooo*", (0, 3), "1-2", [(1, 1), (1, 2)], []),
        (".*.*. .ooo.", (0, 2), "1-2-1", [(1, 1), (1, 2), (1, 3)], []),
        (".*.*. .ooo.", (0, 1), "1-2-1", [(1, 2), (1, 3)], []),
        ("..**.. .oooo.", (0, 1), "1-2-2-1", [(1, 1), (1, 3), (1, 4)], []),
        ("..**.. .oooo.", (0, 4), "1-2-2-1", [(1, 1), (1, 2), (1, 4)], []),
        ("..**.. .oooo.", (0, 3), "1-2-2-1", [(1, 1), (1, 2)], []),
        # A 2-3-2, less the mine below it.
        ("*.* ooo o*o ooo", (0, 1), "1-2-1", [(1, 0), (1, 1), (1, 2)], [(2, 1)]),
        # The same reasoning as a 1-1, but the numbers are not side by side.
        ("o*o.. o.o.*", (0, 3), None, None, []),
    ],
)
@pytest.mark.parametrize("way", range(4))
def test_a_pattern_is_named_whichever_way_it_lies(board, cell, pattern, clues, mines, way):
    lines = board.split()

    def moved(row, col):
        row, col = (len(lines) - 1 - row, len(lines[0]) - 1 - col) if way & 1 else (row, col)
        return (col, row) if way & 2 else (row, col)

    turned = [line[::-1] for line in lines[::-1]] if way & 1 else lines
    game = drawn(*(map("".join, zip(*turned)) if way & 2 else turned))
    proof = game.why(*moved(*cell))
    assert (proof.pattern, proof.mines) == (pattern, [moved(*mine) for mine in mines])
    assert clues is None or set(proof.clues) == {moved(*clue) for clue in clues}
    if len(pattern or "") > 3:
        hint = game.hint((0, 0), safe_only=True)
        assert (hint.pattern, len(hint.clues)) == (pattern, 3)


def test_past_the_work_limit_a_proof_keeps_its_spare_numbers_and_still_holds(monkeypatch):
    rng = random.Random(1)
    game, hint = next(
        (game, hint)
        for _ in range(99)
        for game, hint in hints_of_a_game(rng)
        if len(hint.clues) > 2 and not (hint.pattern or hint.uses_count)
    )
    monkeypatch.setattr("minesweeper.game.pruning._WORK_PER_NUMBER", odds.WORK_LIMIT)
    whole = game.why(*hint.cell)
    assert len(whole.clues) > len(hint.clues)
    assert Seen(game).proves(
        whole.cell, whole.kind == "mine", whole.clues, whole.mines, whole.safes
    )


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
