"""The window, under posted mouse and key events."""

import ctypes
import time

import eyes
import pygame
import pytest
from command import TINY
from posted import (
    click,
    drag,
    event,
    holding,
    in_window,
    key,
    sees,
    tiny,
    typed,
    wheel,
    window_picture,
)

from minesweeper.host.desktop.window import Window, player_bar

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.mark.parametrize("chord", [(1,), (2,), (1, 3)])
def test_the_mouse_reveals_flags_chords_and_presses_the_face(monkeypatch, chord):
    def script():
        yield click((120, 120), 2)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___"] * 3
        yield click((120, 120), 1) + click((96, 120), 3) + click((120, 120), *chord)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["F1.", "121", "___"]
        yield click((120, 16), 3)
        yield click(eyes.find_text(window_picture(), "Menu"), 1)
        assert eyes.find_text(window_picture(), "Continue")

    in_window(monkeypatch, script(), "--board", TINY)


def test_with_the_right_button_held_every_left_click_is_a_chord(monkeypatch):
    def script():
        yield click((120, 120), 1) + click((96, 120), 3)
        right_down, right_up = click((120, 120), 3)
        yield [right_down] + click((120, 120), 1) + click((144, 168), 1) + [right_up]
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["F1.", "121", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("letters", ["\u0444\u0430\u0439", "\u03b1\u03c6;"])
def test_letter_keys_go_by_their_place_under_a_russian_or_greek_layout(monkeypatch, letters):
    present, places = Window.present, (pygame.KSCAN_A, pygame.KSCAN_F, pygame.KSCAN_Q)
    left, flag, leave = (
        [
            pygame.event.Event(kind, key=ord(letter), unicode=letter, scancode=place)
            for kind in (pygame.KEYDOWN, pygame.KEYUP)
        ]
        for letter, place in zip(letters, places)
    )

    def script():
        yield left + flag
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___", "F__", "___"]
        yield leave
        assert next(iter(windows)).closed

    windows = set()
    monkeypatch.setattr(Window, "present", lambda self: windows.add(self) or present(self))
    in_window(monkeypatch, script(), "--board", TINY)


def test_a_held_button_sinks_what_it_would_open_and_a_drag_moves_that(monkeypatch):
    def seen():
        return eyes.tiles(window_picture(), 3, 3, 24, 32), eyes.face(window_picture())

    def script():
        yield event(pygame.MOUSEBUTTONDOWN, (96, 120), button=1)
        assert seen() == ([".__", "___", "___"], "pressed")
        yield event(pygame.MOUSEMOTION, (10, 300))
        assert seen() == (["___"] * 3, "normal")
        yield event(pygame.MOUSEMOTION, (120, 120))
        assert seen() == (["_._", "___", "___"], "pressed")
        yield event(pygame.MOUSEBUTTONUP, (120, 120), button=1)
        assert seen() == (["_1_", "___", "___"], "normal")
        yield click((96, 120), 3) + event(pygame.MOUSEBUTTONDOWN, (120, 120), button=2)
        assert seen() == (["F1.", "...", "___"], "pressed")
        yield [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
        assert seen() == (["F1_", "___", "___"], "normal")

    in_window(monkeypatch, script(), "--board", TINY)


def test_minimising_the_window_pauses_the_game(monkeypatch):
    def script():
        yield click((120, 120), 1)
        yield [pygame.event.Event(pygame.WINDOWMINIMIZED)]
        assert eyes.find_text(window_picture(), "Paused")

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("kind", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_a_game_that_is_put_away_in_its_winning_move_is_won_and_not_paused(monkeypatch, kind):
    def script():
        yield click((144, 120), 1)
        yield key(pygame.K_DOWN) * 2 + key(pygame.K_LEFT) * 2
        yield [key(pygame.K_SPACE)[0], pygame.event.Event(kind)]
        assert not sees("Paused") and eyes.face(window_picture()) == "cool"

    monkeypatch.setenv("MINESWEEPER_WINDOW_AUTO_PAUSE", "on")
    monkeypatch.setattr("minesweeper.loop.navigator.Navigator._is_time_up", lambda _: True)
    in_window(monkeypatch, script(), "--board", TINY)


def test_the_window_shows_what_the_panel_would(monkeypatch, console):
    def script():
        yield key(pygame.K_RETURN) + key(pygame.K_SPACE) + key(pygame.K_a)
        board = (12, 35, 228, 251)
        assert eyes._coarse(window_picture().crop(board)) == eyes._coarse(expected.crop(board))

    console.start("Beginner")
    console.press("left")
    expected = console.picture()
    console.release()
    monkeypatch.setenv("MINESWEEPER_SEED", "7")
    in_window(monkeypatch, script())


@pytest.mark.parametrize(
    ("rig", "size"), [("st7735", (160, 128)), ("oled", (128, 32)), ("matrix", (160, 160))]
)
def test_each_rig_has_a_preview(monkeypatch, rig, size):
    def script():
        yield key(pygame.K_SPACE)
        assert window_picture().size == size and len(window_picture().getcolors()) > 1

    in_window(monkeypatch, script(), "--rig", rig)


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI, pygame.KMOD_LALT])
def test_a_click_flags_with_ctrl_and_chords_with_shift(monkeypatch, modifier):
    def script():
        yield click((120, 120), 1) + holding(pygame.KMOD_LSHIFT, click((96, 120), 1))
        assert tiny() == ["_1_", "___", "___"]
        yield holding(modifier, click((96, 120), 1))
        assert tiny() == ["F1_", "___", "___"]
        yield holding(pygame.KMOD_LSHIFT, click((120, 120), 1))
        assert tiny() == ["F1.", "121", "___"]
        yield click((120, 168), 1)
        assert tiny()[2] == "_1_"

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LALT])
def test_a_key_that_is_let_go_in_another_window_does_not_make_a_click_flag(monkeypatch, modifier):
    def script():
        yield [pygame.event.Event(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=modifier)]
        yield click((96, 120), 1)
        assert tiny() == ["F__", "___", "___"]
        yield [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
        yield [pygame.event.Event(pygame.WINDOWFOCUSGAINED), *click((120, 120), 1)]
        assert tiny() == ["F1_", "___", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_RGUI, pygame.KMOD_LALT])
def test_no_key_plays_with_alt_ctrl_or_cmd(monkeypatch, modifier):
    def script():
        for code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_f, pygame.K_r):
            yield typed(code, mod=modifier)
            assert tiny() == ["___"] * 3
        yield typed(pygame.K_RETURN, mod=pygame.KMOD_NUM | pygame.KMOD_CAPS)
        assert tiny() == ["___", "_2_", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


def test_a_chord_that_starts_with_the_right_button_plants_no_flag(monkeypatch):
    def script():
        yield click((120, 120), 1) + click((144, 120), 1) + click((96, 144), 1)
        right_down, right_up = click((120, 120), 3)
        yield [right_down]
        time.sleep(0.1)
        yield []
        yield click((120, 120), 1) + [right_up] + click((144, 168), 3, 1)
        assert tiny() == ["_1.", "121", "___"]
        yield [right_down, right_up]
        assert tiny() == ["F1.", "121", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("pause", [0, 0.1])
def test_the_right_button_flags_while_down_and_may_slide_on_to_chord(monkeypatch, pause):
    def script():
        yield click((120, 120), 1) + event(pygame.MOUSEBUTTONDOWN, (96, 120), button=3)
        if pause:
            time.sleep(pause)
            yield []
            assert tiny()[0] == "F1_"
        yield click((120, 120), 1) + event(pygame.MOUSEBUTTONUP, (120, 120), button=3)
        assert tiny() == ["F1.", "121", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


def test_a_press_that_crosses_the_edge_of_the_board_does_nothing(monkeypatch):
    def script():
        yield click((120, 120), 1) + drag((10, 300), (96, 120)) + drag((96, 120), (120, 16))
        assert tiny() == ["_1_", "___", "___"]

    in_window(monkeypatch, script(), "--board", TINY)


def test_wasd_goes_by_place_under_azerty_and_ctrl_q_quits(monkeypatch):
    def script():
        yield typed(pygame.K_q, unicode="q", scancode=pygame.KSCAN_A)
        yield typed(pygame.K_z, unicode="z", scancode=pygame.KSCAN_W) + key(pygame.K_f)
        assert tiny() == ["F__", "___", "___"]
        yield typed(pygame.K_q, unicode="\x11", scancode=pygame.KSCAN_A, mod=pygame.KMOD_LCTRL)
        assert next(iter(windows)).closed

    windows, present = set(), Window.present
    monkeypatch.setattr(Window, "present", lambda self: windows.add(self) or present(self))
    in_window(monkeypatch, script(), "--board", TINY)


def test_the_keypad_moves_and_reveals(monkeypatch):
    def script():
        yield key(pygame.K_KP8) + key(pygame.K_KP_ENTER) + key(pygame.K_KP4) + key(pygame.K_f)
        yield key(pygame.K_KP2) * 2 + key(pygame.K_KP6) + key(pygame.K_KP_ENTER)
        assert tiny() == ["F1_", "___", "_1_"]

    in_window(monkeypatch, script(), "--board", TINY)


def test_keys_act_where_the_player_last_pointed_or_moved(monkeypatch):
    def script():
        yield event(pygame.MOUSEMOTION, (120, 120)) + key(pygame.K_SPACE)
        yield event(pygame.MOUSEMOTION, (144, 168)) + key(pygame.K_f)
        assert tiny() == ["_1_", "___", "__F"]
        yield key(pygame.K_LEFT) + event(pygame.MOUSEMOTION, (146, 169)) + key(pygame.K_SPACE)
        assert tiny() == ["_1_", "___", "_1F"]

    in_window(monkeypatch, script(), "--board", TINY)


def test_a_window_that_is_hidden_as_it_opens_does_not_pause(monkeypatch):
    def script():
        yield [pygame.event.Event(pygame.WINDOWHIDDEN), pygame.event.Event(pygame.WINDOWSHOWN)]
        assert eyes.counters(window_picture())[0] == "010"
        yield key(pygame.K_LEFT) + [pygame.event.Event(pygame.WINDOWHIDDEN)]
        assert eyes.find_text(window_picture(), "Paused")

    in_window(monkeypatch, script(), "--board", "1100-0000-JZJ")


def field():
    """The 18 columns and 22 rows of a large board that show beside the scroll bars."""
    return eyes.tiles(window_picture().crop((0, 0, 230, 310)), 22, 18, 12, 32)


def flags():
    rows = field()
    assert set("".join(rows)) <= {"_", "F"}
    return [(row, col) for row in range(22) for col in range(18) if rows[row][col] == "F"]


def test_the_wheel_scrolls_a_board_and_keys_act_under_the_pointer(monkeypatch):
    def script():
        yield click((7 + 12 * 9 + 6, 39 + 12 * 11 + 6), 3) + wheel(down=2)
        assert flags() == [(5, 9)]
        yield wheel(right=1) + holding(pygame.KMOD_LSHIFT, wheel(down=1))
        assert flags() == [(5, 3)]
        yield wheel(down=-9)
        yield key(pygame.K_f)
        assert flags() == [(11, 9)]

    in_window(monkeypatch, script(), "--board", "100x100n2000", size=(480, 640))


def test_the_wheel_steps_through_a_page_and_stops_at_its_end(monkeypatch):
    def script():
        yield wheel(down=-3)
        yield wheel(down=1)
        yield key(pygame.K_RETURN)
        assert eyes.counters(window_picture())[0] == "040"

    in_window(monkeypatch, script())


def test_a_scroll_bar_is_dragged_and_opens_nothing(monkeypatch):
    def script():
        yield drag((235, 170), (200, 0)) + drag((115, 315), (0, 200))
        yield click((13, 45), 3) + key(pygame.K_UP) + key(pygame.K_LEFT)
        assert flags() == [(0, 0)]
        yield click((235, 300), 1)
        assert flags() == []
        yield key(pygame.K_f)
        assert flags() == [(11, 9)]

    in_window(monkeypatch, script(), "--board", "100x100n2000", size=(480, 640))


def test_a_thin_scroll_bar_that_lies_over_cells_opens_none(monkeypatch):
    def script():
        before = window_picture().crop((0, 0, 160, 8))
        yield click((159, 64), 3) + click((159, 64), 1) + drag((159, 64), (150, 90))
        assert window_picture().crop((0, 0, 160, 8)) == before
        rows = eyes.tiles(window_picture(), 10, 13, 12, 8)
        assert {row[:-1] for row in rows[:-1]} == {"_" * 12}

    in_window(monkeypatch, script(), "--rig", "st7735", "--board", "100x100n900")


@pytest.mark.parametrize(
    ("rig", "sheet", "width", "corner", "mines"),
    [
        ((), "digits_18", 10, (8, 7), 2000),
        ((), "digits_18", 10, (8, 7), 1000),
        ((), "digits_18", 10, (8, 7), 12345),
        (("--rig", "st7735"), "digits_8", 6, (0, 0), 2000),
        (("--rig", "ili9341"), "digits_18", 10, (8, 7), 2000),
    ],
)
def test_the_counter_has_a_digit_for_every_place(monkeypatch, rig, sheet, width, corner, mines):
    def counter():
        picture, (x, y) = window_picture(), corner
        places = range(len(str(mines)))
        return "".join(str(eyes.sprite_at(picture, sheet, width, x + width * n, y)) for n in places)

    def script():
        assert counter() == str(mines)
        yield key(pygame.K_f)
        assert int(counter()) == mines - 1

    in_window(monkeypatch, script(), *rig, "--board", f"250x250n{mines}")


def test_the_code_page_names_keys_that_work_there(monkeypatch):
    def script():
        yield click(eyes.find_text(window_picture(), "Board code"), 1)
        assert eyes.find_text(window_picture(), "Enter: choose   Esc: back")
        yield key(pygame.K_0) + key(pygame.K_f) + typed(pygame.K_KP8, mod=pygame.KMOD_NUM)
        yield typed(pygame.K_q, unicode="q", scancode=pygame.KSCAN_A)
        assert eyes.find_text(window_picture(), "0F8Q") and not sees("Delete")
        yield key(pygame.K_ESCAPE)
        assert eyes.find_text(window_picture(), "Beginner")

    in_window(monkeypatch, script())


def test_space_plays_a_review_although_the_mouse_has_moved(monkeypatch):
    def reviewed():
        above_the_bar = (0, 0, 240, window_picture().height - player_bar.HEIGHT)
        return eyes.tiles(window_picture().crop(above_the_bar), 3, 3, 24, 32)

    def script():
        yield click((120, 120), 1) + click((144, 120), 1) + click((96, 120), 1)
        time.sleep(0.7)
        yield []
        yield key(pygame.K_SPACE)
        yield click(sees("Review"), 1)
        yield key(pygame.K_RETURN)
        assert reviewed() == ["___"] * 3
        yield event(pygame.MOUSEMOTION, (144, 168)) + key(pygame.K_SPACE)
        deadline = time.monotonic() + 10
        while reviewed()[1] != "_21":
            assert time.monotonic() < deadline
            yield []

    in_window(monkeypatch, script(), "--board", TINY)


def test_the_window_lets_the_screen_lock_and_asks_for_no_input_method(monkeypatch):
    def script():
        assert pygame.display.get_allow_screensaver()
        assert not ctypes.CDLL(pygame.key.__file__).SDL_IsTextInputActive()
        yield []

    in_window(monkeypatch, script())
