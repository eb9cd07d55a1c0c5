"""A board with its odds, as a second grid of tiles over the first."""

from __future__ import annotations

from bitmaptools import blit, fill_region
from displayio import Bitmap, Group, Palette
from micropython import const

from minesweeper.actions import BACK
from minesweeper.clock import since
from minesweeper.language import _
from minesweeper.report import wrap
from minesweeper.views.panel.board_builder import add_frame, fill, make_field, strip_height
from minesweeper.views.panel.board_layer import BoardLayer
from minesweeper.views.panel.look import FACE, INK, NOTE, NOTE_INK, rewrite
from minesweeper.views.panel.shapes import box
from minesweeper.views.risks import BAND_OF, LABELS, band_at
from minesweeper.views.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from displayio import TileGrid

    from minesweeper.scene import Board, Screen
    from minesweeper.views.panel.look import Look, Sheet

_AMPLE = const(20)  # Tiles this large hold a figure.

# Transparent, the backgrounds of the six bands of risk, and two inks. A certainty is white on
# dark and a risk is black on light, so that nobody can mistake one for the other.
_COLORS = (0, 0x007830, 0xC8E8FF, 0xFFF0A0, 0xFFC040, 0xFFA0D0, 0xA00000, 0xFFFFFF, 0)
_WHITE = const(7)
_BLACK = const(8)
# A square picture for each band, with one number per row: a tick, four growing shapes and a mine.
_SHAPES = (
    b"\x00\x01\x03\x46\x6c\x38\x10",
    b"\x00\x00\x00\x08\x00\x00\x00",
    b"\x00\x00\x00\x1c\x00\x00\x00",
    b"\x00\x00\x08\x1c\x3e\x00\x00",
    b"\x00\x36\x3e\x1c\x3e\x36\x00",
    b"\x49\x1c\x2e\x7f\x3e\x1c\x49",
)
_MINE = (0x40, 0x40, 0x5F4, 0x3F8, 0x67C, 0x67C, 0x1FFF, 0x7FC, 0x7FC, 0x3F8, 0x5F4, 0x40, 0x40)
_PERCENT = b"\x68\x68\x10\x10\x20\x58\x58"

_READING_MS = const(2000)


class OddsLayer(BoardLayer):
    """Lays the board out as the game does, but with a strip of text in the place of the HUD."""

    def __init__(self, look: Look, board: Board, size: int, refresh: Callable[[], object]) -> None:
        group, turned = Group(), look.fit(board.rows, board.cols).turned
        self.strip = Strip(look, group, board.keys)
        top = self.strip.height * look.scale
        room = (0, top, look.width * look.scale, look.height * look.scale - top)
        view = Viewport(board, room[3] // size, room[2] // size, turned)
        x, y = add_frame(look, group, room, view.cols * size, view.rows * size)
        field, tiles = make_field(look, board, view, size, x, y)
        group.append(field)
        super().__init__(look, board, view, group, field, tiles, refresh)
        self.risks = board.risks
        plain = size >= _AMPLE
        # The largest bands are doubled, or their sheet would need a second large piece of heap.
        doubled = Group(scale=2 if self.grid.tile_width > _AMPLE else 1)
        sheet = bands(look, self.grid.tile_width // doubled.scale, plain)
        self.bands = look.grid(sheet, view.cols, view.rows)
        doubled.append(self.bands)
        field.insert(1, doubled)
        self._figures: TileGrid | None = None
        if plain:
            zoom = size // (2 * _AMPLE) + 1
            self._figures = look.grid(figures(look, size // zoom), 2 * view.cols, view.rows)
            self._figures.x = -2
            group.append(Group(scale=zoom, x=x, y=y))
            group[-1].append(self._figures)  # type: ignore[union-attr]
            for slot in self._all_slots:
                self._set_tile(slot)
        elif board.risks:
            table = bytearray(BAND_OF)
            table[board.usual_risk] = 0
            fill(self.bands, view, board.risks, table)
        if view.rows < view.all_rows or view.cols < view.all_cols:
            from minesweeper.views.panel.scroll_bars import ScrollBars

            self.bars = ScrollBars(look, group, view, room, 0)
        self.strip.add_key(plain)
        self.strip.update(board.note, -1)

    def can_show(self, screen: Screen) -> bool:
        return screen is self.board

    def update(self, board: Screen, now: int) -> bool:
        """Update the strip's figure for the cursor before the tiles, which may take long."""
        if self.risks is not self.board.risks:
            self.risks = self.board.risks
            self.scrolled()
        if self.board.cursor == self._cursor_at and self.strip.update(self.board.note, now):
            self.refresh()
            return True
        return super().update(board, now)

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """A press anywhere on the strip goes back."""
        if y < self.strip.height * self.look.scale:
            return [BACK]
        return super().actions_at(x, y, button)

    def _set_tile(self, slot: int) -> bool:
        index = self.viewport.index_of(slot)
        band = band_at(self.board, index)
        changed = super()._set_tile(slot)
        if self.bands[slot] != band:
            self.bands[slot], changed = band, True
        if self._figures is not None:
            tens = units = 0
            if self.board.risks and 1 < band < 6:
                tens, units = self.board.risks[index] // 10, 10 + self.board.risks[index] % 10
            if (self._figures[2 * slot], self._figures[2 * slot + 1]) != (tens, units):
                self._figures[2 * slot], self._figures[2 * slot + 1], changed = tens, units, True
        return changed

    def _update_note(self, board: Board, now: int) -> bool:
        return False  # The strip shows the note.


def bands(look: Look, side: int, plain: bool = False) -> Sheet:
    """A clear tile, and then one for each band. If `plain`, the risks leave room for a figure."""
    bitmap, palette = Bitmap(7 * side, side, len(_COLORS)), Palette(len(_COLORS))
    for index, color in enumerate(_COLORS):
        if look.mono:
            color = 0xFFFFFF if color and index not in (1, 6) else 0
        palette[index] = color
    palette.make_transparent(0)
    for band, shape in enumerate(_SHAPES[:5] + (_MINE,) if side >= 15 else _SHAPES, 1):
        left, sure = band * side, band in (1, 6)
        fill_region(bitmap, left, 0, left + side, side, _BLACK)
        fill_region(bitmap, left + 1, 1, left + side, side, band)
        if sure or not plain:
            zoom = min(side - 1, 14) // len(shape)
            edge = (side + 1 - len(shape) * zoom) // 2
            _paint(bitmap, shape, left + edge, edge, zoom, _WHITE if sure else _BLACK)
    return bitmap, palette, side, side


def figures(look: Look, side: int) -> Sheet:
    """Half tiles: a clear one, the tens 1 to 9, and then the units with a per cent sign."""
    width, top, across = side // 2, (side - look.char_height) // 2, look.char_width
    bitmap, palette = Bitmap(20 * width, side, 2), Palette(2)
    palette.make_transparent(0)
    for tile in range(1, 20):
        left = tile * width if tile >= 10 else (tile + 1) * width - across
        start = (ord("0") - ord(" ") + tile % 10) * across
        blit(bitmap, look.font, left, top, x1=start, y1=0, x2=start + across, y2=look.char_height)
        if tile >= 10:
            _paint(
                bitmap, _PERCENT, left + min(across, width - 4), top + look.char_height - 9, 1, 1
            )
    return bitmap, palette, width, side


def _paint(bitmap: Bitmap, shape: Sequence[int], left: int, top: int, zoom: int, ink: int) -> None:
    for row, bits in enumerate(shape):
        for col in range(len(shape) if bits else 0):
            if bits >> (len(shape) - 1 - col) & 1:
                x, y = left + col * zoom, top + row * zoom
                fill_region(bitmap, x, y, x + zoom, y + zoom, ink)


class Strip:
    """One or two lines above the odds. On the last line, extra text takes turns with the key."""

    def __init__(self, look: Look, parent: Group, keys: str) -> None:
        self._look = look
        self._keys = keys
        self._lines = 1 if look.height < 64 else 2
        self.height = strip_height(look)
        self.pitch = min(14, self.height // self._lines)
        self._columns = (look.width - 16) // look.char_width if look.roomy else look.traits.columns
        self._text = ""
        self._extra: list[str] = []  # The buttons, if they do not fit beside the key.
        self._wrapped: list[str] = []
        self._turn = self._shown_at = 0
        group = Group(scale=look.scale)
        parent.append(group)
        paper, ink = (FACE, INK) if look.mono else (NOTE, NOTE_INK)
        box(look, group, paper, 0, 0, look.width, self.height)
        self.ink = look.ink(ink, paper)
        left = (look.width - self._columns * look.char_width) // 2
        top = (self.height - (self._lines - 1) * self.pitch - look.char_height) // 2
        self._rows = Group(x=left, y=top)
        for line in range(self._lines):
            self._rows.append(look.lettering(" " * self._columns, self.ink, 0, line * self.pitch))
        self.key = Group(x=left, y=top + self._rows[-1].y)
        group.append(self._rows)
        group.append(self.key)

    def add_key(self, plain: bool) -> None:
        """The bands in order, from safe to mine, and the buttons at the far end."""
        look = self._look
        side = 12 if look.roomy and not look.traits.touch else 8  # "Tap here" needs the room.
        sheet = bands(look, side, plain)
        ramp = look.grid(sheet, len(LABELS))
        for place in range(len(LABELS)):
            ramp[place] = place + 1
        ramp.x, ramp.y = len(_(LABELS[0])) * look.char_width + 2, (look.char_height - side + 1) // 2
        last = look.lettering(_(LABELS[-1]), self.ink, ramp.x + len(LABELS) * side + 3, 0)
        for part in (look.lettering(_(LABELS[0]), self.ink, 0, 0), ramp, last):
            self.key.append(part)
        x = (self._columns - len(self._keys)) * look.char_width
        if x < last.x + last.width * look.char_width + 2:
            self._extra = wrap(self._keys, self._columns)
        elif self._keys:
            self.key.append(look.lettering(self._keys, self.ink, x, 0))

    def update(self, text: str, now: int) -> bool:
        """Change the letters that differ. True if the strip needs a refresh."""
        if self._shown_at < 0:  # The first text was written before the time was known.
            self._shown_at = now
        if text != self._text:
            self._text, self._wrapped = text, wrap(text, self._columns) + self._extra
            self._turn = self._lines - 1
        elif len(self._wrapped) >= self._lines and since(self._shown_at, now) >= _READING_MS:
            self._turn = self._turn + 1 if self._turn < len(self._wrapped) else self._lines - 1
        else:
            return False
        self._shown_at, shows_key = now, self._turn == len(self._wrapped)
        if self._lines > 1:
            self._line(0, self._wrapped[0])
        if not shows_key:
            self._line(self._lines - 1, self._wrapped[self._turn])
        if self.key.hidden == shows_key or self._rows[-1].hidden != shows_key:
            self.key.hidden, self._rows[-1].hidden = not shows_key, shows_key
        return True

    def _line(self, line: int, text: str) -> None:
        text += " " * (self._columns - len(text))
        rewrite(self._rows, line, self._look.lettering(text, self.ink, 0, line * self.pitch))
