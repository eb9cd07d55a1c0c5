"""A line of text over the HUD, or if that is too small, over the edge away from its cell."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.clock import since
from minesweeper.report import wrap
from minesweeper.views.panel.look import CHAR_HEIGHT, CHAR_WIDTH, NOTE, NOTE_INK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Bitmap, Palette

    from minesweeper.screens.screen import Board
    from minesweeper.views.panel.board_layer import BoardLayer

_SLAB_COLUMNS = const(9)
_READING_MS = const(1500)


class Note:
    """Goes up and comes down in narrow slabs, so that input never waits for the whole strip."""

    def __init__(self, layer: BoardLayer) -> None:
        look = self._look = layer.look
        self._layer = layer
        self._refresh = layer.refresh
        self._group = displayio.Group(scale=look.scale)
        layer.group.append(self._group)
        _, self._left, top, _ = layer.fit
        self._over_hud = top == 32
        self._has_face = self._over_hud and look.width >= 160
        margin = 36 if self._has_face else 2 if look.mono else 6
        self._columns = (look.width - self._left - margin) // CHAR_WIDTH
        self._lines = 1 if look.height < 64 else 2
        self._text = ""
        self._unread: list[str] = []
        self._low = False
        self._shown_at = 0
        self._drawing: Iterator[None] | None = None

    @property
    def hides_hud(self) -> bool:
        """Whether drawing the HUD now would be wasted."""
        return len(self._group) > 0 and not (self._low or self._left)

    def update(self, board: Board, now: int) -> bool:
        """Draw one slab. False if the note is up to date."""
        view = self._layer.viewport
        low = not self._over_hud and view.slot_of(view.focus) // view.cols < view.rows // 2
        if board.note != self._text or (board.note and low != self._low):
            self._text, self._low = board.note, low
            self._unread = wrap(board.note, self._columns) if board.note else []
            self._turn(board.face, now)
        elif self._unread and since(self._shown_at, now) >= _READING_MS:
            self._turn(board.face, now)
        if self._drawing is None:
            return False
        for _ in self._drawing:
            return True
        self._drawing = None
        return True

    def _turn(self, face: int, now: int) -> None:
        """Show the next lines, and go round again if they do not all fit."""
        lines, self._unread = self._unread[: self._lines], self._unread[self._lines :]
        if not self._unread and len(self._text) > self._columns * self._lines:
            self._unread = wrap(self._text, self._columns)
        self._shown_at = now
        self._drawing = self._redrawing(lines, face)

    def _redrawing(self, lines: list[str], face: int) -> Iterator[None]:
        while len(self._group):
            self._group.pop()
            self._refresh()
            yield
        if not lines:
            return
        look = self._look
        text_height = len(lines) * CHAR_HEIGHT
        padding = 0 if look.mono else 8 if look.roomy else 2
        height = 32 if self._over_hud else text_height + padding
        y = look.height - height if self._low else 0
        ink = look.ink(NOTE_INK, NOTE, opaque=True)
        left = 32 if self._has_face else (look.width + self._left - self._columns * CHAR_WIDTH) // 2
        blank = displayio.Bitmap(1, height, 2)
        self._add_paper(blank, ink, self._left, y, left - self._left)
        if self._has_face and self._layer.hud:
            sprite = look.grid(self._layer.hud.faces)
            sprite.x, sprite.y, sprite[0] = 3, 4, face
            self._group.append(sprite)
        slab = _SLAB_COLUMNS // look.scale**2
        for start in range(0, self._columns, slab):
            self._refresh()
            yield
            end = min(start + slab, self._columns)
            x = left + start * CHAR_WIDTH
            width = slab * CHAR_WIDTH if end < self._columns else look.width - x
            self._add_paper(blank, ink, x, y, width)
            for number, line in enumerate(lines):
                if line[start:end].strip():
                    top = y + (height - text_height) // 2 + number * CHAR_HEIGHT
                    self._group.append(look.lettering(line[start:end], ink, x, top))
        self._refresh()

    def _add_paper(self, blank: Bitmap, ink: Palette, x: int, y: int, width: int) -> None:
        """Not a vectorio shape, as the group is already showing."""
        self._group.append(displayio.TileGrid(blank, pixel_shader=ink, width=width, x=x, y=y))
