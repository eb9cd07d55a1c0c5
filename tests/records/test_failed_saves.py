"""A save that fails is told where it happens, with why, and is made good."""

import sys
from unittest import mock

import pytest
from desk import Desk
from fakes.flash import Nvm
from record_books import ESP, contents, open_book

from minesweeper.levels import CUSTOM
from minesweeper.memory import anchors

FAULTS = [RuntimeError("NVS Error"), MemoryError("allocating 8192 bytes"), OSError("Timed out")]


@pytest.fixture
def esp(build):
    desk = build(Desk)
    desk.circuit.chip, desk.circuit.nvm = ESP, Nvm(ESP)
    return desk.boot()


def words(desk):
    return " ".join(desk.page)


@pytest.mark.parametrize("fault", FAULTS, ids=repr)
@pytest.mark.parametrize("retry", ["the row", "the menu", "a minute", "another pause"])
def test_the_pause_page_says_why_and_the_save_is_tried_again(esp, fault, retry):
    esp.start()
    esp.circuit.nvm.fault = fault
    esp.press("reset")
    assert esp.page[0] == "== Paused, not saved ==" and f"nvm failed ({fault})" in words(esp)
    assert esp.lines[-1] == f"cannot save the records: nvm failed ({fault})"
    esp.circuit.nvm.fault = None
    if retry == "a minute":
        esp.skip(60_000)
        esp.skip(10)
    elif retry == "another pause":
        esp.press("flag", "reset")
    else:
        esp.choose("Menu" if retry == "the menu" else "Try to save again")
    assert "saved" not in words(esp)
    assert esp.boot().page[1] == "> Continue | Beginner 0:00"


def test_a_win_that_is_not_stored_says_so_on_the_board_and_with_its_results(esp):
    esp.start()
    esp.circuit.nvm.fault = FAULTS[0]
    esp.skip(3000)
    esp.win()
    assert esp.note == "You win in 3.00 s! New best! Save failed." and "saved" not in esp.lines
    esp.press("reveal")
    assert "Not saved: nvm failed (NVS Error)." in words(esp)


def test_options_that_are_not_stored_are_owned_up_to_on_the_way_back(esp):
    esp.circuit.nvm.fault = FAULTS[0]
    esp.choose("Options", "Jump")
    esp.press("flag")
    assert esp.page[-2:] == ["Records cannot be saved", "nvm failed (NVS Error)"]


@pytest.mark.parametrize("fault", FAULTS, ids=repr)
def test_records_that_cannot_be_read_at_first_are_joined_and_not_overwritten(esp, fault):
    esp.start()
    esp.skip(3000)
    esp.win()
    esp.boot().choose("Options", "Jump")
    esp.press("flag")
    esp.start("Expert")
    esp.press("reset")
    esp.circuit.nvm.fault = fault
    assert "Records cannot be read" in esp.boot().page
    esp.choose("Options", "Cursor wrap")
    esp.press("flag")
    esp.start()
    esp.skip(5000)
    esp.win()
    assert "new best" not in esp.lines[-2:]
    esp.press("reset", "reveal")
    esp.circuit.nvm.fault = None
    esp.press("reset")
    assert esp.boot().page[1:3] == ["> Continue | Beginner 0:00", "Continue | Expert 0:00"]
    figures = esp.statistics()
    assert (figures["Played"], figures["Best time"]) == ("2", "3.00")
    esp.choose("Options")
    assert ["< on" in row for row in esp.page[1:6]] == [True, True, False, False, True]


def test_an_esp32s_copy_of_its_nvm_has_room_set_aside_except_while_it_is_needed():
    nvm, held = Nvm(ESP), []
    book = open_book(ESP, nvm)
    guard = book.store.nvm
    with mock.patch.object(Nvm, "_allow", lambda *_: held.append(guard._room)):
        book.put(2, b"\1")
        book.write()
    assert set(held) == {None} and len(guard._room) == 8192
    assert contents(open_book(ESP, nvm)) == {2: b"\1"}


def test_on_an_esp32_neither_the_last_areas_nor_the_scraps_are_anchored():
    kept = []
    with mock.patch.object(sys, "platform", ESP):
        anchors.anchor_other_areas(kept)
    assert len(kept) == 9


def test_a_full_log_is_erased_though_a_large_board_has_left_the_heap_no_large_piece(desk):
    def small_pieces_only(content=0):
        if content and isinstance(content, int) and content > 1024:
            raise MemoryError
        return bytearray(content)

    desk.app.context.play_new(CUSTOM, 36, 30, 180)
    desk.wait(30)
    desk.press("reveal")
    with (
        mock.patch("minesweeper.records.flash.bytearray", small_pieces_only, create=True),
    ):
        for _ in range(60):
            desk.skip(1000)
            desk.press("reset", "flag")
    assert desk.circuit.nvm.erases > 0 and desk.lines[1:] == []
    assert contents(open_book("RP2040", desk.circuit.nvm)) == contents(desk.app.context.scores.book)
