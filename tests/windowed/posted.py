"""Runs the window under posted mouse and key events, at a zoom of 2."""

import eyes
import pygame
from PIL import Image

from minesweeper.host.cli import main
from minesweeper.host.desktop.window import Window
from minesweeper.host.desktop.window.size import remember


def in_window(monkeypatch, script, *arguments, size=None):
    """Runs the command, and gives `script` a turn whenever the game has nothing to do.

    A `size` is one that the player has given the window.
    """
    if size:
        remember(size)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def nap(window):
        if not (window._events or pygame.event.peek()):
            for event in next(script, [pygame.event.Event(pygame.QUIT)]):
                pygame.event.post(event)

    monkeypatch.setattr(Window, "nap", nap)
    assert (
        main([*([] if size else ["--zoom", "2"]), *arguments]) == 0
        and next(script, "finished") == "finished"
    )


def window_picture():
    surface = pygame.display.get_surface()
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return image.resize((image.width // 2, image.height // 2), Image.Resampling.NEAREST)


def sees(text):
    return eyes.find_text(window_picture(), text)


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
