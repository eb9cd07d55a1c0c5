"""For a mouse with no right button: a switch beside the face that makes a click flag."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from minesweeper.host.blinka import displayio
from minesweeper.host.desktop.window.desktop_view import DesktopView
from minesweeper.inputs.panel_clicks import PanelSurface
from minesweeper.language import _
from minesweeper.screens.game.play import Play
from minesweeper.screens.learn.lesson import LessonBoard
from minesweeper.views import tiles
from minesweeper.views.panel.look import LAMP, load_sheet
from minesweeper.views.panel.shapes import box

if TYPE_CHECKING:
    from minesweeper.views.panel.hud import Hud

_SIDE, _RIM, _GAP = 16, 3, 10


class FlagMode:
    """The switch is a flag, which has a lit rim while the mode is on."""

    def __init__(self, view: DesktopView, window: pygame.Window) -> None:
        self.is_on = False
        self._view, self._window = view, window
        self._surface = PanelSurface(view)
        self._hud: Hud | None = None  # The one that has the switch.
        self._switch, self._rim = displayio.Group(), displayio.Group()
        self._sheet = load_sheet(f"{view.look.assets}/tiles_16.bmp", "tiles_16", False, False)

    @property
    def applies(self) -> bool:
        """Whether the screen is a board that takes flags."""
        return isinstance(self._view.screen, (Play, LessonBoard))

    def toggle(self) -> None:
        """The title says it too, as a small window has no room for the switch."""
        self.is_on = not self.is_on
        self._window.title = _("Minesweeper (flag mode)") if self.is_on else "Minesweeper"

    def is_at(self, x: int, y: int) -> bool:
        """Whether a point is on the switch."""
        layer, switch = self._surface.layer, self._switch
        area = pygame.Rect(switch.x, switch.y, _SIDE, _SIDE).inflate(2 * _RIM, 2 * _RIM)
        is_in_view = layer and layer.hud is self._hud and not switch.hidden
        return bool(is_in_view and area.collidepoint(x, y))

    def update(self) -> None:
        """Put the switch in the view's picture, as it now stands."""
        layer = self._surface.layer
        if not (layer and layer.hud):
            return
        if layer.hud is not self._hud:
            self._add_switch(layer.hud, is_at_the_side=bool(layer.fit.left))
        is_hidden = not self.applies or layer.hud.face.tile_height < _SIDE
        if (self._switch.hidden, self._rim.hidden) != (is_hidden, not self.is_on):
            self._switch.hidden, self._rim.hidden = is_hidden, not self.is_on
            self._view.glass.refresh()

    def _add_switch(self, hud: Hud, is_at_the_side: bool) -> None:
        look, face = self._view.look, hud.face
        inset, beyond = (face.tile_width - _SIDE) // 2, face.tile_width + _GAP
        x, y = (inset, beyond) if is_at_the_side else (-_SIDE - _GAP, inset)
        self._hud, self._rim = hud, displayio.Group()
        self._switch = displayio.Group(x=face.x + x, y=face.y + y)
        box(look, self._rim, LAMP, -_RIM, -_RIM, _SIDE + 2 * _RIM, _SIDE + 2 * _RIM)
        flag = look.grid(self._sheet)
        flag[0] = tiles.FLAG
        self._switch.append(self._rim)
        self._switch.append(flag)
        hud.group.append(self._switch)
        self._view.glass.refresh()
