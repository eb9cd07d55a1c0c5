"""The game shares nvm with whatever other programs have left there."""

import random

import pytest
from desk import Desk
from fakes.flash import CHIPS, Nvm
from hypothesis import given
from hypothesis import strategies as st
from record_books import ESP, contents, finish, full_records, open_book

from minesweeper.records import frames


def play(chip, nvm, games=150):
    for game in range(games):
        if game % 50 == 0:
            book = open_book(chip, nvm)
        finish(book, 0, 90_000 - game)
        book.write()


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("at", [0, 5, 1000, 2040, 4080])
def test_other_bytes_stay_wherever_they_are(chip, at):
    nvm, theirs = Nvm(chip), b"\7\0high\xff\xffscore\0\0\xff"
    nvm.data[at : at + len(theirs)] = theirs
    play(chip, nvm, 300)
    assert nvm.erases and nvm[at : at + len(theirs)] == theirs
    assert open_book(chip, nvm).stats(0, True).won == 300


@pytest.mark.parametrize("chip", [chip for chip in CHIPS if chip != ESP])
def test_a_single_zero_is_someones_setting(chip):
    nvm = Nvm(chip, b"\0")
    play(chip, nvm, 300)
    assert nvm.data[0] == 0


def test_a_log_that_was_begun_right_after_other_bytes_opens_whole_and_stays_put():
    nvm = Nvm("RP2040", b"mine" + frames.pack_apart(full_records(2)))
    assert contents(open_book("RP2040", nvm)) == full_records(2) and nvm.writes == 0
    play("RP2040", nvm, 300)
    assert nvm[:4] == b"mine"


@given(st.sampled_from(list(CHIPS)), st.integers(0, 4090), st.integers(0, 150))
def test_bytes_written_among_the_records_stay_and_no_old_figure_returns(chip, at, games):
    nvm = Nvm(chip)
    play(chip, nvm, games)
    nvm[at : at + 4] = b"mine"
    won = open_book(chip, nvm).stats(0, True).won
    play(chip, nvm)
    assert nvm[at : at + 4] == b"mine" and open_book(chip, nvm).stats(0, True).won == won + 150


def test_frames_that_other_bytes_cut_off_are_not_read_after_the_records_have_moved():
    nvm = Nvm(
        "RP2040", frames.pack({1: b"a"}).ljust(3000, b"\xff") + b"mine" + frames.pack({1: b"b"})
    )
    book = open_book("RP2040", nvm)
    assert book.get(1) == b"b"
    book.put(1, b"c")
    book.write()
    assert open_book("RP2040", nvm).get(1) == b"c" and nvm[3000:3004] == b"mine"


@pytest.fixture(params=CHIPS)
def crowded(request, build):
    desk, chip = build(Desk), request.param
    desk.theirs = random.Random(3).randbytes(CHIPS[chip][0] - 500)
    desk.circuit.chip, desk.circuit.nvm = chip, Nvm(chip, desk.theirs)
    return desk.boot()


def test_with_too_little_room_the_game_asks_and_opens_on_keeping_the_data(crowded):
    assert "Another program's data fills" in " ".join(crowded.page)
    crowded.press("reveal")
    assert "other data fills nvm" in " ".join(crowded.page)
    crowded.start()
    crowded.win()
    crowded.press("reveal", "flag")
    assert crowded.screen.is_home and crowded.circuit.nvm.writes == 0
    assert crowded.boot().screen.title == "Erase other data?"


def test_with_consent_the_game_takes_all_of_nvm_and_does_not_ask_again(crowded):
    crowded.choose("Erase it")
    assert crowded.screen.is_home and "Records cannot" not in " ".join(crowded.page)
    assert crowded.theirs[-20:] not in crowded.circuit.nvm.data
    crowded.start()
    crowded.win()
    assert crowded.boot().screen.is_home and crowded.stats().won == 1
