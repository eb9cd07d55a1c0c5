"""Gentle and tricky boards: what they need, their codes, their records and their long deals."""

import json
from zlib import crc32

import ms_toollib
import pytest
from checker import falls_to
from positions import judge_board
from released import SAMPLES

from minesweeper.actions import FLAG, LEFT, REVEAL
from minesweeper.game import Game, TooDenseError, codes
from minesweeper.game.cells import MINE

SIZES = pytest.mark.parametrize("size", [(9, 9, 10), (16, 16, 40), (24, 20, 99), (4, 16, 10)])


def dealt(size, logic, count):
    for seed in range(count):
        game = Game(*size, seed, no_guess=True, logic=logic)
        first = divmod(seed * 37 % game.grid.size, game.cols)
        game.reveal(*first)
        yield game, first


@SIZES
def test_a_gentle_board_falls_to_single_numbers(size):
    assert all(falls_to(game, first, 0) for game, first in dealt(size, "gentle", 60))
    assert not all(falls_to(game, first, 0) for game, first in dealt(size, "standard", 60))


@SIZES
def test_a_tricky_board_needs_more_than_touching_pairs_and_never_a_guess(size):
    for game, first in dealt(size, "tricky", 40):
        assert not falls_to(game, first, 1) and falls_to(game, first, 2)
        assert ms_toollib.is_solvable(judge_board(game), *first)


@pytest.mark.parametrize("sample", json.loads((SAMPLES / "boards-2.json").read_text()), ids=str)
def test_generators_2_and_3_deal_the_boards_that_they_did(sample):
    game = Game(*sample["size"], sample["seed"], True, sample["logic"])
    game.reveal(*sample["first"])
    again, first = codes.decode(sample["code"])
    again.reveal(*divmod(first, again.cols))
    assert (codes.encode(game), again.cells, again.logic) == (
        sample["code"],
        game.cells,
        game.logic,
    )
    assert crc32(bytes(cell & MINE for cell in game.cells)) == sample["mines_crc32"]


@pytest.mark.parametrize(
    ("seed", "checksum"), [(3, 0x12A02F03), (12, 0xCAEB5D6E), (14, 0x32124235), (141, 0x26F5416B)]
)
def test_boards_that_need_numbers_a_knights_move_apart_are_dealt_as_they_were(seed, checksum):
    game = Game(24, 20, 99, seed, no_guess=True, logic="tricky")
    game.reveal(*divmod(seed * 37 % game.grid.size, game.cols))
    assert crc32(game.cells) == checksum


@pytest.mark.parametrize(("size", "logic"), [((3, 3, 1), "tricky"), ((3, 3, 4), "gentle")])
def test_a_size_that_cannot_have_a_grade_says_so(size, logic):
    game = Game(*size, 1, no_guess=True, logic=logic)
    with pytest.raises(TooDenseError, match=f"no {logic} board of {size[0]}x{size[1]} with"):
        game.reveal(1, 1)
    assert game.state == "ready" and not any(game.cells)


@pytest.mark.parametrize(("no_guess", "logic"), [(True, "fiendish"), (False, "tricky")])
def test_a_grade_that_cannot_be_is_refused(no_guess, logic):
    with pytest.raises(ValueError, match="logic must be standard, or with no_guess gentle or"):
        Game(9, 9, 10, no_guess=no_guess, logic=logic)


def test_the_player_is_offered_a_standard_board_instead(desk):
    desk.configure(LOGIC="tricky")
    desk.boot().choose("Custom")
    desk.screen._size[:] = [5, 5, 1]
    desk.choose("Play")
    desk.press("reveal")
    assert desk.page[0] == "== No tricky board =="
    desk.choose("Play a normal one")
    assert (desk.screen.game.no_guess, desk.screen.game.logic, desk.screen.state != "ready") == (
        True,
        "standard",
        True,
    )


@pytest.mark.parametrize(
    ("step", "logic", "digit"), [("left", "gentle", "2"), ("right", "tricky", "3")]
)
def test_a_grade_is_chosen_saved_continued_and_has_records_of_its_own(desk, step, logic, digit):
    desk.choose("Options")
    desk.select("Logic")
    desk.press(step, "flag")
    assert desk.boot().screen.caption == f"Play {logic} boards"
    desk.start()
    desk.skip(5000)
    desk.press("reset")
    desk.configure(LOGIC="standard")
    desk.boot().choose("Continue")
    desk.wait(400)
    desk.win()
    desk.press("reveal")
    assert f"Code | {digit}100-0000-JZ" in "".join(desk.page)
    assert desk.boot().statistics()["Played"] == "0"
    desk.configure()
    assert desk.boot().statistics()["Best time"] == "5.40"


def test_records_with_grades_and_lessons_open_whole(desk):
    data = (SAMPLES / "records-1-graded.bin").read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    assert desk.boot().screen.caption == "Play tricky boards"
    assert desk.statistics()["Best time"] == "5.00"
    desk.choose("How to play")
    assert desk.page[1:3] == ["Reading numbers | done", "> Flagging mines"]
    desk.press("flag")
    desk.choose("Continue")
    assert (desk.screen.game.logic, desk.screen.rows, desk.screen.state) == (
        "tricky",
        24,
        "playing",
    )


def test_a_long_deal_shows_its_progress_and_can_be_cancelled(build):
    console = build(LOGIC="tricky").boot()
    console.choose("Expert")
    console.use_clock(lambda: console.circuit.advance(5) or console.circuit.now())
    console.app.queue.put(REVEAL)
    with console.powered():
        while not console.shows("Seeking a tricky board: try"):
            for _ in range(10):
                console.app.step()
            assert console.screen.state == "ready"
    console.app.queue.put(LEFT)
    console.app.queue.put(FLAG)
    console.wait(30)
    assert console.tiles() == ["_" * 20] * 24 and not console.shows("Seeking")
    console.press("reveal")
    assert console.screen.game.first == 250 and console.tiles() == console.true_tiles()
