"""The window's outline: the shape that suits a board, the player's own size, or the full screen."""

from __future__ import annotations

from functools import lru_cache

import pygame

from minesweeper.host import places
from minesweeper.host.desktop.preferences import Size, remember_size
from minesweeper.host.desktop.window.status_bar import HEIGHT as BAR
from minesweeper.views.panel.look import LARGEST_SHEET, TILE_SIZES

_USUAL_TILES = [side for side in TILE_SIZES if side <= 16]
_AMPLE_TILE = 15  # A board that has these in the usual shape needs no other.
_SCROLLING_TILE = 12
_HUD = 32
_RIM = (6, 6)  # The board's frame.
_MARGINS = (16, 52)  # Above and below the board, a note of two lines hides no cell.
_LEAST_SIDE = 240  # Of the picture in a window that the player has sized, if that is large enough.


def _needed(cells: Size, side: int, below: int, margins: Size = _RIM) -> Size:
    return cells[1] * side + margins[0], cells[0] * side + margins[1] + _HUD + below


def _fits(size: Size, within: Size, zoom: int = 1) -> bool:
    return size[0] * zoom <= within[0] and size[1] * zoom <= within[1]


def shape_for(cells: Size, below: int, usual: Size, room: Size, tile: int = 0) -> Size:
    """The picture that best shows so many rows and columns, with so many pixels `below` them."""
    least = (usual[0], max(usual[1], min(usual[1] + below - BAR, room[1])))
    if _fits(_needed(cells, tile or _AMPLE_TILE, below), least):
        return least
    whole = (side for side in _USUAL_TILES if _fits(_needed(cells, side, below), room))
    width, height = _needed(cells, tile or next(whole, _SCROLLING_TILE), below, _MARGINS)
    return max(least[0], min(width, room[0])), max(least[1], min(height, room[1]))


@lru_cache(maxsize=1)  # Every pass asks.
def scale_for(cells: Size, below: int, size: Size, zooms: range, most: int) -> tuple[int, int]:
    """The zoom and the tile that make a framed board largest. The first zoom suits the text."""
    whole = [
        (side * zoom, zoom, side)
        for zoom in zooms
        for side in TILE_SIZES
        if side <= most and _fits(_needed(cells, side, below), size, zoom)
    ]
    # Text is hard to read with no zoom, so that is only for a board that would have to scroll.
    zoomed = [each for each in whole if each[1] > 1 or zooms[0] == 1]
    best = zoomed or [each for each in whole if each[0] >= _AMPLE_TILE]
    return max(best)[1:] if best else (zooms[0], _SCROLLING_TILE)


class Frame:
    """Opens the window. One that `is_elastic` remembers the size that the player gives it.

    The desktop measures windows and the mouse in points. On a scaled display a point is more than
    a pixel, and the picture is drawn in pixels so that it stays sharp.
    """

    def __init__(self, usual: Size, zoom: int | None, is_elastic: bool, last: Size | None) -> None:
        width, height = self._desktop = pygame.display.get_desktop_sizes()[0]
        self.is_full = False
        self._zoom = zoom or max(1, min(width * 2 // 3 // usual[0], height * 7 // 8 // usual[1]))
        usual = self._usual = (usual[0], usual[1] + BAR * is_elastic)
        self._is_elastic = is_elastic
        self._room = (width * 15 // 16 // self._zoom, height * 7 // 8 // self._zoom)
        self._shape = (usual[0] * self._zoom, usual[1] * self._zoom)
        last = last if is_elastic and not zoom else None
        self._own = self._stored = last and (min(last[0], width), min(last[1], height))
        self._asked = {self._shape}  # A desktop may report one of these late.
        size = self._own or self._shape
        self.window = pygame.Window("Minesweeper", size, resizable=True, allow_high_dpi=True)
        self.window.set_icon(pygame.image.load(places.PACKAGE / "host/deploy/icon.bmp"))
        self.window.get_surface()  # If that is not to be had, the game can still use the terminal.

    @property
    def follows_boards(self) -> bool:
        """Whether the player has left its size alone."""
        return self._own is None

    def in_pixels(self, points: Size) -> Size:
        """A place in the window, or a size."""
        pixels, width = self.window.get_surface().get_width(), self.window.size[0]
        return points[0] * pixels // width, points[1] * pixels // width

    def measure(self, cells: Size | None, below: int) -> tuple[Size, int, int]:
        """Its pixels, then the zoom and the tile that fill it with a board of so many `cells`."""
        size = self.window.size
        is_imposed = self.is_full or size in pygame.display.get_desktop_sizes()
        if not is_imposed and (self._own or size not in self._asked):
            is_restored = size == self._shape != self._own and not self._stored  # From maximised.
            self._own = None if is_restored else size
        below = max(below, BAR)  # Or the zoom might change with each pause.
        size, zoom = self.window.get_surface().get_size(), self.in_pixels((self._zoom, 0))[0]
        zooms, most = range(zoom, zoom + 1), LARGEST_SHEET
        if is_imposed or self._own:
            zoom = max(1, min(size[0] // _LEAST_SIDE, size[1] // (_LEAST_SIDE + below)))
            zooms, most = range(zoom, (zoom - 1) // 2, -1), TILE_SIZES[0]
        return size, *(scale_for(cells, below, size, zooms, most) if cells else (zooms[0], 0))

    def suit(self, cells: Size, below: int, tile: int) -> None:
        """Take the shape for a board, now or once the player lets it."""
        width, height = shape_for(cells, below, self._usual, self._room, tile)
        before, self._shape = self._shape, (width * self._zoom, height * self._zoom)
        if self._shape != before and not (self._own or self.is_full):
            self._reshape()

    def toggle_following(self) -> None:
        """Keep the present size, or go back to following the boards."""
        self._own = None if self._own else self._shape
        if not self._own:
            self._stored = None
            remember_size(None)
            if not self.is_full:
                self._reshape()

    def toggle_full_screen(self) -> None:
        """At the desktop's own resolution: pygame's toggle would change the monitor's mode."""
        self.is_full = not self.is_full
        if self.is_full:
            self.window.set_fullscreen(desktop=True)
            return
        self.window.set_windowed()
        if not self._own and self.window.size != self._shape:
            self._reshape()

    def close(self) -> None:
        """Remember the player's size, and take the window down."""
        if self._is_elastic and self._own and self._own != self._stored:
            remember_size(self._own)
        self.window.destroy()

    def _reshape(self) -> None:
        """About its middle, where the pointer is likely to be, but not off the desktop."""
        before = pygame.Rect(self.window.position, self.window.size)
        after, desktop = pygame.Rect((0, 0), self._shape), pygame.Rect((0, 0), self._desktop)
        after.center = before.center
        if desktop.collidepoint(before.center):  # pygame does not say where other monitors are.
            after.clamp_ip(desktop.inflate(0, -desktop.height // 8))  # The title bar needs room.
        self._asked.add(self._shape)
        self.window.size, self.window.position = self._shape, after.topleft
