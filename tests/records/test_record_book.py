"""Records through power cuts, flipped bits, wear, and other versions."""

import random
import struct

import pytest
from fakes.flash import CHIPS, Nvm, PowerCutError
from hypothesis import given
from hypothesis import strategies as st
from positions import drawn
from record_books import ESP, NRF, SAMD, contents, finish, newer_frame, open_book

from minesweeper.game import Game
from minesweeper.play import saved_game
from minesweeper.play.run import Run
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records import SAVED_GAME, SAVES, STATS, frames
from minesweeper.records.book import Stats


def with_records(chip):
    nvm = Nvm(chip)
    book = open_book(chip, nvm)
    for level in range(3):
        finish(book, level, 50_000)
        book.write()
    return nvm


def cut_at_every_step(chip, is_first_save=False):
    """What a save with a new best and a saved game leaves, wherever the power goes."""
    image = b"" if is_first_save else bytes(with_records(chip).data)
    old, outcomes = contents(open_book(chip, Nvm(chip, image))), []
    for cut_at in range(10_000):
        nvm = Nvm(chip, image)
        book = open_book(chip, nvm)
        finish(book, 1, 40_000)
        book.put(SAVED_GAME, bytes(range(200)))
        new, nvm.cut_at = contents(book), cut_at
        try:
            book.write()
        except PowerCutError:
            nvm.cut_at = None
        else:
            return outcomes
        after = open_book(chip, nvm)
        outcomes.append(
            "old" if contents(after) == old else "new" if contents(after) == new else "lost"
        )
        finish(after, 2, 30_000)
        after.write()
        assert contents(open_book(chip, nvm)) == contents(after)
    raise AssertionError("the save never ended")


@pytest.mark.parametrize("chip", ["RP2040", NRF])
def test_a_cut_at_any_step_leaves_the_old_records_or_the_new(chip):
    outcomes = cut_at_every_step(chip)
    assert len(outcomes) > 200 and "lost" not in outcomes


def test_a_cut_in_a_new_boards_first_save_leaves_all_of_it_or_none():
    assert set(cut_at_every_step(NRF, is_first_save=True)) == {"old", "new"}


@pytest.mark.parametrize("chip", [SAMD, ESP])
def test_with_no_spare_copy_a_cut_can_lose_records_but_the_next_save_works(chip):
    assert "lost" in cut_at_every_step(chip)


@pytest.mark.parametrize("chip", CHIPS)
def test_a_flipped_bit_never_invents_a_record_and_costs_at_most_one(chip):
    image = bytes(with_records(chip).data)
    good = contents(open_book(chip, Nvm(chip, image)))
    places = [at for at in range(len(image)) if set(image[max(0, at - 8) : at + 1]) - {0xFF, 0}]
    for at in [*places, *range(len(places), 4096, 97)]:
        for bit in range(8):
            flipped = bytearray(image)
            flipped[at] ^= 1 << bit
            read = contents(open_book(chip, Nvm(chip, bytes(flipped))))
            assert read.items() <= good.items() and len(read) >= len(good) - 1


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("fill", [b"\xff", b"\0"])
def test_blank_or_cleared_bytes_mean_no_records(chip, fill):
    nvm = Nvm(chip, (fill * 8192)[: CHIPS[chip][0]])
    book = open_book(chip, nvm)
    assert contents(book) == {} and nvm.writes == 0
    finish(book, 0, 1234)
    book.write()
    assert open_book(chip, nvm).stats(0, True).best_ms == 1234


def finish_with_history(book, level, ms):
    run = Run(Game(1, 2, 1, no_guess=True), level)
    run.game.state, run.ms = "won" if ms else "lost", ms
    Scorekeeper(book, []).count(run)


def play_a_thousand(chip):
    nvm, rng = Nvm(chip), random.Random(4)
    book, bests = open_book(chip, nvm), 0
    for _ in range(1000):
        level = rng.randrange(3)
        book.tidy(81)
        erases, best = nvm.erases, book.stats(level, True).best_ms
        book.put(2, bytes((level,)))
        if book.due:
            book.write()
        finish_with_history(book, level, rng.choice((0, rng.randrange(9000, 99_000))))
        if book.due:
            book.write()
        bests += book.stats(level, True).best_ms != best
        assert chip != "RP2040" or nvm.erases == erases, "an erase came at the end of a game"
    return nvm, bests


def test_a_thousand_games_erase_an_rp2_at_most_25_times():
    nvm, _ = play_a_thousand("RP2040")
    assert 0 < nvm.erases <= 25
    assert sum(open_book("RP2040", nvm).stats(level, True).played for level in range(3)) == 1000


@pytest.mark.parametrize("chip", [SAMD, NRF, ESP])
def test_elsewhere_only_a_new_best_is_worth_an_erase(chip):
    nvm, bests = play_a_thousand(chip)
    assert nvm.erases == bests <= 25


def test_statistics_wait_for_a_long_idle_where_every_write_erases(build):
    console = build()
    console.circuit.chip, console.circuit.nvm = SAMD, Nvm(SAMD)
    console.boot().start()
    console.lose()
    assert console.circuit.nvm.writes == 0 and "saved" not in console.lines
    console.skip(60_000)
    assert console.lines[-1] == "saved" and console.boot().stats().played == 1


def test_nothing_is_written_at_start_up_or_during_a_game(console):
    assert console.circuit.nvm.writes == 0
    console.choose("Beginner")
    writes = console.circuit.nvm.writes
    console.press("reveal")
    console.flag(0, 0)
    console.skip(100_000)
    assert console.circuit.nvm.writes == writes


@pytest.mark.parametrize("chip", CHIPS)
def test_the_rest_of_nvm_is_left_alone(chip):
    nvm = Nvm(chip, b"mine" * 256 + b"\xff" * 2048 + b"also" * 256)
    book = open_book(chip, nvm, NVM_START=1024, NVM_SIZE=2048)
    for game in range(200):
        finish(book, 0, 9000 - game)
        book.write()
    assert (nvm[:1024], nvm[3072:4096]) == (b"mine" * 256, b"also" * 256)
    assert open_book(chip, nvm, NVM_START=1024, NVM_SIZE=2048).stats(0, True).won == 200


@pytest.mark.parametrize("chip", CHIPS)
def test_records_that_outgrow_their_part_of_nvm_say_so_and_do_not_spill_over(chip):
    nvm = Nvm(chip, b"mine" * 256 + b"\xff" * 1024 + b"also" * 256)
    book, before = open_book(chip, nvm, NVM_START=1024, NVM_SIZE=1024), bytes(nvm.data)
    for slot in SAVES[:5]:
        book.put(slot, bytes(range(200)))
    with pytest.raises(OSError, match="too little room in nvm; check MINESWEEPER_NVM_SIZE"):
        book.write()
    assert nvm.data == before


def test_a_newer_versions_records_are_not_shown_as_this_versions_figures(desk):
    data = newer_frame(struct.pack("<BH", STATS[1], 29) + b"another layout of the figures")
    desk.circuit.nvm.data[: len(data)] = data
    assert "Records are from a newer version" in " ".join(desk.boot().page)
    figures = desk.statistics()
    assert (figures["Played"], figures["Best time"]) == ("0", "-")


def test_a_newer_versions_records_are_kept_until_the_player_clears_them(build):
    console = build()
    nvm = console.circuit.nvm = Nvm("RP2040", newer_frame())
    console.boot().start()
    console.win()
    assert nvm.writes == 0 and "newer version" in console.lines[0] and "saved" not in console.lines
    assert console.boot().shows("newer version")
    console.choose("High scores", "Clear records", "Clear them")
    assert not console.boot().shows("newer version")


def test_unknown_items_and_longer_or_shorter_ones_are_kept():
    longer, shorter = Stats().pack() + b"more", struct.pack("<II", 7, 3)
    nvm = Nvm("RP2040", frames.pack({0x10: b"later", STATS[1]: longer, STATS[3]: shorter}))
    book = open_book("RP2040", nvm)
    for _ in range(300):
        finish(book)
        book.write()
    book = open_book("RP2040", nvm)
    assert nvm.erases and book.get(0x10) == b"later" and book.get(STATS[1]).endswith(b"more")
    assert (book.stats(1, True).won, book.stats(1, True).best_ms) == (3, 0)


@given(st.integers(1, 12), st.integers(5, 12), st.randoms(use_true_random=False))
def test_a_saved_game_comes_back_whole(rows, cols, rng):
    run = Run(Game(rows, cols, rows * cols // 3, rng.getrandbits(32)), 3, rng.randrange(8))
    run.ms, run.clicks = rng.getrandbits(30), rng.getrandbits(16)
    run.game.flag(0, 0)
    run.game.reveal(rows - 1, cols - 1)
    if run.game.state == "playing":
        back = saved_game.unpack(saved_game.pack(run))
        ignored = {"grid": 0, "changed": 0, "game": 0, "slot": 0}
        assert vars(back.game) | ignored == vars(run.game) | ignored
        assert vars(back) | ignored == vars(run) | ignored


def test_a_saved_game_that_makes_no_sense_is_named(build):
    console = build()
    console.circuit.nvm = Nvm("RP2040", frames.pack({SAVED_GAME: b"\0\x09\x09"}))
    console.boot().choose("Continue")
    assert console.shows("cut short")


def test_a_saved_game_that_lacks_its_last_byte_is_cut_short():
    data = saved_game.pack(Run(drawn("o*.......", "........."), 0))
    assert saved_game.unpack(data).game.first == 0
    with pytest.raises(ValueError, match="it is cut short"):
        saved_game.unpack(data[:-1])
