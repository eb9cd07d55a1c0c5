"""Runs the window under posted mouse and key events, at a zoom of 2."""

import eyes
import pygame
from PIL import Image

from minesweeper.host.cli import main
from minesweeper.host.desktop.preferences import remember_size
from minesweeper.host.desktop.window import Window, status_bar

_open = []  # The window.


class Watched(pygame.Window):
    """`latest` is the one that is open. It can stand for one on a display that is `scaled`."""

    latest = icon = surface = None
    scaled = 1

    def __init__(self, *arguments, **flags):
        super().__init__(*arguments, **flags)
        Watched.latest, self.density = self, self.scaled if flags.get("allow_high_dpi") else 1

    def get_surface(self):
        real = super().get_surface()
        if self.density == 1:
            return real
        size = tuple(round(side * self.density) for side in self.size)
        if not (self.surface and self.surface.get_size() == size):
            self.surface = pygame.Surface(size)
        return self.surface

    def set_icon(self, icon):
        self.icon = icon
        super().set_icon(icon)


def window():
    return Watched.latest


def in_window(monkeypatch, script, *arguments, size=None, zoom="2", audio="dummy"):
    """Runs the command, and gives `script` a turn whenever the game has nothing to do.

    A `size` is one that the player has given the window, not counting the status bar.
    """
    if size:
        remember_size((size[0], size[1] + 2 * status_bar.HEIGHT))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", audio)

    def nap(opened):
        _open[:] = [opened]
        if not (opened._events or pygame.event.peek()):
            for event in next(script, [pygame.event.Event(pygame.QUIT)]):
                pygame.event.post(event)

    monkeypatch.setattr(Window, "nap", nap)
    monkeypatch.setattr(pygame, "Window", Watched)
    assert (
        main([*(["--zoom", zoom] if zoom and not size else []), *arguments]) == 0
        and next(script, "finished") == "finished"
    )


def whole_picture(zoom=2):
    surface = window().get_surface()
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return image.resize((image.width // zoom, image.height // zoom), Image.Resampling.NEAREST)


def window_picture():
    """Without the status bar."""
    picture = whole_picture()
    has_bar = not _open or _open[0]._below == status_bar.HEIGHT
    return picture.crop((0, 0, picture.width, picture.height - status_bar.HEIGHT * has_bar))


def sees(text):
    return eyes.find_text(whole_picture(), text)


def choose(label):
    x, y = sees(label)
    return click((x + 2, y + 2), 1)


def click(point, *buttons):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    place = (2 * point[0], 2 * point[1])
    return [pygame.event.Event(kind, button=b, pos=place) for kind in kinds for b in buttons]


def key(code):
    return [pygame.event.Event(kind, key=code) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def event(kind, point, **more):
    return [pygame.event.Event(kind, pos=(2 * point[0], 2 * point[1]), **more)]


def tiny():
    return eyes.tiles(window_picture(), 3, 3, 24, 32)


def typed(code, **more):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    return [pygame.event.Event(kind, key=code, **more) for kind in kinds]


def holding(modifier, events):
    down = pygame.event.Event(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=modifier)
    return [down, *events, pygame.event.Event(pygame.KEYUP, key=pygame.K_LCTRL, mod=0)]


def wheel(down=0, right=0):
    return [pygame.event.Event(pygame.MOUSEWHEEL, x=right, y=-down)]


def drag(start, end):
    down = event(pygame.MOUSEBUTTONDOWN, start, button=1)
    return down + event(pygame.MOUSEMOTION, end) + event(pygame.MOUSEBUTTONUP, end, button=1)
