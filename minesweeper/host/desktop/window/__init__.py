"""A pygame window: it shows a view at a whole zoom, and its keyboard and mouse are an input."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")

import pygame

from minesweeper.host.desktop import bindings
from minesweeper.host.desktop.window import player_bar
from minesweeper.host.desktop.window.composer import compose
from minesweeper.host.desktop.window.desktop_view import DesktopView
from minesweeper.host.desktop.window.flag_mode import FlagMode
from minesweeper.host.desktop.window.frame import Frame
from minesweeper.host.desktop.window.glass import Glass, paint
from minesweeper.host.desktop.window.keys import WindowKeys
from minesweeper.host.desktop.window.mouse import WindowMouse
from minesweeper.host.desktop.window.page import WindowPage
from minesweeper.host.desktop.window.player import Player
from minesweeper.host.desktop.window.risk_figures import RiskFigures
from minesweeper.host.desktop.window.stage import Stage
from minesweeper.scene import Board
from minesweeper.screens.dialog import Dialog
from minesweeper.views.panel import PanelView

if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.host.desktop.preferences import Preferences
    from minesweeper.host.desktop.virtual_panel import Picture
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import MainView
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_NAP_MS = 25
_MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)


class NoWindowError(Exception):
    """SDL found nothing to open a window on."""


class Window:
    """A `DesktopView` fills the window, whatever its shape. A rig's preview is centred."""

    def __init__(
        self,
        picture: Glass | Picture,
        view: MainView,
        controls: Controls,
        zoom: int | None,
        preferences: Preferences,
    ) -> None:
        self._desktop = view if isinstance(view, DesktopView) else None
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no screen answers")
            self.frame = Frame(picture.size, zoom, is_elastic=bool(self._desktop))
        except pygame.error as error:
            raise NoWindowError(str(error)) from None
        pygame.display.set_caption("Minesweeper")
        pygame.display.set_allow_screensaver(True)
        pygame.key.stop_text_input()  # Or an input method would take the letter keys.
        self.closed = False
        self._is_put_away = self._is_reshaped = False  # Since the screen was last told.
        self.zoom = 1
        self.preferences = preferences
        self.stage = Stage(view, self._meet)
        self.flag_mode = FlagMode(self._desktop) if self._desktop else None
        self._figures = RiskFigures(self._desktop) if self._desktop else None
        self._picture = picture
        self._keys = WindowKeys(controls, preferences.bindings)
        self._mouse = WindowMouse(view, self.flag_mode) if isinstance(view, PanelView) else None
        self._bar: player_bar.PlayerBar | None = None
        self._events: list[pygame.event.Event] = []
        self._measures: object = None
        self._corner = (0, 0)
        self._is_in_use = False  # X hides a new window for a moment, which is no reason to pause.
        self._follow_size()

    def furnish(self, context: Context) -> None:
        """Give a game the screens that only a window has."""
        context.traits.pages = [("Window", lambda: WindowPage(context, self))]
        if self._desktop:
            context.player = Player

    def tell(self, screen: Screen) -> bool:
        """Of what has happened to the window. True if anything has."""
        has_news = self._is_reshaped or self._is_put_away
        if self._is_reshaped and isinstance(screen, Dialog):
            screen.rebuild()
        if self._is_put_away:
            screen.doze()
        self._is_reshaped = self._is_put_away = False
        return has_news

    def poll(self, queue: ActionQueue, now: int) -> None:
        """Queue the keys and clicks. One event's a pass, so that each meets the right screen."""
        self._events += pygame.event.get()
        while self._events and not (len(queue) or self._must_wait(self._events[0])):
            self._handle(self._events.pop(0), queue, now)
        if self._mouse and not (self._events or len(queue)):
            for action in self._mouse.tick(now):
                queue.put(action)
        self._keys.presses.tick(queue, now)
        self._follow_size()

    def present(self) -> bool:
        """Show the picture. False if it has not changed, or is not whole."""
        surface = pygame.display.get_surface()
        if self.flag_mode:
            self.flag_mode.update()
        if self._bar:
            self._bar.update()
        if self._figures:
            self._figures.update(self.zoom)
        if not (surface and self._picture.changed) or (self._desktop and self.stage.is_half_done):
            return False
        self._picture.changed = False
        paint(self._picture, surface, self._corner, self.zoom)
        if self._figures:
            self._figures.draw(surface, self._corner, self.zoom)
        if self._bar:
            compose(self._bar.group, surface, self._corner, self.zoom)
        pygame.display.flip()
        return True

    def nap(self) -> None:
        """Sleep a moment, or until something happens."""
        if not self._events:
            self._events.append(pygame.event.wait(_NAP_MS))

    def close(self) -> None:
        """Take the window down."""
        self.frame.close()
        pygame.display.quit()

    def _meet(self, screen: Screen) -> None:
        view, self._bar, self._picture.changed = self._desktop, None, True
        if view and isinstance(screen, Player):
            self._bar = player_bar.PlayerBar(screen, view, self.preferences.bindings)
        if view and isinstance(screen, Board):
            self.frame.suit(screen.rows, screen.cols, self._below(), view.look.traits.tile_size)
        self._follow_size()

    def _below(self) -> int:
        """The height of what lies under the view's picture."""
        return player_bar.HEIGHT if self._bar else 0

    def _follow_size(self) -> None:
        measures = (*self.frame.measure(), self._below())
        picture, view = self._picture, self._desktop
        if measures == self._measures:
            return
        self._measures, picture.changed = measures, True
        (width, height), self.zoom, below = measures
        size = (width, height - below * self.zoom)
        if view:
            self._is_reshaped |= view.resize(size[0] // self.zoom, size[1] // self.zoom)
            self.stage.columns, self.stage.lines = view.columns, view.lines
        else:
            self.zoom = max(1, min(size[0] // picture.size[0], size[1] // picture.size[1]))
        left, top = ((whole - part * self.zoom) // 2 for whole, part in zip(size, picture.size))
        self._corner = (left, top)

    def _must_wait(self, event: pygame.event.Event) -> bool:
        """The cursor cannot follow the mouse during a flood, and later keys need it to.

        Keys for the player's bar skip the queue, so they must wait here.
        """
        is_mouse = event.type in (*_MOUSE_EVENTS, pygame.MOUSEWHEEL)
        return self.stage.screen.blocking and (is_mouse or bool(self._bar))

    def _handle(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> None:
        self._is_in_use |= event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        if self._bar and event.type == pygame.KEYDOWN:
            self._bar.hide_tip()
        is_left = event.type == pygame.WINDOWFOCUSLOST and self.preferences.auto_pause
        is_hidden = event.type == pygame.WINDOWHIDDEN and self._is_in_use
        if event.type == pygame.WINDOWMINIMIZED or is_hidden or is_left:
            self._is_put_away = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._picture.changed = True
        elif event.type == pygame.QUIT:
            self.closed = True
        elif event.type in _KEY_EVENTS and (command := self._keys.handle(event, queue, now)):
            self._obey(command)
        if self._mouse:
            for action in self._tell_mouse(self._mouse, event, now):
                queue.put(action)

    def _obey(self, command: bindings.Command) -> None:
        if command is bindings.QUIT:
            self.closed = True
        elif command is bindings.FULL_SCREEN:
            self.frame.toggle_full_screen()
        elif command is bindings.FLAG_MODE and self.flag_mode and self.flag_mode.applies:
            self.flag_mode.toggle()
        elif self._bar:
            self._bar.obey(command)

    def _tell_mouse(self, mouse: WindowMouse, event: pygame.event.Event, now: int) -> list[int]:
        if event.type in _KEY_EVENTS:  # By the time of a queued click, its keys may be up again.
            mouse.modifiers = getattr(event, "mod", 0)
        if event.type == pygame.WINDOWFOCUSLOST:
            if self._bar:
                self._bar.let_go()
            return mouse.let_go()
        if event.type in _MOUSE_EVENTS:
            x, y = ((at - corner) // self.zoom for at, corner in zip(event.pos, self._corner))
            is_taken = self._bar and self._bar.take(event, x, y)
            return [] if is_taken else mouse.handle(event, x, y, now)
        return mouse.wheel(event) if event.type == pygame.MOUSEWHEEL else []
