"""The odds under a mouse."""

import pygame
import pytest
from posted import choose, click, event, in_window, key, sees, tiny

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.mark.parametrize("way_back", [click((200, 8), 1), click((120, 176), 3)])
def test_pointing_gives_the_figure_and_no_click_opens_a_cell(monkeypatch, tmp_path, way_back):
    (tmp_path / "board.txt").write_text("*..\n...\n..*\n")

    def script():
        yield click((120, 152), 1)
        yield key(pygame.K_r)
        yield choose("Odds")
        yield event(pygame.MOUSEMOTION, (96, 200))
        assert sees("Here: 33% risk")
        yield click((96, 152), 1) + click((120, 152), 2)
        assert sees("Here: open")
        yield way_back
        assert tiny() == ["_1_", "___", "___"]

    in_window(monkeypatch, script(), "--board", "board.txt", size=(480, 640))
