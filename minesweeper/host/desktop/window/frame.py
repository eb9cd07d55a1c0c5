"""The window's outline: the shape that suits a board, the player's own size, or the full screen."""

from __future__ import annotations

import warnings

import pygame

from minesweeper.host.desktop.window import size as stored
from minesweeper.host.desktop.window.size import Size

_TILES = (16, 15, 12, 10, 9, 8)
_AMPLE_TILE = 15  # A board that has these in the usual shape needs no other.
_SCROLLING_TILE = 12
_HUD = 32
_MARGINS = (16, 52)  # Below the board, two lines of a note and its keys hide no cell.
_LEAST_SIDE = 240  # Of the picture in a window that the player has sized, if that is large enough.


def shape_for(rows: int, cols: int, below: int, usual: Size, room: Size, tile: int = 0) -> Size:
    """The picture that shows a board best, with so many pixels `below` it, in `tile`s if given."""

    def needed(side: int, margins: Size = _MARGINS) -> Size:
        return cols * side + margins[0], rows * side + margins[1] + _HUD + below

    def fits(size: Size, within: Size) -> bool:
        return size[0] <= within[0] and size[1] <= within[1]

    least = (usual[0], max(usual[1], min(usual[1] + below, room[1])))
    if fits(needed(tile or _AMPLE_TILE, (0, 0)), least):
        return least
    whole = (side for side in _TILES if fits(needed(side, (0, 0)), room))
    width, height = needed(tile or next(whole, _SCROLLING_TILE))
    return max(least[0], min(width, room[0])), max(least[1], min(height, room[1]))


class Frame:
    """Opens the window. One that `is_elastic` remembers the size that the player gives it."""

    def __init__(self, usual: Size, zoom: int | None, is_elastic: bool) -> None:
        width, height = self._desktop = pygame.display.get_desktop_sizes()[0]
        self.is_full = False
        self._usual, self._is_elastic = usual, is_elastic
        self._zoom = zoom or max(1, min(6, width * 2 // 3 // usual[0], height * 7 // 8 // usual[1]))
        self._room = (width * 15 // 16 // self._zoom, height * 7 // 8 // self._zoom)
        self._shape = (usual[0] * self._zoom, usual[1] * self._zoom)
        last = stored.recall() if is_elastic and not zoom else None
        self._own = self._stored = last and (min(last[0], width), min(last[1], height))
        self._asked = {self._shape}  # A desktop may report one of these late.
        pygame.display.set_mode(self._own or self._shape, pygame.RESIZABLE)
        # A second set_mode would close the window and open another. pygame 2 has no other way
        # to the one that is open, though it calls this one deprecated.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            self._window = pygame.Window.from_display_module()

    @property
    def follows_boards(self) -> bool:
        """Whether the player has left its size alone."""
        return self._own is None

    def measure(self) -> tuple[Size, int]:
        """Its size, and the zoom for a picture that fills it."""
        size = pygame.display.get_window_size()
        is_imposed = self.is_full or size in pygame.display.get_desktop_sizes()
        if not is_imposed and (self._own or size not in self._asked):
            self._own = size
        if is_imposed or self._own:
            return size, max(1, min(size) // _LEAST_SIDE)
        return size, self._zoom

    def suit(self, rows: int, cols: int, below: int, tile: int) -> None:
        """Take the shape for a board, now or once the player lets it."""
        width, height = shape_for(rows, cols, below, self._usual, self._room, tile)
        before, self._shape = self._shape, (width * self._zoom, height * self._zoom)
        if self._shape != before and not (self._own or self.is_full):
            self._reshape()

    def toggle_following(self) -> None:
        """Keep the present size, or go back to following the boards."""
        self._own = None if self._own else self._shape
        if not self._own:
            self._stored = None
            stored.forget()
            if not self.is_full:
                self._reshape()

    def toggle_full_screen(self) -> None:
        """At the desktop's own resolution: pygame's toggle would change the monitor's mode."""
        self.is_full = not self.is_full
        if self.is_full:
            self._window.set_fullscreen(desktop=True)
            return
        self._window.set_windowed()
        if not self._own and self._window.size != self._shape:
            self._reshape()

    def close(self) -> None:
        """Remember the player's size."""
        if self._is_elastic and self._own and self._own != self._stored:
            stored.remember(self._own)

    def _reshape(self) -> None:
        """About its middle, where the pointer is likely to be, but not off the desktop."""
        before = pygame.Rect(self._window.position, self._window.size)
        after, desktop = pygame.Rect((0, 0), self._shape), pygame.Rect((0, 0), self._desktop)
        after.center = before.center
        if desktop.collidepoint(before.center):  # pygame does not say where other monitors are.
            after.clamp_ip(desktop)
        self._asked.add(self._shape)
        self._window.size, self._window.position = self._shape, after.topleft
