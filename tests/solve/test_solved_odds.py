"""The solver's odds and proofs, against brute force, the engine's own odds and ms-toollib."""

import math

import ms_toollib
import pytest
from checker import Seen
from positions import LEVELS, all_cells, counted_risks, dealt, is_mine
from solving import CORNER, answer, lattice, mine_file, rows_of, scattered, words

from minesweeper.host.solve import counting


def flat(rows):
    return [each for row in rows for each in row]


def cells(places):
    return {tuple(place) for place in places}


def played(size, seed):
    """Some positions of a game in which the safe cells nearest the first are opened first."""
    game, first = dealt(size, seed, False)
    safe = [cell for cell in all_cells(game) if not is_mine(game, cell)]
    for move, cell in enumerate(sorted(safe, key=lambda cell: math.dist(cell, first))):
        game.reveal(*cell)
        if move % (len(safe) // 8) == 0 and not game.over:
            yield game


def test_the_count_decides_what_the_numbers_cannot():
    with_count, without = answer(CORNER, "--mines", 3), answer(CORNER)
    assert with_count["safe"] == without["safe"] == [[2, 4], [3, 3]]
    assert with_count["mines"] == [[0, 0], [2, 3], [3, 4]]
    assert with_count["odds"][2:] == [[None, None, None, 1, 0], [None, None, None, 0, 1]]
    assert (without["mines"], without["odds"]) == ([[0, 0], [2, 3]], None)
    assert "--mines N, with the board's total, would give odds" in without["notes"][0]
    assert answer(CORNER, "--mines", 2)["safe"] == [[2, 4], [3, 3], [3, 4]]


@pytest.mark.parametrize("seed", range(40))
def test_the_odds_are_those_of_every_layout_that_fits(seed):
    game = scattered(4, 5, 3 + seed % 4, 0.1 + seed % 5 / 10, seed)
    found, risks = answer(mine_file(game)), counted_risks(game)
    assert flat(found["odds"]) == [risks.get(index) for index in range(20)]
    assert cells(found["safe"]) == {divmod(index, 5) for index in risks if risks[index] == 0}
    assert cells(found["mines"]) == {divmod(index, 5) for index in risks if risks[index] == 1}


@pytest.mark.parametrize("seed", range(20))
def test_without_a_count_it_proves_all_that_the_numbers_do(seed):
    game = scattered(5, 5, 6, 0.45, seed)
    found, seen = answer("\n".join(rows_of(game))), Seen(game)
    for kind, mine in (("safe", False), ("mines", True)):
        assert cells(found[kind]) == {c for c in seen.covered if seen.proves(c, mine, seen.numbers)}


@pytest.mark.parametrize("level", range(4))
def test_the_odds_in_play_are_the_engines_and_ms_toollibs(level):
    compared = 0
    for game in played(LEVELS[level], 41 * level):
        odds = flat(answer(mine_file(game))["odds"])
        seen = [[10 if mark == "H" else int(mark) for mark in row] for row in rows_of(game)]
        judged = flat(ms_toollib.cal_probability_onboard(seen, game.mines)[0])
        covered = [None if n < 10 else risk for n, risk in zip(flat(seen), judged, strict=True)]
        assert odds == pytest.approx(covered, abs=1e-12)
        assert odds == pytest.approx(game.odds(), abs=1e-12)
        compared += 1
    assert compared > 1


def test_a_position_too_hard_for_a_board_has_odds_that_add_up():
    game = lattice(13)
    assert game.odds() is None
    assert sum(filter(None, flat(answer(mine_file(game))["odds"]))) == pytest.approx(game.mines)


@pytest.mark.parametrize("seed", range(30))
def test_each_printed_proof_holds_and_leans_only_on_what_is_proved(seed):
    game = scattered(5, 6, 7, 0.4, seed)
    found, seen = answer(mine_file(game)), Seen(game)
    assert bool(found["proof"]) == bool(found["safe"] or found["mines"])
    for proof in found["proof"]:
        cell, mine = tuple(proof["cell"]), proof["kind"] == "mine"
        clues, mines, safes = (
            cells(flat(step[part] for step in proof["steps"])) - {cell}
            for part in ("clues", "mines", "safe")
        )
        assert mines <= cells(found["mines"]) and safes <= cells(found["safe"])
        assert seen.proves(cell, mine, clues, mines, safes, uses_count=True)
    if found["safe"]:
        assert found["proof"][-1]["kind"] == "safe"


def test_a_proof_past_the_coachs_limit_still_names_its_numbers(monkeypatch):
    monkeypatch.setattr("minesweeper.logic.counting.WORK_LIMIT", 0)
    game = scattered(5, 6, 7, 0.4, 50)
    assert game.hint(safe_only=True).kind == "guess"
    (proof,) = answer(mine_file(game))["proof"]
    clues = cells(flat(step["clues"] for step in proof["steps"]))
    assert Seen(game).proves(tuple(proof["cell"]), False, clues)


def test_past_the_work_limit_there_are_true_proofs_and_no_odds(monkeypatch):
    monkeypatch.setattr(counting, "WORK_LIMIT", 5000)
    game = lattice(31)
    found = answer(mine_file(game))
    assert (found["odds"], found["complete"]) == (None, False)
    assert found["safe"] and not any(is_mine(game, cell) for cell in found["safe"])
    assert found["mines"] and all(is_mine(game, cell) for cell in found["mines"])
    assert "past the work limit, so it has no odds" in words(mine_file(game))
