"""A pygame window: it shows a view at a whole zoom, and its keyboard and mouse are an input."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "minesweeper")
# Or Windows would stretch the picture to a scaled display, and blur it.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")

import pygame

from minesweeper.actions import HINT
from minesweeper.host.desktop import bindings
from minesweeper.host.desktop.window import exchange
from minesweeper.host.desktop.window.composer import compose
from minesweeper.host.desktop.window.desktop_view import DesktopView
from minesweeper.host.desktop.window.flag_mode import FlagMode
from minesweeper.host.desktop.window.frame import Frame
from minesweeper.host.desktop.window.glass import Glass, paint
from minesweeper.host.desktop.window.keys import WindowKeys
from minesweeper.host.desktop.window.mouse import WindowMouse
from minesweeper.host.desktop.window.page import WindowPage
from minesweeper.host.desktop.window.player import Player
from minesweeper.host.desktop.window.player_bar import PlayerBar
from minesweeper.host.desktop.window.risk_figures import RiskFigures
from minesweeper.host.desktop.window.speaker import Speaker
from minesweeper.host.desktop.window.stage import Stage
from minesweeper.host.desktop.window.status_bar import StatusBar
from minesweeper.host.desktop.window.strip import Strip
from minesweeper.host.desktop.window.table import Table, WindowPlay
from minesweeper.language import _
from minesweeper.scene import Board, Page
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.learn.lesson import LessonBoard
from minesweeper.screens.odds import OddsBoard
from minesweeper.views.panel import PanelView

if TYPE_CHECKING:
    from minesweeper.actions import ActionQueue
    from minesweeper.host.desktop.pages import DeskApp
    from minesweeper.host.desktop.preferences import Preferences
    from minesweeper.host.desktop.virtual_panel import Picture
    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import MainView
    from minesweeper.scene import Screen

_NAP_MS = 25
_FEW_CELLS = 32  # Such a board would look absurd if it filled a window.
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
            self.frame = Frame(picture.size, zoom, bool(self._desktop), preferences.size)
        except pygame.error as error:
            raise NoWindowError(str(error)) from None
        pygame.display.set_allow_screensaver(True)
        pygame.key.stop_text_input()  # Or an input method would take the letter keys.
        self.closed = False
        self._is_put_away = self._is_reshaped = False  # Since the screen was last told.
        self.zoom = 1
        self.preferences = preferences
        self.stage = Stage(view, self._meet)
        self.flag_mode = FlagMode(self._desktop, self.frame.window) if self._desktop else None
        self._figures = RiskFigures(self._desktop) if self._desktop else None
        self._picture = picture
        self._keys = WindowKeys(controls, preferences.bindings)
        self._mouse = WindowMouse(view, self.flag_mode) if isinstance(view, PanelView) else None
        self._table: Table | None = None
        self._strip: Strip | None = None
        self._cells: tuple[int, int] | None = None  # The rows and columns to fill the window with.
        self._below = 0  # The strip's height.
        self._events: list[pygame.event.Event] = []
        self._measures: object = None
        self._corner = (0, 0)
        self._is_in_use = False  # X hides a new window for a moment, which is no reason to pause.
        self._follow_size()

    def furnish(self, app: DeskApp) -> None:
        """Give a game the screens that only a window has, and its sound."""
        context = app.context
        context.traits.pages = [(_("Window"), lambda: WindowPage(context, self))]
        if self._desktop:
            table = self._table = Table(context)
            context.player, context.board_of, app.put_away = Player, table.board_of, table.clear
            context.traits.sounds = True
            app.views.append(Speaker())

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
        if self.flag_mode:
            self.flag_mode.update()
        if self._strip:
            self._strip.update()
        if self._figures:
            self._figures.update(self.zoom)
        if not self._picture.changed or (self._desktop and self.stage.is_half_done):
            return False
        surface, self._picture.changed = self.frame.window.get_surface(), False
        paint(self._picture, surface, self._corner, self.zoom)
        if self._figures:
            self._figures.draw(surface, self._corner, self.zoom)
        if self._strip:
            compose(self._strip.group, surface, self._corner, self.zoom)
        self.frame.window.flip()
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
        view, self._strip, self._picture.changed = self._desktop, None, True
        board, keys = self._table and self._table.board, self.preferences.bindings
        if view and isinstance(screen, Player):
            self._strip = PlayerBar(screen, view, keys)
        elif view and board and (screen is board or isinstance(screen, OddsBoard)):
            self._strip = StatusBar(board, view, keys)
        self._below = self._strip.height if self._strip else 0
        if view and isinstance(screen, Board):
            self._cells = None if isinstance(screen, LessonBoard) else (screen.rows, screen.cols)
            self.frame.suit((screen.rows, screen.cols), self._below, view.chosen_tile)
        elif isinstance(screen, Page) and screen.is_home:  # Other pages keep their game's zoom.
            self._cells = None
        self._follow_size()

    def _follow_size(self) -> None:
        picture, view, cells = self._picture, self._desktop, self._cells
        is_tiny = cells and cells[0] * cells[1] <= _FEW_CELLS and not self.frame.is_full
        measures = (*self.frame.measure(None if is_tiny else cells, self._below), self._below)
        if measures == self._measures:
            return
        self._measures, picture.changed = measures, True
        (width, height), self.zoom, tile, below = measures
        size = (width, height - below * self.zoom)
        if view:
            self._is_reshaped |= view.resize(width // self.zoom, height // self.zoom, below, tile)
            self.stage.columns, self.stage.lines = view.columns, view.lines
        else:
            self.zoom = max(1, min(size[0] // picture.size[0], size[1] // picture.size[1]))
        left, top = ((whole - part * self.zoom) // 2 for whole, part in zip(size, picture.size))
        self._corner = (left, top)

    def _must_wait(self, event: pygame.event.Event) -> bool:
        """The cursor cannot follow the mouse during a flood, and later keys need it to.

        The window's own keys skip the queue, so they must wait here too.
        """
        kinds = (*_MOUSE_EVENTS, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.DROPFILE)
        is_leaving = bool(self._table and self._table.context.navigator.plans)
        return is_leaving or (self.stage.screen.blocking and event.type in kinds)

    def _handle(self, event: pygame.event.Event, queue: ActionQueue, now: int) -> None:
        self._is_in_use |= event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        if self._strip and event.type in (pygame.KEYDOWN, pygame.WINDOWFOCUSLOST):
            self._strip.let_go()
        is_left = event.type == pygame.WINDOWFOCUSLOST and self.preferences.auto_pause
        is_hidden = event.type == pygame.WINDOWHIDDEN and self._is_in_use
        if event.type == pygame.WINDOWMINIMIZED or is_hidden or is_left:
            self._is_put_away = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._picture.changed = True
        elif event.type == pygame.QUIT:
            self.closed = True
        elif event.type == pygame.DROPFILE and self._table:
            exchange.drop(self._table, self.stage.screen, event.file)
        elif event.type == pygame.DROPTEXT and self._table:
            exchange.paste(self._table, self.stage.screen, event.text)
        elif event.type in _KEY_EVENTS and (command := self._keys.handle(event, queue, now)):
            self._obey(command, queue)
        if self._mouse:
            for action in self._tell_mouse(self._mouse, event, queue, now):
                queue.put(action)

    def _obey(self, command: bindings.Command, queue: ActionQueue) -> None:
        screen, table = self.stage.screen, self._table
        if command is bindings.QUIT:
            self.closed = True
        elif command is bindings.NEW_GAME:
            if table and table.board and not isinstance(screen, (WindowPlay, LessonBoard)):
                table.restart()  # A page would take the action for "back".
            else:
                queue.put(command.action)
        elif command is bindings.FULL_SCREEN:
            self.frame.toggle_full_screen()
        elif command is bindings.FLAG_MODE and self.flag_mode and self.flag_mode.applies:
            self.flag_mode.toggle()
        elif command is bindings.PASTE and table:
            exchange.paste(table, screen, pygame.scrap.get_text())
        elif command is bindings.COPY and table and isinstance(screen, Player):
            exchange.copy(table, screen.review.timeline.run)
        elif command is bindings.COPY and table and table.board:
            exchange.copy(table, table.board.run)
        elif isinstance(screen, Player):
            screen.obey(command)
        elif command.action:  # A button's. A key's action is queued, and never comes here.
            screen.handle(command.action, 0)
        elif isinstance(screen, WindowPlay):
            screen.obey(command)
        elif command is bindings.ODDS and table and isinstance(screen, OddsBoard):
            screen.handle(HINT, 0)

    def _tell_mouse(
        self, mouse: WindowMouse, event: pygame.event.Event, queue: ActionQueue, now: int
    ) -> list[int]:
        if event.type in _KEY_EVENTS:  # By the time of a queued click, its keys may be up again.
            mouse.modifiers = getattr(event, "mod", 0)
        if event.type == pygame.WINDOWFOCUSLOST:
            return mouse.let_go()
        if event.type not in _MOUSE_EVENTS:
            return mouse.wheel(event) if event.type == pygame.MOUSEWHEEL else []
        pixel = self.frame.in_pixels(event.pos)
        x, y = ((at - corner) // self.zoom for at, corner in zip(pixel, self._corner))
        depth = y - self._picture.size[1]  # Into the strip.
        if self._strip and (command := self._strip.hear(event, x, depth)):
            self._obey(command, queue)
        is_taken = self._strip and depth >= 0 and event.type == pygame.MOUSEBUTTONDOWN
        return [] if is_taken else mouse.handle(event, x, y, now)
