"""Text and buttons under a board."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from minesweeper.host.blinka import displayio
from minesweeper.host.desktop.bindings import Command
from minesweeper.host.desktop.window.desktop_view import DesktopView
from minesweeper.views.panel.look import FACE, INK, LIGHT, SHADOW
from minesweeper.views.panel.shapes import bevel, box


class Button(NamedTuple):
    """A click on it is the same as its command's key."""

    area: pygame.Rect
    text: str
    command: Command
    is_down: bool = False


class Strip:
    """It lies just below the view's glass, and measures from its own corner."""

    height: int

    def __init__(self, view: DesktopView) -> None:
        self.group = displayio.Group()
        self._view = view
        self._buttons: list[Button] = []
        self._pointer = (-1, -1)
        self._drawn: object = None

    def hear(self, event: pygame.event.Event, x: int, y: int) -> Command | None:
        """Follow the mouse. Returns the command of a button that it has pressed."""
        self._pointer = x, y
        is_press = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        return button.command if is_press and (button := self._pointed_at()) else None

    def let_go(self) -> None:
        """The player has turned from the mouse to the keys, or to another window."""

    def update(self) -> None:
        """Make `group` again if it is out of date."""

    def _begin(self, *content: object) -> bool:
        """Start `group` afresh with the buttons, unless it already shows them and this content."""
        look = self._view.look
        state = (look, look.palette[FACE], self._buttons, content)
        if state == self._drawn:
            return False
        self._drawn, self.group = state, displayio.Group(y=self._view.glass.height)
        for color, top, height in ((FACE, 0, self.height), (SHADOW, 0, 1), (LIGHT, 1, 1)):
            box(look, self.group, color, 0, top, look.width, height)
        for area, text, _, is_down in self._buttons:
            self._write(text, area.centerx, area.y + 1, is_centred=True)
            bevel(look, self.group, (*area.topleft, *area.size), -1 if is_down else 1)
        self._view.glass.refresh()
        return True

    def _write(self, text: str, x: int, y: int, is_centred: bool = False) -> None:
        look = self._view.look
        x -= len(text) * look.char_width // 2 if is_centred else 0
        if text:
            self.group.append(look.lettering(text, look.ink(INK, FACE), x, y))

    def _pointed_at(self) -> Button | None:
        return next((each for each in self._buttons if each.area.collidepoint(self._pointer)), None)
