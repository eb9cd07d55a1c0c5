"""Going back to a finished board: a look, an undo, or another try."""

import eyes
import pytest
from stories import board, play


def lost(desk):
    """Returns the board as it was before the fatal move, with the cursor on that."""
    desk.start()
    desk.skip(3000)
    desk.flag(*desk.covered(mine=False)[0])
    desk.go(*desk.covered(mine=True)[0])
    before = desk.text
    desk.press("reveal")
    desk.wait(700)
    return before


def test_a_finished_board_can_be_looked_at_again_and_scrolled(build):
    console = build(TILE_SIZE=24).boot()
    console.start("Expert")
    console.lose()
    verdict = console.picture().crop((0, 0, 240, 32)).tobytes()
    console.press("reveal")
    console.choose("See the board")
    assert console.picture().crop((0, 0, 240, 32)).tobytes() == verdict
    console.hold("up", 2500)
    console.hold("left", 2500)
    assert eyes.tiles(console.picture(), 12, 10, 24, 32)[3][:9] == console.true_tiles()[3][:9]


def test_the_fatal_move_is_undone_and_the_loss_stays_counted(desk):
    before = lost(desk)
    desk.press("reveal")
    desk.choose("Undo the mine")
    assert desk.text == before
    desk.press("reset")
    desk.boot().choose("Continue")
    desk.wait(400)
    desk.flag(*next(divmod(i, 9) for i, cell in enumerate(desk.screen.cells) if cell & 0x20))
    desk.win()
    desk.press("reveal")
    assert "A second try sets no best time." in desk.page and "new best" not in desk.lines
    figures = desk.boot().statistics()
    assert (figures["Played"], figures["Won"], figures["Best time"]) == ("1", "0", "-")


def test_undoing_a_chord_covers_all_that_it_opened(desk):
    play(desk, "*.. ... ..*", [(0, 1)], [(1, 0)])
    desk.reveal(0, 1)
    desk.wait(700)
    desk.press("reveal")
    desk.choose("Undo the mine")
    assert board(desk) == ["_X_", "F__", "___"] and desk.screen.game.safe_left == 6


@pytest.mark.parametrize("won", [False, True])
def test_the_same_board_is_tried_again_from_its_opening_for_no_record(desk, won):
    desk.start()
    opening = desk.text
    desk.skip(9000)
    desk.win() if won else desk.lose()
    desk.press("reveal")
    desk.choose("Same board")
    assert desk.text == opening
    desk.win()
    desk.press("reveal")
    assert {"Code | 1100-0000-JZJ", "A second try sets no best time."} <= set(desk.page)
    figures = desk.boot().statistics()
    assert (figures["Played"], figures["Best time"]) == ("1", "9.00" if won else "-")


def test_a_board_that_was_lost_at_its_first_reveal_is_tried_again_untouched(desk):
    play(desk, "*. ..", [(0, 0)])
    desk.wait(700)
    desk.press("reveal")
    desk.choose("Same board")
    assert board(desk) == ["__", "_X"]


def test_the_results_offer_another_game_at_the_level(desk):
    lost(desk)
    desk.press("reveal")
    desk.skip(200)
    desk.choose("Play again")
    assert desk.status == "Mines 10 :-) Time 0" and desk.boot().statistics()["Played"] == "1"
