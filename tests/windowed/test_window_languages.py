"""The window's own pages and bars in each language."""

import pygame
import pytest
from command import TINY
from posted import choose, in_window, key, sees

from minesweeper.host import languages
from minesweeper.language import _
from minesweeper.views.panel.look import Look

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.fixture(params=languages.codes())
def spoken(request, monkeypatch):
    """Every line of text must be within the window."""
    lettering = Look.lettering

    def noted(look, text, ink, x, y):
        assert 0 <= x <= look.width - len(text) * look.char_width, text
        return lettering(look, text, ink, x, y)

    monkeypatch.setattr(Look, "lettering", noted)
    monkeypatch.setenv("MINESWEEPER_LANGUAGE", request.param)


def test_the_bars_and_the_pages(monkeypatch, spoken):
    def script():
        assert sees(_("{0}: odds").format("O"))
        yield key(pygame.K_UP) + key(pygame.K_LEFT) + key(pygame.K_SPACE)
        yield key(pygame.K_v)
        yield key(pygame.K_RETURN)
        assert sees(_("Odds")) and sees(_("Play"))
        yield key(pygame.K_ESCAPE) * 2
        yield choose(_("More"))
        yield key(pygame.K_ESCAPE)
        yield choose(_("High scores"))
        assert sees(_("given"))
        yield key(pygame.K_ESCAPE)
        yield choose(_("Window"))
        assert sees(_("Pause on losing focus")) and sees(_("Fit to each board"))
        yield choose(_("Keys"))
        assert sees(_("Space")) and sees(_("Take a game back"))

    in_window(monkeypatch, script(), "--board", TINY)
