"""How a board is turned, sized and scrolled to fit a display."""

import eyes
import pytest
import rigs
from console import Console
from panels import ILI9341, panel, wins
from rigs import Terminal
from stories import at_menu
from touchscreen import ALONE, Touched

from minesweeper.views.tiles import PROVED_SAFE


def clockwise(lines):
    return ["".join(line[col] for line in reversed(lines)) for col in range(len(lines[0]))]


def test_expert_turns_to_fill_a_wide_screen_and_stays_the_same_game(build):
    game = build(panel(ILI9341, None, 0, Console), ROTATION=0).boot()
    game.start("Expert")
    game.wait(500)
    tiles, before = game.true_tiles(), eyes.cursor_box(game.picture())
    assert (len(tiles), len(tiles[0])) == (24, 20)
    assert eyes.board(game.picture(), 20, 24, 12) == clockwise(tiles)
    game.press("right", "right", "down")
    after = eyes.cursor_box(game.picture())
    assert (after[0] - before[0], after[1] - before[1]) == (24, 12)
    game.press("reset")
    game.configure()
    game.rotation = 90
    game.boot().choose("Continue")
    game.wait(500)
    assert game.tiles() == tiles


def test_a_tile_size_can_be_chosen(build):
    wins(build(TILE_SIZE=16).boot(), 16)


def test_a_board_that_scrolls_shows_where_the_view_is(build):
    def thumb():
        """How far down the right edge the scroll bar's thumb begins."""
        picture = game.picture()
        edge = [picture.getpixel((picture.width - 1, y)) for y in range(32, picture.height - 4)]
        return edge.index(min(edge, key=sum))

    game = build(TILE_SIZE=24).boot()
    game.choose("Expert")
    places = []
    for row in (0, 15, 23):
        game.go(row, 0)
        game.wait(300)
        places.append(thumb())
    assert places[0] == 0 and 30 < places[1] < 140 < places[2]


def test_a_terminal_says_which_rows_it_shows(build):
    game = build(Terminal).boot()
    game.choose("Expert")
    game.go(0, 0)
    assert game.shows("Rows 1-") and game.shows(" of 24")


def test_a_hint_is_scrolled_into_view(build):
    game = build(TILE_SIZE=24).boot()
    game.start("Expert")
    game.go(0, 0)
    game.wait(300)
    game.hold("reset", 900)  # The first only warns.
    game.hold("reset", 900)
    game.wait(600)
    picture = game.picture()
    corners = [(x, y) for x in range(0, 240, 24) for y in range(32, 297, 12)]
    assert any(eyes.clue_at(picture, 24, x, y) for x, y in corners)


def test_a_verdict_is_scrolled_into_view(build):
    game = build(TILE_SIZE=24).boot()
    game.start("Expert")
    game.reveal(*game.covered(mine=True)[-1])
    game.wait(2500)
    picture = game.picture()
    corners = [(x, y) for x in range(0, 240, 24) for y in range(32, 297, 12)]
    assert game.shows(game.screen.note[:12])
    seen = [eyes.sprite_at(picture, "tiles_24", 24, x, y, 2) for x, y in corners]
    assert PROVED_SAFE in seen


def test_a_board_larger_than_the_screen_scrolls_with_the_cursor(build):
    console = at_menu(build(rigs.Handheld))
    console.start("Expert")
    console.flag(23, 19)
    corner = [row[7:] for row in console.true_tiles()[14:]]
    assert eyes.tiles(console.picture(), 10, 13, 12, 8) == corner
    console.go(0, 0)
    assert eyes.tiles(console.picture(), 10, 13, 12, 8) == [
        r[:13] for r in console.true_tiles()[:10]
    ]


@pytest.mark.parametrize(
    ("rig", "settings", "look"),
    [
        (Console, {"TILE_SIZE": 24}, lambda game: game.picture().crop((0, 32, 240, 320))),
        (Terminal, {}, lambda game: game.text()[1:20]),
    ],
)
def test_a_pause_keeps_the_scroll_position(build, rig, settings, look):
    game = build(rig, **settings).boot()
    game.start("Expert")
    game.go(23, 19)
    game.go(17 if rig is Console else 12, 14)
    game.wait(300)
    before = look(game)
    game.press("reset")
    game.choose("Resume")
    game.wait(300)
    assert look(game) == before


def test_a_pause_keeps_a_view_that_was_dragged_away_from_the_cursor(build):
    game = build(Touched, **ALONE).boot()
    game.choose("Expert")
    game.touch(130, 185)
    game.swipe(200, 290, 20, 60)
    before = game.picture().crop((0, 32, 240, 320))
    game.touch(120, 16)
    game.choose("Resume")
    assert game.picture().crop((0, 32, 240, 320)) == before
