"""The window, under posted mouse and key events."""

import eyes
import pygame
import pytest
from command import TINY
from PIL import Image

from minesweeper.host.cli import main
from minesweeper.host.desktop.window import Window

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def in_window(monkeypatch, script, *arguments):
    """Runs the command, and gives `script` a turn whenever the game has nothing to do."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def nap(window):
        if not (window._events or pygame.event.peek()):
            for event in next(script, [pygame.event.Event(pygame.QUIT)]):
                pygame.event.post(event)

    monkeypatch.setattr(Window, "nap", nap)
    assert main(["--zoom", "2", *arguments]) == 0 and next(script, "finished") == "finished"


def window_picture():
    surface = pygame.display.get_surface()
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return image.resize((image.width // 2, image.height // 2), Image.Resampling.NEAREST)


def click(point, *buttons):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    place = (2 * point[0], 2 * point[1])
    return [pygame.event.Event(kind, button=b, pos=place) for kind in kinds for b in buttons]


def key(code):
    return [pygame.event.Event(kind, key=code) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


@pytest.mark.parametrize("chord", [(1,), (2,), (1, 3)])
def test_the_mouse_reveals_flags_chords_and_presses_the_face(monkeypatch, chord):
    def script():
        yield click((120, 152), 2)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___"] * 3
        yield click((120, 152), 1) + click((96, 152), 3) + click((120, 152), *chord)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["F1.", "121", "___"]
        yield click((120, 16), 3)
        yield click(eyes.find_text(window_picture(), "Menu"), 1)
        assert eyes.find_text(window_picture(), "Continue")

    in_window(monkeypatch, script(), "--board", TINY)


def test_with_the_right_button_held_every_left_click_is_a_chord(monkeypatch):
    def script():
        yield click((120, 152), 1) + click((96, 152), 3)
        right_down, right_up = click((120, 152), 3)
        yield [right_down] + click((120, 152), 1) + click((144, 200), 1) + [right_up]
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


def event(kind, point, **more):
    return [pygame.event.Event(kind, pos=(2 * point[0], 2 * point[1]), **more)]


def test_a_held_button_sinks_what_it_would_open_and_a_drag_moves_that(monkeypatch):
    def seen():
        return eyes.tiles(window_picture(), 3, 3, 24, 32), eyes.face(window_picture())

    def script():
        yield event(pygame.MOUSEBUTTONDOWN, (96, 152), button=1)
        assert seen() == ([".__", "___", "___"], "pressed")
        yield event(pygame.MOUSEMOTION, (10, 300))
        assert seen() == (["___"] * 3, "normal")
        yield event(pygame.MOUSEMOTION, (120, 152))
        assert seen() == (["_._", "___", "___"], "pressed")
        yield event(pygame.MOUSEBUTTONUP, (120, 152), button=1)
        assert seen() == (["_1_", "___", "___"], "normal")
        yield click((96, 152), 3) + event(pygame.MOUSEBUTTONDOWN, (120, 152), button=2)
        assert seen() == (["F1.", "...", "___"], "pressed")
        yield [pygame.event.Event(pygame.WINDOWFOCUSLOST)]
        assert seen() == (["F1_", "___", "___"], "normal")

    in_window(monkeypatch, script(), "--board", TINY)


@pytest.mark.parametrize("ask", [key(pygame.K_F2), click((120, 16), 1)])
def test_f2_and_the_face_start_a_new_game_but_ask_first_if_one_is_under_way(monkeypatch, ask):
    def script():
        yield click((120, 152), 1) + ask + ask
        if eyes.find_text(window_picture(), "Give this game up?"):
            yield key(pygame.K_RETURN)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32)[0] == "_1_"
        yield ask
        assert eyes.find_text(window_picture(), "Give this game up?")
        yield key(pygame.K_DOWN) + key(pygame.K_RETURN)
        assert eyes.tiles(window_picture(), 3, 3, 24, 32) == ["___"] * 3

    in_window(monkeypatch, script(), "--board", TINY)


def test_minimising_the_window_pauses_the_game(monkeypatch):
    def script():
        yield click((120, 152), 1)
        yield [pygame.event.Event(pygame.WINDOWMINIMIZED)]
        assert eyes.find_text(window_picture(), "Paused")

    in_window(monkeypatch, script(), "--board", TINY)


def test_the_window_shows_what_the_panel_would(monkeypatch, console):
    def script():
        yield key(pygame.K_DOWN) + key(pygame.K_RETURN) + key(pygame.K_SPACE) + key(pygame.K_a)
        board = (0, 32, 240, 320)
        assert eyes._coarse(window_picture().crop(board)) == eyes._coarse(expected.crop(board))

    console.start("Intermediate")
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


def test_a_wide_board_is_turned_to_fit(monkeypatch):
    def script():
        assert eyes.tiles(window_picture(), 30, 16, 9, 32) == ["_" * 16] * 30
        yield []

    in_window(monkeypatch, script(), "--board", "30x16:u8" + "0" * 119)
