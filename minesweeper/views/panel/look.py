"""Colours, sheets, and the shapes and text that are made from them."""

from __future__ import annotations

import displayio
import terminalio
import vectorio
from adafruit_display_text.bitmap_label import Label

from minesweeper.modules import spare
from minesweeper.views.panel.sheets import load_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.interfaces import Settings

CHAR_WIDTH, CHAR_HEIGHT = 6, 12

FACE, LIGHT, SHADOW, INK, DESKTOP, BAR, BAR_INK, NOTE, NOTE_INK, LAMP = range(10)
_CLASSIC = (0xC0C0C0, 0xFFFFFF, 0x808080, 0, 0x008080, 0x000080, 0xFFFFFF, 0xFFFFC8, 0, 0x00E000)
_WHITE = 0xFFFFFF
_MONO = (0, _WHITE, _WHITE, _WHITE, 0, _WHITE, 0, _WHITE, 0, _WHITE)


class Look:
    """One display's style. Plain areas are vectorio rectangles: half a TileGrid's cost."""

    def __init__(self, settings: Settings, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.mono = mono = settings["mono"]
        self.roomy = min(width, height) >= 240
        self.colors: tuple[int, ...] = _MONO if mono else _CLASSIC
        self.closable = self.roomy and ("touchscreen" in settings["INPUT"] or "mouse" in settings)
        self._assets = settings["assets"]
        self._dark = self._color_blind = False
        spare.clear()
        self.palette = displayio.Palette(len(_CLASSIC))
        self._fill_palette()
        self._label = Label(terminalio.FONT)

    def set_theme(self, dark: bool, color_blind: bool) -> bool:
        """True if the theme changed, so that everything must be drawn again."""
        if self.mono or (dark == self._dark and color_blind == self._color_blind):
            return False
        from minesweeper.views.panel.themes import DARK_DIALOGS

        self._dark, self._color_blind = dark, color_blind
        self.colors = DARK_DIALOGS if dark else _CLASSIC
        spare.clear()
        self._fill_palette()
        return True

    def tiles(self, name: str, cols: int = 1, rows: int = 1) -> Any:
        """A TileGrid over a sheet. One sheet of each kind stays loaded."""
        kind = name.split("_")[0]
        if kind not in spare or spare[kind][0] != name:
            spare.pop(kind, None)
            spare[kind] = (name, load_sheet(self._assets, name))
        bitmap, palette, width, height = spare[kind][1]
        if kind == "cursor":
            palette.make_transparent(0)
        elif self._dark or self._color_blind:
            from minesweeper.views.panel.themes import recolor

            recolor(palette, self._dark, self._color_blind)
        return displayio.TileGrid(
            bitmap,
            pixel_shader=palette,
            width=cols,
            height=rows,
            tile_width=width,
            tile_height=height,
        )

    def box(self, group: Any, color: int, x: int, y: int, width: int, height: int) -> Any:
        """Add a plain rectangle, unless it is empty.

        Only to a group that is not showing yet: on a turned display, a board repaints
        most of the screen for a shape that is added later.
        """
        if width <= 0 or height <= 0:
            return None
        box = vectorio.Rectangle(
            pixel_shader=self.palette, color_index=color, x=x, y=y, width=width, height=height
        )
        group.append(box)
        return box

    def surround(self, group: Any, color: int, top: int, hole: tuple[int, int, int, int]) -> None:
        """Fill the display from `top` down, except for a hole: hidden pixels cost time too."""
        x, y, width, height = hole
        self.box(group, color, 0, top, self.width, y - top)
        self.box(group, color, 0, y + height, self.width, self.height - y - height)
        self.box(group, color, 0, y, x, height)
        self.box(group, color, x + width, y, self.width - x - width, height)

    def bevel(self, group: Any, area: tuple[int, int, int, int], depth: int) -> None:
        """Add an edge just inside `area`: raised for a positive depth, sunken for a negative."""
        x, y, width, height = area
        near, far = (LIGHT, SHADOW) if depth > 0 else (SHADOW, LIGHT)
        depth = abs(depth)
        self.box(group, near, x, y, width - depth, depth)
        self.box(group, near, x, y, depth, height)
        self.box(group, far, x + depth, y + height - depth, width - depth, depth)
        self.box(group, far, x + width - depth, y, depth, height)

    def lettering(self, text: str) -> Any:
        """A bitmap of text. One label sets them all, as a label costs 600 bytes more."""
        self._label.text = text
        bitmap = self._label.bitmap
        self._label.text = ""  # Or it would draw the next text of this size in the same bitmap.
        return bitmap

    def ink(self, color: int, paper: int, opaque: bool = False) -> Any:
        """A palette for text. Lines overlap on a mono display, so there its paper is clear."""
        palette = displayio.Palette(2)
        palette[0], palette[1] = self.colors[paper], self.colors[color]
        if self.mono and not opaque:
            palette.make_transparent(0)
        return palette

    def _fill_palette(self) -> None:
        for index, color in enumerate(self.colors):
            self.palette[index] = color
