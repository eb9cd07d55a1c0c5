"""No stray press, idle minute, lucky deal or bad bit costs the player a game or a record."""

import struct

import eyes
import pytest
import rigs
from desk import Desk
from fakes.flash import Nvm
from test_keeping import leave
from test_records import NRF, SAMD, contents, open_book

from minesweeper.records import frames
from minesweeper.records.book import stats_key

IDLE = 300_000


def wake(desk):
    desk.press("up")
    desk.skip(30)


def saves(desk):
    return [row.removeprefix("> ").rsplit(" ", 1)[0] for row in desk.page if "Continue" in row]


def shelve(desk, level):
    desk.start(level)
    desk.press("reset")
    desk.choose("Menu")


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("presses", [2, 3, 4])
def test_reset_again_and_again_only_pauses_and_resumes(console, asleep, presses):
    console.start()
    tiles = console.tiles()
    console.skip(IDLE * asleep)
    console.press(*["reset"] * presses)
    console.boot().choose("Continue")
    assert console.tiles() == tiles and console.stats().played == 0


@pytest.mark.parametrize("way_back", ["Resume", "Continue", "Hint"])
def test_the_press_that_resumes_may_come_twice_over_a_mine(console, way_back):
    console.start()
    console.go(*console.covered(mine=True)[0])
    console.press("reset")
    if way_back == "Continue":
        console.choose("Menu")
    console.choose(way_back)
    console.press(*["reveal"] * 5)
    assert "lost" not in console.lines
    console.wait(300)
    console.lose()
    assert "lost" in console.lines


def test_a_double_press_on_waking_does_not_choose_what_was_selected(desk):
    desk.start()
    board = desk.text[1:]
    desk.press("reset")
    desk.select("Restart")
    desk.skip(IDLE)
    wake(desk)
    desk.press("reveal")
    assert desk.text[1:] == board
    desk.win()
    desk.boot().choose("High scores", "Clear records")
    desk.select("Clear them")
    desk.skip(IDLE)
    wake(desk)
    desk.press("reveal")
    assert desk.boot().statistics()["Won"] == "1"


def test_taps_on_restart_ask_first(build):
    portal = build(rigs.PyPortal).boot()
    portal.start()
    portal.touch(160, 16)
    portal.choose("Restart")
    assert portal.shows("Give this game up?")
    portal.choose("Restart")  # So soon that it is half of a double tap.
    assert portal.shows("Paused") and portal.stats().played == 0
    portal.choose("Restart")
    portal.wait(600)
    portal.choose("Restart")
    assert portal.tiles() == ["_" * 9] * 9 and portal.stats().played == 1


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("how", ["idling", "leaving"])
def test_a_game_that_is_put_down_unasked_is_kept_beside_the_saved_one(desk, given, how):
    shelve(desk, "Expert")
    if given:
        desk.give("*..", "...", "..*")
        desk.reveal(0, 1)
    else:
        desk.start()
    board = desk.text[1:]
    desk.skip(IDLE) if how == "idling" else leave(desk)
    assert saves(desk.boot()) == [
        "Continue | Expert",
        f"Continue | {'Custom' if given else 'Beginner'}",
    ]
    desk.press("reveal")
    assert desk.status.startswith("Mines 99")
    desk.boot().press("down", "reveal")
    assert desk.text[1:] == board
    desk.press("reset")
    assert len(saves(desk.boot())) == 2
    desk.press("down", "reveal")
    desk.skip(300)
    desk.win()
    assert (
        saves(desk.boot()) == ["Continue | Expert"] and desk.statistics("Expert")["Played"] == "0"
    )


def test_with_two_games_kept_idling_stores_no_third_until_the_player_asks(desk):
    shelve(desk, "Expert")
    desk.start("Intermediate")
    leave(desk).start()
    before = bytes(desk.circuit.nvm.data)
    desk.skip(IDLE)
    wake(desk)
    assert desk.circuit.nvm.data == before and "Not saved" in " ".join(desk.page)
    desk.choose("Menu")
    assert saves(desk.boot()) == ["Continue | Beginner", "Continue | Intermediate"]


def test_a_game_that_a_pause_replaces_counts_as_not_won(desk):
    desk.start("Intermediate")
    desk.win()
    shelve(desk.boot(), "Intermediate")
    desk.start()
    desk.press("reset")
    assert desk.page[-1] == "This replaced another saved game."
    figures = desk.boot().statistics("Intermediate")
    assert (figures["Played"], figures["Won"], figures["Streak"]) == ("2", "1", "0")
    assert saves(desk) == ["Continue | Beginner"] and desk.statistics()["Played"] == "0"


def test_a_given_board_that_is_replaced_leaves_the_records_alone(desk):
    desk.give("*..", "...", "..*")
    desk.reveal(0, 1)
    desk.press("reset")
    desk.choose("Menu")
    shelve(desk, "Expert")
    assert desk.statistics("Custom")["Played"] == "0"


def test_a_win_by_the_first_reveal_sets_no_time_and_no_rate(build):
    desk = build(Desk, SEED=16776).boot()
    desk.start()
    desk.skip(700)
    assert desk.lines[-2:] == ["won", "saved"]
    desk.press("reveal")
    assert "No best time | luck" in desk.page
    figures = desk.boot().statistics()
    assert (figures["Won"], figures["Best time"], figures["Best 3BV/s"]) == ("1", "-", "-")


def test_such_a_win_in_stored_records_is_absent_and_can_be_beaten(desk):
    lucky = frames.pack({stats_key(0, True): struct.pack("<IIHHIH", 4, 3, 1, 2, 1, 0xFFFF)})
    desk.circuit.nvm.data[: len(lucky)] = lucky
    figures = desk.boot().statistics()
    assert list(figures.values()) == ["4", "3", "1", "2", "-", "-"]
    desk.start()
    desk.skip(20_000)
    desk.win()
    figures = desk.boot().statistics()
    assert (figures["Best time"], figures["Best 3BV/s"]) == ("20.00", "0.60")


@pytest.mark.parametrize("chip", ["RP2040", NRF, SAMD])
def test_one_flipped_bit_after_winning_a_resumed_game_costs_at_most_one_item(build, chip):
    desk = build(Desk)
    desk.circuit.chip, desk.circuit.nvm = chip, Nvm(chip)
    desk.boot().start()
    desk.press("reset", "flag")
    desk.skip(5000)
    desk.win()
    image = bytes(desk.circuit.nvm.data)
    good = contents(open_book(chip, Nvm(chip, image)))
    for at in (at for at in range(len(image)) if set(image[at - 4 : at + 1]) != {0xFF}):
        flipped = image[:at] + bytes((image[at] ^ 1 << at % 8,)) + image[at + 1 :]
        read = contents(open_book(chip, Nvm(chip, flipped)))
        assert len({key for key, _ in read.items() ^ good.items()}) <= 1


def test_where_every_write_erases_a_pause_a_resume_and_the_end_are_an_erase_each(build):
    desk = build(Desk)
    nvm = desk.circuit.nvm = Nvm(SAMD)
    desk.circuit.chip = SAMD
    desk.boot().start()
    counts = [step() or nvm.erases for step in (lambda: desk.press("reset"),) * 2 + (desk.lose,)]
    assert counts == [1, 2, 3] and "each resume" in (eyes.ROOT / "docs/records.md").read_text()
