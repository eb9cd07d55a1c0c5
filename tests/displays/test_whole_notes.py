"""A note goes up in pieces, but is never left half painted while something slow happens."""

import eyes
import pytest

from minesweeper.actions import HINT, PAYLOAD_SHIFT, POINT


@pytest.fixture
def game(build):
    game = build(TILE_SIZE=24).boot()
    game.start("Expert")
    game.wait(300)
    return game


def is_half_painted(game):
    """Whether the board shows through the note's paper."""
    picture = game.picture()
    paper = eyes.note_box(picture)
    return bool(paper) and len(picture.crop(paper).getcolors()) > 2


def step(game):
    with game.powered():
        return game.app.step()


def test_a_note_is_whole_or_gone_while_a_hint_is_worked_out(game):
    """On a board, one step of that work can take half a second to load its code."""
    game.hold("reset", 900)
    assert eyes.note_box(game.picture()) and not is_half_painted(game)
    game.use_clock(lambda: game.circuit.skip(5) or game.circuit.now())
    game.app.queue.put(HINT)
    passes = 0
    while step(game) and game.screen.job:
        passes += 1
        assert not is_half_painted(game)
    assert passes > 1


def test_a_note_that_is_begun_is_finished_before_the_board_is_scrolled(game):
    game.app.queue.put(HINT)
    while not is_half_painted(game):
        assert step(game)
    game.app.queue.put(POINT | 0 << PAYLOAD_SHIFT)
    before = game.panel.pixels
    while is_half_painted(game):
        assert step(game)
    assert game.panel.pixels - before < 240 * 64
