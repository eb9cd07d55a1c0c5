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


def test_a_second_pause_keeps_the_first_game_and_the_menu_opens_on_the_new_one(desk):
    shelve(desk, "Expert")
    shelve(desk, "Beginner")
    assert desk.page[1:3] == ["Continue | Expert 0:00", "> Continue | Beginner 0:00"]
    assert len(saves(desk.boot())) == 2 and desk.statistics("Expert")["Played"] == "0"


@pytest.mark.parametrize("how", ["pausing", "idling"])
@pytest.mark.parametrize(
    ("presses", "kept", "lost"),
    [(1, "Beginner Intermediate", "Expert"), (3, "Expert Intermediate", "Beginner")],
)
def test_a_third_game_is_stored_only_once_the_player_gives_one_up(desk, how, presses, kept, lost):
    shelve(desk, "Expert")
    shelve(desk, "Intermediate")
    desk.start()
    before = bytes(desk.circuit.nvm.data)
    desk.press("reset") if how == "pausing" else (desk.skip(IDLE), wake(desk))
    desk.choose("Menu")
    assert desk.page[:2] == ["== Give up which game? ==", "> None: go back"]
    desk.press("reveal")
    assert desk.circuit.nvm.data == before and desk.page[0] == "== Paused, not saved =="
    desk.choose("Menu")
    desk.press(*["down"] * presses, "reveal")
    assert saves(desk.boot()) == [f"Continue | {level}" for level in kept.split()]
    figures = desk.statistics(lost)
    assert (figures["Played"], figures["Won"]) == ("1", "0")


def test_leaving_replaces_no_game_and_the_menu_can_give_one_up(desk):
    levels = ["Expert", "Intermediate", "Standard", "Beginner", "Square"]
    for level in levels:
        desk.start(level)
        leave(desk)
    assert saves(desk) == [f"Continue | {level}" for level in levels]
    desk.choose("Give up a saved game")
    desk.press("down", "reveal")
    assert saves(desk.boot()) == [f"Continue | {level}" for level in levels[1:]]


def test_leaving_says_so_if_all_twenty_six_places_are_taken(desk):
    for _ in range(27):
        desk.start()
        leave(desk)
    assert len(desk.app.context.scores.saved_games()) == 26
    assert desk.lines.count("cannot save this game: too many others are saved") == 1


def test_a_given_board_that_is_given_up_leaves_the_records_alone(desk):
    desk.give("*..", "...", "..*")
    desk.reveal(0, 1)
    desk.press("reset")
    desk.choose("Menu")
    shelve(desk, "Expert")
    shelve(desk, "Beginner")
    desk.press("down", "reveal")
    assert "Continue | Custom" not in saves(desk) and desk.statistics("Custom")["Played"] == "0"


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
