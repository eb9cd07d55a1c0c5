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

    from minesweeper.scene import Board
    from minesweeper.views.panel.board_layer import BoardLayer

_SLAB_COLUMNS = const(9)
_READING_MS = const(1500)
_COUNTER_END = const(54)


class Note:
    """Goes up and comes down in narrow slabs, so that input never waits for the whole strip."""

    def __init__(self, layer: BoardLayer) -> None:
        look = self._look = layer.look
        self._layer = layer
        self._refresh = layer.refresh
        self._group = displayio.Group(scale=look.scale)
        layer.group.append(self._group)
        _, self._left, self._top, _ = layer.fit
        self._over_hud = self._top == 32
        self._lines = 1 if look.height < 64 else 2
        self._text = ""
        self._wrapped: list[str] = []
        self._low = self._counting = False
        self._start = self._columns = self._first = self._shown_at = 0
        self.drawing: Iterator[None] | None = None

    @property
    def hides_hud(self) -> bool:
        """Whether drawing the HUD now would be wasted."""
        return len(self._group) > 0 and not (self._low or self._left or self._counting)

    def update(self, board: Board, now: int) -> bool:
        """Draw a little. False if the note is up to date."""
        view = self._layer.viewport
        low = not self._over_hud and view.slot_of(view.focus) // view.cols < view.rows // 2
        if board.note != self._text or (board.note and low != self._low):
            self._text, self._low, self._counting = board.note, low, board.counting
            self._lay_out()
            self._turn(0, board.face, now)
        elif len(self._wrapped) > self._lines and since(self._shown_at, now) >= _READING_MS:
            self._turn(self._first + self._lines, board.face, now)
        if self.drawing is None:
            return False
        # A job may stop the loop to load its code, or take the picture's room until it is done.
        at_once = board.job and not board.blocking
        for _ in self.drawing:
            if not at_once:
                return True
        self.drawing = None
        return True

    def _lay_out(self) -> None:
        """The text starts after the face, or after the counter if that must stay in view."""
        look = self._look
        if self._over_hud and (self._counting or look.width >= 160):
            self._start = _COUNTER_END if self._counting else 32
            self._columns = (look.width - self._start - 4) // CHAR_WIDTH
        else:
            self._columns = (look.width - self._left - (2 if look.mono else 6)) // CHAR_WIDTH
            self._start = (look.width + self._left - self._columns * CHAR_WIDTH) // 2
        self._wrapped = wrap(self._text, self._columns) if self._text else []
        if not self._over_hud and len(self._wrapped) > self._lines:
            # Blank turns let the player see the cells under the note.
            self._wrapped += [""] * (self._lines + len(self._wrapped) % self._lines)

    def _turn(self, first: int, face: int, now: int) -> None:
        """Show the next lines, and go round again if they do not all fit."""
        self._first, self._shown_at = first if first < len(self._wrapped) else 0, now
        lines = self._wrapped[self._first : self._first + self._lines]
        self.drawing = self._redrawing([line for line in lines if line], face)

    def _redrawing(self, lines: list[str], face: int) -> Iterator[None]:
        while len(self._group):
            self._group.pop()
            self._refresh()
            yield
        if not lines:
            return
        look, left = self._look, self._start
        text_height = len(lines) * CHAR_HEIGHT
        padding = 0 if look.mono else 8 if look.roomy else 2
        height = 32 if self._over_hud else text_height + padding
        below_hud = self._counting and not self._over_hud
        y = look.height - height if self._low else self._top if below_hud else 0
        ink = look.ink(NOTE_INK, NOTE, opaque=True)
        blank = displayio.Bitmap(1, height, 2)
        edge = left - 3 if left == _COUNTER_END and self._over_hud else self._left
        self._add_paper(blank, ink, edge, y, left - edge)
        if left == 32 and self._over_hud and self._layer.hud:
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
