"""A hint's note in the window, and a mouse on it."""

import eyes
import pygame
import pytest
from posted import choose, click, in_window, key, sees, window_picture

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_a_note_misses_the_cursor_and_a_click_on_it_asks_for_more(monkeypatch, tmp_path):
    def note():
        return window_picture().crop(eyes.note_box(window_picture())).tobytes()

    def middle():
        left, top, right, bottom = eyes.note_box(window_picture())
        return (left + right) // 2, (top + bottom) // 2

    def script():
        yield choose("Expert")
        yield key(pygame.K_SPACE)
        counter = eyes.counters(window_picture())[0]
        yield key(pygame.K_h)
        yield key(pygame.K_h)
        paper, cursor = eyes.note_box(window_picture()), eyes.cursor_box(window_picture())
        assert sees("boxed") and (paper[3] <= cursor[1] or cursor[3] <= paper[1])
        before = note()
        yield click(middle(), 1)
        assert note() != before
        yield click(middle(), 3)
        assert eyes.note_box(window_picture()) is None
        assert eyes.counters(window_picture())[0] == counter == "099"

    (tmp_path / "seeded.toml").write_text("MINESWEEPER_SEED = 7\n")
    in_window(monkeypatch, script(), "--settings", "seeded.toml")


def test_a_note_of_two_lines_hides_no_row_of_a_wide_board(monkeypatch):
    def script():
        yield key(pygame.K_SPACE)
        yield key(pygame.K_h)
        yield key(pygame.K_h)
        _, top, _, bottom = eyes.note_box(window_picture())
        assert sees("boxed") and bottom - top > 20
        rows = eyes.tiles(window_picture(), 16, 30, 16, 32)
        assert "?" not in rows[0] + rows[-1]

    monkeypatch.setenv("MINESWEEPER_SEED", "7")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1440, 900)])
    in_window(monkeypatch, script(), "--board", "standard")
