"""A finger on a note, and on the HUD beside it."""

import eyes
import pytest
from note_rigs import LONG, act, say, switched_on, take_up

from minesweeper.actions import HINT
from minesweeper.scene import SAFE

FACE = (120, 16)


@pytest.fixture
def game(build):
    return switched_on(build, "touch")


def on_note(game):
    left, top, right, bottom = eyes.note_box(game.picture())
    return (left + right) // 2, (top + bottom) // 2


def test_a_tap_on_advice_asks_for_more_and_never_touches_the_cell_beneath(game):
    board = take_up(game, 24, 20, 99, 8, 9)
    act(game, HINT)
    cells = bytes(board.cells)
    for _ in range(3):
        before = board.note
        game.touch(*on_note(game))
        assert board.note != before and game.shows(board.note[:12])
    assert (game.screen, board.cells) == (board, cells)


def test_a_tap_on_the_warning_costs_no_best_time(game):
    game.choose("Expert")
    game.touch(130, 185)
    act(game, HINT)
    board, place = game.screen, on_note(game)
    cells, warning = bytes(board.cells), board.note
    game.touch(*place)
    game.touch(*place)
    assert (game.screen, board.cells, board.note) == (board, cells, warning)
    assert not board.run.unranked and "hint" not in game.lines


@pytest.mark.parametrize("way", ["hold", "swipe"])
def test_a_note_is_put_away_to_reach_the_cells_beneath(game, way):
    board = take_up(game, 24, 20, 99, 8)
    act(game, HINT)
    (x, y), cells = on_note(game), bytes(board.cells)
    game.touch(x, y, 550) if way == "hold" else game.swipe(x - 60, y, x + 60, y)
    assert not eyes.note_box(game.picture()) and board.cells == cells and board.marks
    cursor = board.cursor
    game.land(x, y)
    assert board.cursor != cursor


def test_a_tap_does_nothing_if_a_note_goes_from_under_the_finger(game):
    board = take_up(game, 24, 20, 99, 8)
    say(game, LONG, {board.cursor: SAFE})
    cells, cursor = bytes(board.cells), board.cursor
    game.land(*on_note(game))
    say(game, "")
    game.lift()
    assert (board.cells, board.cursor) == (cells, cursor)


def test_the_face_still_pauses_and_the_switch_still_works(game):
    board = take_up(game, 24, 20, 99, 8)
    act(game, HINT)
    game.touch(76, 16)
    assert eyes.GLYPHS[eyes.sprite_at(game.picture(), "tiles_24", 24, 64, 4)] == "F" and board.note
    game.touch(*FACE)
    assert game.shows("Paused")


def test_a_tap_on_a_wins_time_leads_to_the_results(game):
    game.start()
    game.win()
    game.touch(*on_note(game))
    assert game.shows("3BV")


@pytest.mark.parametrize("flagging", [False, True])
def test_a_game_is_won_by_the_taps_and_holds_that_hints_ask_for(game, flagging):
    game.choose("Beginner")
    game.reveal(4, 4)
    if flagging:
        game.touch(80, 16)
        game.reveal(*game.covered(mine=True)[0])
        assert game.screen.mines_left == 9
    act(game, HINT)
    for _ in range(60):
        act(game, HINT)
        press = {"Tap": game.reveal, "Hold": game.flag}[game.screen.note.split()[0]]
        press(*divmod(game.screen.cursor, 9))
        if game.screen.state != "playing":
            break
    assert "won" in game.lines


def test_the_face_leads_from_a_lessons_task_to_its_page(game):
    game.choose("How to play", "Reading numbers")
    game.touch(*FACE)
    board = game.screen
    game.touch(*on_note(game))
    assert game.screen is board and board.note
    game.touch(*FACE)
    assert game.screen.title == board.name


def test_taps_on_the_note_lead_through_a_lessons_pictures(game):
    game.choose("How to play", "Reading numbers")
    picture = game.screen
    while game.screen is picture:
        before = (picture.note, picture.cursor)
        game.touch(*on_note(game))
        assert game.screen is not picture or (picture.note, picture.cursor) != before
    assert game.shows("Find a number")
