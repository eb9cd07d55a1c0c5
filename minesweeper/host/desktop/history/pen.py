"""Text, buttons and frames in the style of the game's dialogs."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from minesweeper.host.desktop.history.theme import Theme


@cache
def _font_file(is_bold: bool) -> Path | None:
    """The plots' own typeface, without loading their library; or else None, for pygame's."""
    spec = find_spec("matplotlib")
    name = "DejaVuSans-Bold.ttf" if is_bold else "DejaVuSans.ttf"
    path = spec and spec.origin and Path(spec.origin).parent / "mpl-data/fonts/ttf" / name
    return path if path and path.exists() else None


@cache
def _font(size: int, is_bold: bool) -> pygame.font.Font:
    pygame.font.init()
    file = _font_file(is_bold)
    return pygame.font.Font(file, size if file else size * 3 // 2)


class Pen:
    """Draws on one surface. `em` is the height of its letters, and the unit of every measure."""

    def __init__(self, surface: pygame.Surface, theme: Theme, em: int) -> None:
        self.surface = surface
        self.theme = theme
        self.em = em
        self.edge = max(1, em // 7)

    def width_of(self, text: str, is_bold: bool = False) -> int:
        """In pixels."""
        return _font(self.em, is_bold).size(text)[0]

    def cut(self, text: str, width: int, is_bold: bool = False) -> str:
        """As much of `text` as fits, with an ellipsis if that is not all."""
        while len(text) > 1 and self.width_of(text, is_bold) > width:
            text = text.removesuffix("\u2026")[:-1].rstrip() + "\u2026"
        return text

    def wrapped(self, text: str, width: int, color: str) -> pygame.Surface:
        """In as many lines as it needs."""
        return _font(self.em, False).render(text, True, color, None, max(self.em, width))

    def write(self, text: str, color: str, is_bold: bool = False, **place: tuple[int, int]) -> None:
        """`place` is as a pygame Rect's, such as `midleft=(0, 8)`."""
        image = _font(self.em, is_bold).render(text, True, color)
        self.surface.blit(image, image.get_rect(**place))

    def notice(self, text: str, area: pygame.Rect) -> None:
        """A sentence in the place of what the area would show."""
        image = self.wrapped(
            text, min(self.width_of(text) + 1, area.w - 2 * self.em), self.theme.faint
        )
        self.surface.blit(image, image.get_rect(center=area.center))

    def bevel(self, area: pygame.Rect, fill: str, is_sunken: bool = False) -> None:
        """A raised or sunken plate."""
        upper, lower = (self.theme.light, self.theme.shadow)[:: -1 if is_sunken else 1]
        self.surface.fill(lower, area)
        self.surface.fill(upper, (area.x, area.y, area.w - self.edge, area.h - self.edge))
        self.surface.fill(fill, area.inflate(-2 * self.edge, -2 * self.edge))

    def button(self, area: pygame.Rect, label: str, is_down: bool = False) -> None:
        """One that `is_down` is the chosen one of a set."""
        self.bevel(area, self.theme.paper if is_down else self.theme.face, is_down)
        self.write(label, self.theme.ink, is_down, center=area.center)
