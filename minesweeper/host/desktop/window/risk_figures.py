"""The odds in figures, on tiles that a panel finds too small for them but a zoom does not."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from minesweeper.host.blinka import displayio
from minesweeper.host.desktop.window.composer import Point, compose
from minesweeper.views.panel.odds import OddsLayer, bands

if TYPE_CHECKING:
    from minesweeper.host.desktop.window.desktop_view import DesktopView

_AMPLE = 20  # Pixels that hold a figure. With tiles so large, the view writes its own.


class RiskFigures:
    """They take the place of the shapes, in the window's own pixels."""

    def __init__(self, view: DesktopView) -> None:
        self._view = view
        self._layer: OddsLayer | None = None  # While it has no figures of its own.
        self._scale = 0  # Of the letters; 0 if there is no room for them.

    def update(self, zoom: int) -> None:
        """Before the view is painted: give its odds plain tiles, or their shapes again."""
        layer = self._view.layer
        if not (isinstance(layer, OddsLayer) and layer.size < _AMPLE):
            self._layer, self._scale = None, 0
            return
        scale = layer.size * zoom // _AMPLE
        if (layer, scale) != (self._layer, self._scale):
            self._layer, self._scale = layer, scale
            layer.bands.bitmap = bands(layer.look, layer.size, plain=scale > 0)[0]
            while len(layer.strip.key):
                layer.strip.key.pop()
            layer.strip.add_key(plain=scale > 0)

    def draw(self, surface: pygame.Surface, corner: Point, zoom: int) -> None:
        """Over the view's picture."""
        layer = self._layer
        if not (layer and self._scale and layer.board.risks):
            return
        view, risks, side = layer.viewport, layer.board.risks, layer.size * zoom
        left, top = corner[0] + layer.field.x * zoom, corner[1] + layer.field.y * zoom
        figures = {risk: self._figure(risk) for risk in set(risks) if 0 < risk < 100}
        figures.pop(layer.board.usual_risk, None)
        for slot in range(view.rows * view.cols):
            if figure := figures.get(risks[view.index_of(slot)]):
                row, col = divmod(slot, view.cols)
                # A tile's top and left are its grid lines.
                middle = (left + col * side + (side + zoom) // 2, top + row * side + side // 2 + 1)
                surface.blit(figure, figure.get_rect(center=middle))

    def _figure(self, risk: int) -> pygame.Surface:
        look, text = self._view.look, f"{risk}%"
        ink = displayio.Palette(2)  # Black, as the bands are light in every theme.
        ink.make_transparent(0)
        size = (len(text) * look.char_width * self._scale, look.char_height * self._scale)
        figure = pygame.Surface(size, pygame.SRCALPHA)
        compose(look.lettering(text, ink, 0, 0), figure, (0, 0), self._scale)
        return figure
