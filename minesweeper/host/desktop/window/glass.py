"""What a view draws on, and how that gets into the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from minesweeper.host.desktop.window.composer import Point, compose

if TYPE_CHECKING:
    from displayio import Group

    from minesweeper.host.desktop.virtual_panel import Picture


class Glass:
    """As much of a display as the panel's view uses. A refresh only notes that one is due."""

    rotation = 0

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.root_group: Group | None = None
        self.changed = True

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height."""
        return self.width, self.height

    def refresh(self) -> None:
        """The groups have changed."""
        self.changed = True


def paint(source: Glass | Picture, surface: pygame.Surface, corner: Point, zoom: int) -> None:
    """Fill the window. A rig's picture has black round it, and a glass its own ground."""
    area = pygame.Rect(corner, (source.size[0] * zoom, source.size[1] * zoom))
    surface.fill("black")
    if not isinstance(source, Glass):
        picture = pygame.image.frombuffer(source.rgb, source.size, "RGB")
        surface.blit(pygame.transform.scale_by(picture.convert(), zoom), corner)
    elif source.root_group is not None:
        surface.set_clip(area)
        compose(source.root_group, surface, corner, zoom)
        surface.set_clip(None)
        seen, (width, height) = surface.get_rect().clip(area), surface.get_size()
        color = surface.get_at((seen.left, seen.bottom - 1))
        surface.fill(color, (0, 0, width, area.top))
        surface.fill(color, (0, 0, area.left, height))
        surface.fill(color, (0, area.bottom, width, height))
        surface.fill(color, (area.right, 0, width, height))
