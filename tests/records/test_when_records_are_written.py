"""When a game, a result or an option reaches the flash, and what the player is told."""

import pytest
from desk import Desk
from fakes.flash import Nvm
from record_books import NRF, SAMD, newer_frame
from stories import leave

from minesweeper.actions import REVEAL
from minesweeper.records import OPTIONS, PLAYED_ON, SAVED_GAME, frames
from minesweeper.records.scan import Scan


@pytest.fixture
def erasing(build):
    """A chip where every write erases, so that only what is urgent is written at once."""
    desk = build(Desk)
    desk.circuit.chip, desk.circuit.nvm = SAMD, Nvm(SAMD)
    return desk.boot()


def test_a_pause_and_playing_on_from_it_are_both_urgent(erasing):
    erasing.start()
    erasing.press("reset")
    erasing.boot().choose("Continue")
    assert erasing.note == ""
    erasing.boot().choose("Continue")
    assert erasing.note == "From the last pause: no best time"


def test_a_new_best_and_the_end_of_a_saved_game_are_urgent(erasing):
    erasing.start()
    erasing.skip(3000)
    erasing.win()
    assert erasing.lines[-3:] == ["won", "new best", "saved"]
    assert erasing.boot().statistics()["Best time"] == "3.00"
    erasing.start()
    erasing.press("reset", "flag")
    erasing.lose()
    assert erasing.lines[-2:] == ["lost", "saved"] and "Continue" not in str(erasing.boot().page)


def test_options_are_written_on_leaving_their_page_and_only_if_changed(erasing):
    erasing.choose("Expert")
    erasing.press("reset")
    erasing.choose("Options")
    erasing.press("flag")
    erasing.choose("Options", "Jump")
    assert erasing.circuit.nvm.writes == 0
    erasing.press("flag")
    erasing.boot().choose("Options")
    assert erasing.page[6].startswith("Jump | < on")


def test_a_shorter_copy_leaves_nothing_of_a_longer_one(erasing):
    erasing.start("Expert")
    erasing.press("reset")
    erasing.boot().choose("Continue")
    erasing.lose()
    data = bytes(erasing.circuit.nvm.data).rstrip(b"\xff")
    assert len(data) < 100 and erasing.boot().statistics("Expert")["Played"] == "1"


def test_a_newer_version_in_either_slot_is_kept_and_then_cleared_from_both(build):
    for place in (0, 4096):
        desk = build(Desk)
        desk.circuit.chip, desk.circuit.nvm = NRF, Nvm(NRF, b"\xff" * place + newer_frame())
        assert desk.boot().page[-1] == "Records are from a newer version"
        desk.choose("High scores", "Clear records", "Clear them")
        assert desk.boot().page[-1].startswith("How to play")


def test_a_game_that_is_paused_after_a_continued_one_has_ended_can_set_a_record(desk):
    desk.start()
    desk.press("reset", "flag")
    desk.lose()
    assert not Scan(bytes(desk.circuit.nvm.data)).items[SAVED_GAME + PLAYED_ON]
    desk.boot().start()
    desk.press("reset", "flag", "reset")
    desk.boot().choose("Continue")
    desk.win()
    assert desk.lines[-3:] == ["won", "new best", "saved"]


def test_saved_is_said_once_for_each_result(desk):
    desk.start()
    desk.lose()
    desk.press("reset", "reveal", "reset")
    assert desk.lines == ["ready 2.0.0", "lost", "saved"]


def test_a_write_that_fails_is_told_once_and_made_good_by_the_next(desk, monkeypatch):
    def refuse(*_):
        raise OSError("worn out")

    with monkeypatch.context() as patch:
        patch.setattr(Nvm, "__setitem__", refuse)
        desk.start()
        desk.lose()
        desk.press("reveal", "flag")
    assert desk.lines[1:] == ["cannot save the records: worn out", "lost"]
    assert desk.page[-2:] == ["Records cannot be saved", "worn out"]
    desk.choose("Expert")
    desk.press("reset")
    assert desk.lines[-1] == "saved" and desk.page[-1].startswith("How to play")
    assert desk.boot().statistics()["Played"] == "1"


def test_leaving_keeps_a_game_under_way_but_not_an_untouched_board(desk):
    desk.choose("Beginner")
    assert "Continue" not in str(leave(desk).page)
    desk.start()
    desk.skip(2000)
    desk.press("left")
    board = desk.text
    leave(desk).choose("Continue")
    assert desk.text == board


def test_leaving_in_the_middle_of_the_last_move_counts_the_game_once(desk):
    desk.start()
    desk.go(*desk.covered(mine=True)[0])
    desk.screen.handle(REVEAL, 0)
    assert leave(desk).statistics()["Played"] == "1"
    desk.start()
    desk.lose()
    assert leave(desk).statistics()["Played"] == "2" and "Continue" not in str(desk.page)


def test_idling_pauses_a_game_under_way_and_only_that(build):
    desk = build(Desk, IDLE_MINUTES=1).boot()
    desk.choose("Beginner")
    for expected in ("Mines 10", "== Paused"):
        desk.skip(60_000)
        desk.press("up")
        desk.skip(30)
        assert desk.text[0].startswith(expected)
        desk.press("reveal")
    assert desk.status == "Mines 10 :-) Time 60"


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("setting", [0, 1])
def test_a_setting_wins_over_its_own_option_and_no_other(desk, stored, setting):
    desk.choose("Options", "Cursor wrap", *["Dark theme"] * stored)
    desk.configure(DARK=setting)
    desk.boot().choose("Options")
    assert ["< on" in row for row in desk.page[1:5]] == [True, True, False, bool(setting)]


def test_a_pause_after_playing_on_is_not_taken_for_a_retry(desk):
    desk.start()
    desk.press("reset", "flag", "reset")
    desk.boot().choose("Continue")
    assert desk.note == ""


@pytest.mark.parametrize("given", [False, True])
def test_only_a_dealt_board_has_a_code_after_a_power_cut(desk, given):
    if given:
        desk.give("*..", "...", "..*")
        desk.reveal(0, 1)
    else:
        desk.start()
    desk.press("reset")
    desk.boot().choose("Continue")
    desk.lose()
    desk.press("reveal")
    assert ("Code | 1100-0000-JZJ" in desk.page) != given and ("Code" in str(desk.page)) != given


def test_a_hint_does_not_make_a_given_board_count(desk):
    desk.give("*..", "...", "..*")
    desk.reveal(0, 1)
    desk.press("hint")
    desk.win()
    desk.press("reveal")
    assert "A given board sets no best time." in desk.page and "saved" not in desk.lines


def test_what_a_later_version_put_after_an_option_is_kept(desk):
    desk.circuit.nvm.data[:64] = frames.pack({OPTIONS: b"\x00later"}).ljust(64, b"\xff")
    desk.boot().choose("Options", "Cursor wrap")
    desk.press("flag")
    assert Scan(bytes(desk.circuit.nvm.data)).items[OPTIONS] == b"\x02later"


def test_a_saved_game_at_a_later_versions_level_is_refused_and_kept(desk):
    desk.start()
    desk.press("reset")
    game = b"\x63" + Scan(bytes(desk.circuit.nvm.data)).items[SAVED_GAME][1:]
    desk.circuit.nvm.data[:] = frames.pack({SAVED_GAME: game}).ljust(4096, b"\xff")
    desk.boot().choose("Continue")
    assert "its level is from a newer version" in " ".join(desk.page)
    assert Scan(bytes(desk.circuit.nvm.data)).items[SAVED_GAME] == game


@pytest.mark.parametrize("pauses", [2, 3, 4])
def test_the_later_of_two_slots_is_the_one_that_is_read(build, pauses):
    desk = build(Desk)
    desk.circuit.chip, desk.circuit.nvm = NRF, Nvm(NRF)
    desk.boot().start()
    for _ in range(pauses):
        desk.skip(1000)
        desk.press("reset", "flag")
    desk.skip(1000)
    desk.press("reset")
    desk.boot().choose("Continue")
    assert desk.status == f"Mines 10 :-) Time {pauses + 1}"


def test_a_continued_game_counts_in_the_mode_that_it_was_dealt_in(desk):
    desk.start()
    desk.press("reset")
    desk.boot().choose("Continue")
    desk.lose()
    assert desk.boot().statistics()["Played"] == "1"
