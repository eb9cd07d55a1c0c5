"""What the game does with a wait: it thinks ahead, says that it is busy, and goes on listening."""

import eyes
import pytest
from touchscreen import ALONE, Touched

from minesweeper.logic.hints import Adviser
from minesweeper.views.panel import PanelView, page_layer
from minesweeper.views.panel.page_layer import PageLayer

HOURGLASS = (222, 298, 240, 320)
BLACK = (0, 0, 0)


@pytest.fixture
def thoughts(monkeypatch):
    """The cursor's cell, for each hint that is worked out."""
    cells, think = [], Adviser.think
    monkeypatch.setattr(Adviser, "think", lambda self: cells.append(self._near) or think(self))
    return cells


@pytest.fixture
def warned(console):
    console.start()
    console.hold("reset", 700)
    assert console.shows("Ask again for a hint")
    console.press("up")
    return console


def has_hourglass(console):
    colors = {color for _, color in console.picture().crop(HOURGLASS).getcolors()}
    return BLACK in colors and all(color == BLACK or min(color) > 240 for color in colors)


def test_a_hint_is_worked_out_while_reset_is_held_and_shown_only_at_the_end(warned, thoughts):
    warned.set("reset", True)
    warned.wait(300)
    assert len(thoughts) == 1 and not warned.shows("Press") and not warned.screen.run.unranked
    warned.wait(350)
    assert len(thoughts) == 1 and warned.shows("Press") and warned.lines[-1] == "hint"


def test_a_slow_tap_pauses_and_costs_no_best_time(warned, thoughts):
    warned.hold("reset", 300)
    assert thoughts and warned.shows("Paused") and warned.shows("no best time")
    warned.press("flag")
    warned.wait(400)
    warned.win()
    assert "new best" in warned.lines and "hint" not in warned.lines


def test_a_hint_that_was_never_shown_does_not_outlast_a_move(warned):
    cursor = divmod(warned.screen.cursor, 9)
    named = warned.screen.game.hint(cursor)
    warned.hold("reset", 300)
    warned.press("flag")
    (warned.flag if named.kind == "mine" else warned.reveal)(*named.cell)
    warned.go(*cursor)
    wanted = warned.screen.game.hint(cursor).cell
    for _ in ("warning", "hint"):
        warned.hold("reset", 700)
    assert divmod(warned.screen.cursor, 9) == wanted != named.cell


def test_by_touch_the_pause_page_works_out_the_next_hint_of_a_hinted_game(build, thoughts):
    player = build(Touched, **ALONE).boot()
    player.choose("Beginner")
    player.reveal(4, 4)
    player.touch(120, 16)
    assert not thoughts
    player.choose("Hint")
    player.wait(700)
    player.choose("Hint")
    player.wait(400)
    player.flag(*divmod(player.screen.cursor, 9))
    player.touch(120, 16)
    assert len(thoughts) == 2
    player.choose("Hint")
    assert len(thoughts) == 2 and player.lines.count("hint") == 2


def test_an_hourglass_shows_while_a_hint_is_worked_out(warned, monkeypatch):
    seen, think = [], Adviser.think
    monkeypatch.setattr(Adviser, "think", lambda a: seen.append(has_hourglass(warned)) or think(a))
    warned.hold("reset", 700)
    assert seen == [True] and not has_hourglass(warned)


def test_and_while_a_page_is_opened(console, monkeypatch):
    seen, draw = [], PageLayer._draw
    monkeypatch.setattr(
        PageLayer, "_draw", lambda *given: seen.append(has_hourglass(console)) or draw(*given)
    )
    console.press("up", "reveal")
    assert seen == [False, True] and console.shows("Reading numbers") and not has_hourglass(console)


def test_a_bar_grows_on_black_until_the_menu_is_drawn(build, monkeypatch):
    console, pictures, draw = build(), [], PanelView.__init__

    def look(*given):
        pictures.append(console.picture())
        draw(*given)

    def white_in(picture):
        counts = {color: count for count, color in picture.getcolors()}
        assert len(counts) == 2
        return sum(counts.values()) - counts[BLACK]

    monkeypatch.setattr(PanelView, "__init__", look)
    console.release()
    with console.powered():
        console.build()
    block, hollow = 10 * 10, 6 * 6
    assert white_in(pictures[0]) == 8 * block - 7 * hollow
    assert white_in(console.picture()) == 8 * block - 3 * hollow
    assert eyes.find_text(console.boot().picture(), "Beginner")


def test_a_flick_that_comes_and_goes_while_a_page_is_drawn_is_not_missed(console, monkeypatch):
    make, made = page_layer.picture_of, []

    def slowly(*given):
        made.append(given)
        console.set("down", len(made) in (2, 3))
        console.circuit.advance(20)
        return make(*given)

    console.select("High scores")
    monkeypatch.setattr(page_layer, "picture_of", slowly)
    console.press("reveal")
    assert len(made) > 4 and console.screen.rows[console.screen.selected][0] == "Intermediate"
