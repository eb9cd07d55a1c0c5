"""Proofs, against a checker that shares no code with them."""

import random
from collections import Counter

import pytest
from checker import Seen, check
from positions import drawn, is_mine

from minesweeper.game import Game
from minesweeper.game.cells import FLAGGED
from minesweeper.logic import counting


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
        # A line of numbers goes on only through 2s.
        ("oo*o ..*o .**.", (2, 2), "1-2", None, [(0, 2), (1, 2)]),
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
    assert (proof.pattern, proof.mines) == (pattern, sorted(moved(*mine) for mine in mines))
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
    monkeypatch.setattr("minesweeper.logic.pruning._WORK_PER_NUMBER", counting.WORK_LIMIT)
    whole = game.why(*hint.cell)
    assert len(whole.clues) > len(hint.clues)
    assert Seen(game).proves(
        whole.cell, whole.kind == "mine", whole.clues, whole.mines, whole.safes
    )
