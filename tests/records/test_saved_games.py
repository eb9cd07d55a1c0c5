"""No idle minute, second game or bad bit costs the player a saved game."""

import eyes
import pytest
from desk import Desk
from fakes.flash import Nvm
from record_books import NRF, SAMD, contents, open_book
from stories import IDLE, leave, wake


def saves(desk):
    return [row.removeprefix("> ").rsplit(" ", 1)[0] for row in desk.page if "Continue" in row]


def shelve(desk, level):
    desk.start(level)
    desk.press("reset")
    desk.choose("Menu")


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
