"""A pygame window: it shows a picture at a whole zoom, and its keyboard and mouse are an input."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from minesweeper.host.desktop.preview import DesktopView
from minesweeper.host.desktop.window import size as window_size
from minesweeper.host.desktop.window.keys import WindowKeys
from minesweeper.host.desktop.window.mouse import WindowMouse
from minesweeper.host.desktop.window.stage import Stage
from minesweeper.views.panel import PanelView

if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.host.desktop.canvas import Canvas
    from minesweeper.host.desktop.virtual_panel import Picture
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import MainView

_NAP_MS = 25
_MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
_INPUT_EVENTS = (*_MOUSE_EVENTS, pygame.MOUSEWHEEL, pygame.KEYDOWN)
_LEAST_SIDE = 240  # Of a desktop's picture, while the window is large enough.


class NoWindowError(Exception):
    """SDL found nothing to open a window on."""


class Window:
    """A `DesktopView` fills the window, whatever its shape. A rig's preview is centred."""

    def __init__(
        self, picture: Picture, view: MainView, controls: Controls, zoom: int | None
    ) -> None:
        self.closed = False
        self.minimised = self.reshaped = False  # Since these were last cleared.
        self.zoom = 1
        self.stage = Stage(view)
        self._canvas: Canvas | None = None  # The one that is drawn.
        self._picture = picture
        self._view = view
        self._keys = WindowKeys(controls)
        self._mouse = WindowMouse(view) if isinstance(view, PanelView) else None
        self._events: list[pygame.event.Event] = []
        self._size = self._corner = (0, 0)
        self._is_in_use = False  # X hides a new window for a moment, which is no reason to pause.
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no screen answers")
            self._first_size = self._choose_size(zoom)
            pygame.display.set_mode(self._first_size, pygame.RESIZABLE)
        except pygame.error as error:
            raise NoWindowError(str(error)) from None
        pygame.display.set_caption("Minesweeper")
        self._follow_size()

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the keys and clicks. One event's a pass, so that each meets the right screen."""
        self._events += pygame.event.get()
        self._follow_size()
        while self._events and not (len(queue) or self._must_wait(self._events[0])):
            event, canvas = self._events.pop(0), self.stage.canvas
            if canvas and event.type in _INPUT_EVENTS and canvas.take(event):
                canvas.stale = True
                return
            self._handle(event, queue, now)
        if self._mouse and not (self._events or len(queue) or self.stage.canvas):
            for action in self._mouse.tick(now):
                queue.put(action)
        self._keys.presses.tick(queue, now)

    def present(self) -> None:
        """Show the picture, if it has changed."""
        surface = pygame.display.get_surface()
        canvas = self.stage.canvas
        self._picture.changed |= canvas is not self._canvas
        self._canvas = canvas
        if canvas and surface:
            if canvas.stale or self._picture.changed:
                canvas.stale = self._picture.changed = False
                canvas.draw(surface, self.zoom)
                pygame.display.flip()
        elif self._picture.changed and surface:
            self._picture.changed = False
            frame = pygame.image.frombuffer(self._picture.rgb, self._picture.size, "RGB")
            surface.fill(frame.get_at((0, 0)) if isinstance(self._view, DesktopView) else 0)
            surface.blit(pygame.transform.scale_by(frame.convert(), self.zoom), self._corner)
            pygame.display.flip()

    def nap(self) -> None:
        """Sleep a moment, or until something happens."""
        if not self._events:
            self._events.append(pygame.event.wait(_NAP_MS))

    def close(self) -> None:
        """Take the window down."""
        if isinstance(self._view, DesktopView) and self._size != self._first_size:
            window_size.remember(self._size)
        pygame.display.quit()

    def _choose_size(self, zoom: int | None) -> tuple[int, int]:
        (width, height), room = self._picture.size, pygame.display.get_desktop_sizes()[0]
        if not zoom and isinstance(self._view, DesktopView) and (last := window_size.recall()):
            return min(last[0], room[0]), min(last[1], room[1])
        zoom = zoom or max(1, min(6, room[0] * 2 // 3 // width, room[1] * 7 // 8 // height))
        return width * zoom, height * zoom

    def _follow_size(self) -> None:
        size, picture = pygame.display.get_window_size(), self._picture
        if size == self._size:
            return
        self._size, picture.changed = size, True
        if isinstance(self._view, DesktopView):
            self.zoom = max(1, min(size) // _LEAST_SIDE)
            self.reshaped |= self._view.resize(size[0] // self.zoom, size[1] // self.zoom)
            self.stage.columns, self.stage.lines = self._view.columns, self._view.lines
        else:
            self.zoom = max(1, min(size[0] // picture.size[0], size[1] // picture.size[1]))
        left, top = ((whole - part * self.zoom) // 2 for whole, part in zip(size, picture.size))
        self._corner = (left, top)

    def _must_wait(self, event: pygame.event.Event) -> bool:
        """The cursor cannot follow the mouse during a flood, and later keys need it to."""
        screen = self._view.screen if isinstance(self._view, PanelView) else None
        return event.type in (*_MOUSE_EVENTS, pygame.MOUSEWHEEL) and bool(
            screen and screen.blocking
        )

    def _handle(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> None:
        self._is_in_use |= event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        is_put_away = event.type == pygame.WINDOWHIDDEN and self._is_in_use
        if event.type == pygame.WINDOWMINIMIZED or is_put_away:
            self.minimised = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._picture.changed = True
        elif event.type in _KEY_EVENTS:
            self._keys.handle(event, queue, now)
        if self._mouse and not self.stage.canvas:
            for action in self._tell_mouse(self._mouse, event, now):
                queue.put(action)
        self.closed = self.closed or self._keys.quit or event.type == pygame.QUIT

    def _tell_mouse(self, mouse: WindowMouse, event: pygame.event.Event, now: int) -> list[int]:
        if event.type in _MOUSE_EVENTS:
            x, y = ((at - corner) // self.zoom for at, corner in zip(event.pos, self._corner))
            return mouse.handle(event, x, y, now)
        if event.type == pygame.MOUSEWHEEL:
            return mouse.wheel(event)
        if event.type in _KEY_EVENTS:  # By the time of a queued click, its keys may be up again.
            mouse.modifiers = getattr(event, "mod", 0)
        return mouse.let_go() if event.type == pygame.WINDOWFOCUSLOST else []
