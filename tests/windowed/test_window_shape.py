"""The window's shape, its page of options, and the flag mode."""

import eyes
import pygame
import pytest
from command import TINY
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from posted import (
    Watched,
    choose,
    click,
    holding,
    in_window,
    key,
    sees,
    tiny,
    whole_picture,
    window,
    window_picture,
)

from minesweeper.host import places
from minesweeper.host.desktop.window.frame import shape_for

pytestmark = pytest.mark.usefixtures("a_fresh_user")

WIDE = "30x16:u8" + "0" * 119
LOSE_FOCUS = [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
TO_WINDOW_PAGE = key(pygame.K_UP) * 2 + key(pygame.K_RETURN)


def test_a_wide_board_opens_wide_and_a_small_one_takes_the_usual_shape_again(monkeypatch):
    def script():
        assert window().size == (932, 708)
        assert eyes.tiles(window_picture(), 16, 30, 15, 32) == ["_" * 30] * 16
        yield key(pygame.K_ESCAPE)
        assert window().size == (932, 708)
        yield choose("Beginner")
        assert window().size == (480, 708)

    in_window(monkeypatch, script(), "--board", WIDE)
    assert not places.window_file().exists()


def test_a_size_that_the_player_gave_stays_and_no_board_is_turned_in_it(monkeypatch):
    def script():
        yield key(pygame.K_UP) * 9 + key(pygame.K_RIGHT) * 14 + key(pygame.K_f)
        assert eyes.tiles(window_picture(), 16, 30, 8, 32)[:2] == ["_" * 29 + "F", "_" * 30]

    in_window(monkeypatch, script(), "--board", WIDE, size=(496, 640))


def test_fitting_to_each_board_can_be_switched_on_again(monkeypatch):
    def script():
        yield TO_WINDOW_PAGE
        yield choose("Fit to each board")
        assert window().size == (480, 708)

    in_window(monkeypatch, script(), size=(700, 700))
    assert "SIZE" not in places.window_file().read_text()


@given(st.integers(1, 255), st.integers(1, 255), st.integers(240, 1200), st.integers(320, 700))
def test_a_shape_stays_on_the_desktop_and_shows_any_board_that_can_be_shown(rows, cols, w, h):
    width, height = shape_for((rows, cols), 0, (240, 320), (w, h))
    assert 240 <= width <= w and 320 <= height <= h
    if cols * 8 + 6 <= w and rows * 8 + 38 <= h:
        assert cols * 8 + 6 <= width and rows * 8 + 38 <= height


def test_f11_fills_the_screen_and_is_no_size_to_remember(monkeypatch):
    def script():
        yield key(pygame.K_F11)
        assert window().get_surface().get_size() == pygame.display.get_desktop_sizes()[0]
        yield key(pygame.K_RETURN)
        assert window().size == pygame.display.get_desktop_sizes()[0]
        yield key(pygame.K_F11)
        assert eyes.tiles(window_picture(), 9, 9, 24, 32) == ["_" * 9] * 9

    in_window(monkeypatch, script())
    assert not places.window_file().exists()


def pauses_on_losing_focus(monkeypatch):
    def script():
        yield click((120, 120), 1)
        yield LOSE_FOCUS
        paused.append(bool(sees("Paused")))

    paused = []
    in_window(monkeypatch, script(), "--board", TINY)
    return paused[0]


def test_losing_the_focus_pauses_by_a_stored_option_or_a_setting_that_wins(monkeypatch):
    def script():
        assert not sees("Diagnostics")
        yield TO_WINDOW_PAGE
        yield choose("Pause on losing focus")

    in_window(monkeypatch, script())
    assert pauses_on_losing_focus(monkeypatch)
    monkeypatch.setenv("MINESWEEPER_WINDOW_AUTO_PAUSE", "off")
    assert not pauses_on_losing_focus(monkeypatch)


def test_damaged_options_are_the_usual_ones(monkeypatch, capsys):
    places.window_file().parent.mkdir()
    places.window_file().write_text("MINESWEEPER_WINDOW_AUTO_PAUSE = \0\1")
    assert not pauses_on_losing_focus(monkeypatch)
    assert "window.toml is damaged" in capsys.readouterr().out


@pytest.mark.parametrize("switch", [key(pygame.K_m), click((90, 16), 1)])
def test_in_flag_mode_a_click_flags_a_covered_cell_and_chords_on_a_number(monkeypatch, switch):
    def is_lit():
        assert eyes.sprite_at(window_picture(), "tiles_16", 16, 82, 8) == eyes.GLYPHS.index("F")
        return window_picture().getpixel((80, 16)) == (0, 0xE0, 0)

    def script():
        assert not is_lit()
        yield switch
        assert is_lit() and window().title == "Minesweeper (flag mode)"
        yield holding(pygame.KMOD_LCTRL, click((120, 120), 1)) + click((96, 120), 1)
        assert tiny() == ["F1_", "___", "___"]
        yield click((120, 120), 1)
        assert tiny() == ["F1.", "121", "___"]
        yield switch + click((120, 168), 1)
        assert tiny()[2] == "_1_" and not is_lit()

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize(("scaled", "zoom"), [(2, 4), (1.5, 3)])
def test_a_scaled_display_is_sharp_and_a_click_lands_where_it_points(monkeypatch, scaled, zoom):
    def script():
        yield click((120, 120), 1) + click((96, 120), 3)
        small, real = whole_picture(zoom), whole_picture(1)
        assert (window().size, real.size) == ((480, 708), (240 * zoom, 354 * zoom))
        assert small.resize(real.size, Image.Resampling.NEAREST).tobytes() == real.tobytes()
        assert eyes.tiles(small.crop((0, 0, 240, 320)), 3, 3, 24, 32) == ["F1_", "___", "___"]

    monkeypatch.setattr(Watched, "scaled", scaled)
    in_window(monkeypatch, script(), "--board", TINY)


def test_a_window_that_is_maximised_and_restored_still_fits_each_board(monkeypatch):
    def script():
        for size in ((1024, 740), (480, 708)):
            window().size = size
            yield []
        yield choose("Standard")
        assert window().size == (932, 708)

    in_window(monkeypatch, script())
    assert not places.window_file().exists()


def test_a_window_that_grows_keeps_its_title_bar_on_the_desktop(monkeypatch):
    def script():
        window().position = (20, 30)
        yield choose("Standard")
        assert window().size == (992, 748) and window().position == (0, 67)

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    in_window(monkeypatch, script())
