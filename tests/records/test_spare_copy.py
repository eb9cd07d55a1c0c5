"""The second copy of the records, on the drive."""

import sys
from unittest import mock

import pytest
from desk import Desk
from fakes.circuit import Circuit
from fakes.drive import Drive
from fakes.flash import CHIPS, Nvm, PowerCutError
from record_books import contents, finish, full_records, nearly_full_log, newer_frame, open_book

from minesweeper.hardware.nvm import copy_records
from minesweeper.records import PLAYED_ON, RECOVERED, SAVED_GAME, SAVES, frames
from minesweeper.records.book import stats_key
from minesweeper.records.scan import Scan


@pytest.fixture
def drive(tmp_path):
    with Drive(tmp_path).fitted() as drive:
        yield drive


def run_boot_py(drive, chip, nvm):
    """As the board is plugged into a computer, which then takes the drive."""
    Circuit(chip=chip).nvm, drive.usb_connected = nvm, False
    with mock.patch.object(sys, "platform", chip):
        copy_records(str(drive.root))
    drive.usb_connected = True
    assert drive.readonly and drive.file.stat().st_size == 12_288


def power_on(drive, chip, nvm, **settings):
    run_boot_py(drive, chip, nvm)
    return open_book(chip, nvm, drive.root, **settings)


@pytest.mark.parametrize("chip", CHIPS)
def test_no_cut_in_an_erase_loses_more_than_the_play_since_power_on(drive, chip):
    old, restored = full_records(2), 0
    for cut_at in range(0, 10_000, 7):
        nvm = Nvm(chip, nearly_full_log(old, 14))
        book = power_on(drive, chip, nvm)
        finish(book, 1, 40_000)
        new, nvm.cut_at = contents(book), cut_at
        try:
            book.write()
            break
        except PowerCutError:
            nvm.cut_at = None
        after = power_on(drive, chip, nvm)
        assert contents(after) in (old, new), cut_at
        restored += after.store.has_news
        again = power_on(drive, chip, nvm)
        assert contents(again) == contents(after) and not again.store.has_news
    assert nvm.erases and cut_at > 500 and (restored > 50 or chip == "nRF52840")


def test_nor_does_a_cut_in_an_erase_that_is_made_in_pieces(drive):
    def small_pieces_only(size):
        if size > 1024:
            raise MemoryError
        return bytearray(size)

    old = full_records(5)
    for cut_at in range(0, 20_000, 97):
        nvm = Nvm("RP2040", nearly_full_log(old, 14))
        book = power_on(drive, "RP2040", nvm)
        finish(book, 1, 40_000)
        new, nvm.cut_at = contents(book), cut_at
        with mock.patch("minesweeper.records.flash.bytearray", small_pieces_only, create=True):
            try:
                book.write()
                break
            except PowerCutError:
                nvm.cut_at = None
        assert contents(power_on(drive, "RP2040", nvm)) in (old, new), cut_at
    assert nvm.erases == 4 and contents(power_on(drive, "RP2040", nvm)) == new


def test_a_cut_while_the_records_are_put_back_leaves_the_copy_to_try_again(drive):
    old = full_records(2)
    power_on(drive, "RP2040", Nvm("RP2040", nearly_full_log(old, 14)))
    for cut_at in range(0, 500, 7):
        nvm = Nvm("RP2040")
        nvm.cut_at = cut_at
        with pytest.raises(PowerCutError):
            power_on(drive, "RP2040", nvm)
        nvm.cut_at = None
        assert contents(power_on(drive, "RP2040", nvm)) == old
    assert drive.writes == 1


def test_the_drive_is_written_once_for_each_power_on_that_follows_play(drive):
    nvm = Nvm()
    book = power_on(drive, "RP2040", nvm)
    for _ in range(300):
        finish(book)
        book.write()
    assert nvm.erases and drive.writes == 0
    for _ in range(3):
        power_on(drive, "RP2040", nvm)
    assert drive.writes == 1


def test_with_a_makers_own_boot_py_the_game_makes_the_copy_if_no_computer_has_the_drive(drive):
    nvm = Nvm("RP2040", frames.pack_apart(full_records(1)))
    open_book("RP2040", nvm, drive.root)
    assert drive.writes == 0
    drive.usb_connected = False
    open_book("RP2040", nvm, drive.root)
    assert drive.readonly and contents(open_book("RP2040", Nvm(), drive.root)) == full_records(1)


@pytest.mark.parametrize("chip", CHIPS)
def test_what_was_cleared_or_finished_does_not_come_back(drive, chip):
    nvm = Nvm(chip, frames.pack_apart(full_records(2) | {SAVED_GAME: b"a game"}))
    book = power_on(drive, chip, nvm)
    book.clear()
    book.remove(SAVED_GAME)
    book.write()
    book.store.rewrite({})
    after = power_on(drive, chip, nvm)
    assert contents(after) == {} and not after.store.has_news


def test_a_game_from_the_copy_sets_no_best_time_as_it_may_have_been_played_on(drive):
    power_on(drive, "RP2040", Nvm("RP2040", frames.pack({SAVED_GAME: b"a game"})))
    restored = contents(power_on(drive, "RP2040", Nvm()))
    assert restored == {SAVED_GAME: b"a game", SAVED_GAME + PLAYED_ON: RECOVERED}


def test_an_item_that_another_program_wrote_over_comes_back(drive):
    nvm = Nvm("RP2040", nearly_full_log(full_records(2), 3000))
    power_on(drive, "RP2040", nvm)
    nvm[0:4] = b"mine"
    assert contents(power_on(drive, "RP2040", nvm)) == full_records(2) and nvm[0:4] == b"mine"


def test_statistics_whose_later_patches_hang_on_a_damaged_one_come_back(drive):
    nvm = Nvm("RP2040", nearly_full_log(full_records(2), 3500))
    book, start = power_on(drive, "RP2040", nvm), len(nvm.data.rstrip(b"\xff"))
    for game in range(5):
        finish(book, 0, 9000 - game)
        book.write()
    power_on(drive, "RP2040", nvm)
    nvm.data[start + 12] ^= 1
    assert power_on(drive, "RP2040", nvm).stats(0, True).best_ms == 8996


def test_a_torn_copy_is_never_used_and_is_made_again(drive):
    nvm = Nvm("RP2040", frames.pack_apart(full_records(2)))
    power_on(drive, "RP2040", nvm)
    good = drive.file.read_bytes()
    drive.file.write_bytes(good[:3840].ljust(12_288, b"\xff"))
    assert contents(open_book("RP2040", Nvm(), drive.root)) == {}
    power_on(drive, "RP2040", nvm)
    assert contents(open_book("RP2040", Nvm(), drive.root)) == full_records(2)


def test_neither_other_data_nor_a_newer_versions_records_reach_the_drive(drive):
    power_on(drive, "RP2040", Nvm("RP2040", b"password" + frames.pack({stats_key(0, 0): b"\1"})))
    power_on(drive, "RP2040", Nvm("RP2040", newer_frame()))
    assert drive.writes == 1 and b"password" not in drive.file.read_bytes()


def test_boot_py_copies_the_part_of_nvm_that_the_settings_name(drive):
    (drive.root / "settings.toml").write_text("MINESWEEPER_NVM_START = 2048\n")
    stale, ours = frames.pack({SAVED_GAME: b"stale"}), frames.pack_apart(full_records(1))
    run_boot_py(drive, "RP2040", Nvm("RP2040", stale.ljust(2048, b"\xff") + ours))
    assert Scan(drive.file.read_bytes()).items == full_records(1)


def test_records_that_would_reach_into_the_padding_are_not_copied(drive, capsys):
    nvm = Nvm("MicroChip SAMD51", frames.pack_apart(dict.fromkeys(SAVES, b"x" * 200)))
    run_boot_py(drive, "MicroChip SAMD51", nvm)
    assert drive.writes == 0 and "give up some saved games" in capsys.readouterr().out


def test_a_file_of_another_size_is_not_written_and_the_console_says_so(drive, capsys):
    drive.file.write_bytes(b"")
    open_book("RP2040", Nvm("RP2040", frames.pack_apart(full_records(1))), drive.root)
    assert drive.file.read_bytes() == b"" and "spare copy" in capsys.readouterr().out


def test_the_player_is_told_once_when_the_copy_was_used(build):
    desk = build(Desk)
    with Drive(desk.folder).fitted() as drive:
        drive.usb_connected = False
        desk.boot().start()
        desk.win()
        best = desk.boot().stats().best_ms
        desk.circuit.nvm.data[:] = b"\xff" * 4096
        assert "back from the spare copy" in " ".join(desk.boot().page)
        desk.press("reveal")
        assert desk.screen.is_home and desk.stats().best_ms == best > 0
        assert desk.boot().screen.is_home
