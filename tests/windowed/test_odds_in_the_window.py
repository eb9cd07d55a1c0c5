"""The odds under a mouse."""

import eyes
import pygame
import pytest
from PIL import Image
from posted import choose, click, event, in_window, key, sees, tiny, window

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.mark.parametrize("way_back", [click((200, 8), 1), click((120, 144), 3)])
def test_pointing_gives_the_figure_and_no_click_opens_a_cell(monkeypatch, tmp_path, way_back):
    (tmp_path / "board.txt").write_text("*..\n...\n..*\n")

    def script():
        yield click((120, 120), 1)
        yield key(pygame.K_r)
        yield choose("Odds")
        yield event(pygame.MOUSEMOTION, (96, 168))
        assert sees("Here: 33% risk")
        yield click((96, 120), 1) + click((120, 120), 2)
        assert sees("Here: open")
        yield way_back
        assert tiny() == ["_1_", "___", "___"]

    in_window(monkeypatch, script(), "--board", "board.txt", size=(480, 640))


@pytest.mark.parametrize(("zoom", "has_figures"), [("2", True), ("1", False)])
def test_small_tiles_have_figures_where_the_zoom_leaves_room(monkeypatch, zoom, has_figures):
    def script():
        yield key(pygame.K_r)
        yield key(pygame.K_DOWN) * 2 + key(pygame.K_RETURN)
        surface = window().get_surface()
        picture = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        figure = eyes.find_text(picture, "33%")
        assert bool(figure) == has_figures
        if figure:
            yield event(pygame.MOUSEMOTION, (figure[0] // 2, figure[1] // 2))
            assert sees("Here: 33% risk")

    corner_is_a_one = "30x16:0,0,u4" + "0" * 118 + "f"
    in_window(monkeypatch, script(), "--zoom", zoom, "--board", corner_is_a_one)
