"""A log holds only what has changed, so that it is seldom erased."""

import functools
import random

from fakes.flash import Nvm
from hypothesis import given
from hypothesis import strategies as st
from record_books import contents, full_records, open_book
from released import SAMPLES

from minesweeper.game import Game
from minesweeper.play.run import Run
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records import SAVED_GAME, frames
from minesweeper.records.scan import Scan

values = st.lists(st.sampled_from(b"\0\0\0\0\1\xff"), max_size=90).map(bytes)


@given(st.lists(st.tuples(st.sampled_from((1, 4, 33)), values), max_size=40))
def test_any_series_of_changes_reads_back(changes):
    nvm = Nvm()
    book = open_book("RP2040", nvm)
    for number, (key, value) in enumerate(changes):
        book.put(key, value)
        if number % 3:
            book.write()
    book.write()
    assert contents(open_book("RP2040", nvm)) == contents(book)


def test_a_patch_is_never_applied_to_a_value_that_it_was_not_made_for():
    first, second, third = (b"x" * 50 + end for end in (b"aa", b"ba", b"bb"))
    lost, last = frames.pack({4: second}, {4: first}), frames.pack({4: third}, {4: second})
    assert len(last) < 30 and Scan(frames.pack({4: first}) + lost + last).items == {4: third}
    assert Scan(frames.pack({4: first}) + last).items == {4: first}


@functools.cache
def expert_moves(seed):
    game, moves = Game(24, 20, 99, seed, True), [("reveal", (12, 10))]
    game.reveal(12, 10)
    while hint := game.hint():
        moves.append(("flag" if hint.kind == "mine" else "reveal", hint.cell))
        getattr(game, moves[-1][0])(*hint.cell)
    return moves


def erases_in_a_hundred_expert_games(levels, pauses):
    """Each is won with flags, and its pauses are evenly spread."""
    nvm, rng = Nvm("RP2040", frames.pack_apart(full_records(levels))), random.Random(1)
    scores = Scorekeeper(open_book("RP2040", nvm), [])

    def begin():
        scores.begin(run)
        scores.store_beginning()
        return nvm.erases

    for number in range(100):
        run, moves = Run(Game(24, 20, 99, number % 2, True), 2), expert_moves(number % 2)
        erases = begin()
        for at, (move, cell) in enumerate(moves):
            getattr(run.game, move)(*cell)
            run.ms, run.clicks = run.ms + rng.randrange(900), at
            if at in [len(moves) * pause // 4 for pause in range(1, pauses + 1)]:
                scores.save(run, "pause")
                assert nvm.erases == erases, "an erase came as the player might unplug"
                erases = begin()
        scores.count(run)
        scores.write()
        assert nvm.erases == erases and not scores.fault
    return nvm.erases


def test_how_often_expert_games_erase():
    assert erases_in_a_hundred_expert_games(levels=7, pauses=3) <= 30
    assert erases_in_a_hundred_expert_games(levels=7, pauses=0) <= 3


def test_version_2_records_open():
    book = open_book("RP2040", Nvm("RP2040", (SAMPLES / "records-2.bin").read_bytes()))
    stats = book.stats(0, 1)
    assert (stats.played, stats.won, stats.best_ms) == (18, 17, 40_000) and book.store.sealed
    assert book.saves() == [(SAVED_GAME, 2, 9000)]
