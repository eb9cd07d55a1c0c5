"""What a review finds, against the judge and against counting."""

import itertools
import math
import random

import pytest
from reviews import careless, finish, weighed

from minesweeper import review as findings
from minesweeper.game import Game
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.host.games import kept_games
from minesweeper.logic.pruning import Pruner
from minesweeper.play.run import Run
from minesweeper.review.summary import figures
from minesweeper.review.timeline import Timeline
from minesweeper.review.weighing import explaining


@pytest.mark.parametrize("seed", range(25))
def test_every_position_is_as_it_was_and_every_finding_is_the_judges(seed):
    run, positions = careless(seed, 8, 10, 14)
    review = weighed(run)
    timeline, survival = review.timeline, 1.0
    assert timeline.game_at(timeline.length).cells == run.game.cells
    for move, cells in enumerate(positions):
        game, finding = timeline.game_at(move), review.findings[move]
        assert game.mines_left == 14 - sum(bool(cell & FLAGGED) for cell in cells)
        assert [cell & 0x60 for cell in game.cells] == [cell & 0x60 for cell in cells]
        if timeline.kind_of(move) == "flag":
            is_wrong = not game.cells[run.log.cells[move]] & (MINE | FLAGGED)
            assert finding == (findings.WRONG_FLAG if is_wrong else findings.FLAGGING)
        elif game.state == "ready":
            assert finding == findings.OPENING
        else:
            verdicts = [game.judge(*divmod(cell, 10)) for cell in timeline.targets(move)]
            assert (finding == findings.PROVED) == all(each.kind == "safe" for each in verdicts)
            if timeline.kind_of(move) == "reveal" and finding != findings.PROVED:
                is_needless = verdicts[0].kind != "forced guess" and not verdicts[0].toss_up
                assert (finding != findings.FORCED) == is_needless
            survival *= 1 - max(each.risk for each in verdicts)
    assert review.survival <= survival + 1e-4


def chance_of_surviving(game, targets):
    """By trying every way that the mines could lie."""
    covered = [index for index, cell in enumerate(game.cells) if not cell & REVEALED]
    numbers = [
        ({index + step for step in game.grid.steps(index)}, cell & COUNT)
        for index, cell in enumerate(game.cells)
        if cell & REVEALED
    ]
    ways = [
        mines
        for mines in map(set, itertools.combinations(covered, game.mines))
        if all(len(near & mines) == count for near, count in numbers)
    ]
    return sum(not mines & set(targets) for mines in ways) / len(ways)


def test_the_survival_odds_are_exact_even_for_chords_on_unproved_flags():
    risky_chords = 0
    for seed in range(60):
        rng = random.Random(seed)
        *mines, first, second = (divmod(cell, 4) for cell in rng.sample(range(16), 6))
        run = Run(Game.from_layout(4, 4, mines), 3)
        run.game.reveal(*first)
        run.game.reveal(*second)
        cells = run.game.cells
        moves = [(cell, True, 0) for cell in range(16) if cells[cell] & MINE and rng.random() < 0.9]
        moves += [(cell, False, 0) for cell in range(16) if cells[cell] & REVEALED]
        moves += [(cell, False, 0) for cell in rng.sample(range(16), 16)]
        review = weighed(kept_games.played(run, moves))
        timeline, chances = review.timeline, []
        for move in range(timeline.length):
            if timeline.kind_of(move) != "flag":
                chances.append(chance_of_surviving(timeline.game_at(move), timeline.targets(move)))
                risky_chords += len(timeline.targets(move)) > 1 and 0 < chances[-1] < 1
        assert review.survival == pytest.approx(math.prod(chances), abs=1e-4)
    assert risky_chords > 10


def test_a_guess_that_cannot_be_counted_is_undecided_and_leaves_a_bound(monkeypatch):
    game = Game.from_layout(2, 4, [(0, 1), (1, 3)])
    run = kept_games.played(Run(game, 3), [(0, False, 0), (4, False, 0)])
    exact = dict(figures(weighed(run)))
    monkeypatch.setattr("minesweeper.logic.counting.WORK_LIMIT", 0)
    rough = dict(figures(weighed(run)))
    assert "Undecided" not in exact and exact["Survival odds"] == "67%"
    assert (rough["Undecided"], rough["Survival odds"]) == ("1", "<100%")


def test_the_summary_spends_nothing_on_proofs_that_it_does_not_show(monkeypatch):
    runs = [careless(seed, 8, 8, 16, slips=0)[0] for seed in range(12)]
    pruned, prune = [], Pruner.proving
    monkeypatch.setattr(Pruner, "proving", lambda *given: pruned.append(1) or prune(*given))
    reviews = [weighed(run) for run in runs]
    assert not pruned
    for review in reviews:
        for move in range(review.weighed):
            if review.findings[move] == findings.NEEDLESS and not pruned:
                finish(explaining(review, move, review.timeline.game_at(move)))
    assert pruned


def test_tracing_can_be_cut_short_and_begun_again():
    run, _ = careless(3)
    whole, cut = Timeline(run), Timeline(run)
    finish(itertools.islice(cut.tracing(), 9))
    finish(cut.tracing())
    finish(whole.tracing())
    assert cut.opened == whole.opened
