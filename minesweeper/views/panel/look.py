"""Colours, measures and sheets, and the text that is made from them."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.views.panel.sheets import load_sheet, unload_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette, TileGrid

    from minesweeper.views.panel.fit import Fit
    from minesweeper.views.panel.sheets import Sheet
    from minesweeper.views.traits import Traits

    Area = tuple[int, int, int, int]  # x, y, width and height.

CHAR_WIDTH, CHAR_HEIGHT = 6, 12

FACE, LIGHT, SHADOW, INK, DESKTOP, BAR, BAR_INK, NOTE, NOTE_INK, LAMP = range(10)
_CLASSIC = (0xC0C0C0, 0xFFFFFF, 0x808080, 0, 0x008080, 0x000080, 0xFFFFFF, 0xFFFFC8, 0, 0x00E000)
_WHITE = const(0xFFFFFF)
_MONO = (0, _WHITE, _WHITE, _WHITE, 0, _WHITE, 0, _WHITE, 0, _WHITE)


class PageLayout:
    """The measures of a dialog, which page_layout.py works out."""

    width: int
    border: int
    bar: int  # The title's height.
    pad: int  # Above and below the rows.
    banner: int
    footer: int
    frame: int  # The height that is not for rows.
    room: int  # The most height that it can have.
    pitch: int
    lines: int
    columns: int


class Look:
    """One display's style.

    Text and the HUD are doubled on a large display, and `width` and `height` count their pixels.
    """

    def __init__(self, assets: str, traits: Traits, width: int, height: int) -> None:
        from minesweeper.views.panel.font import font_sheet

        self.assets = assets
        self.mono = traits.mono
        self.scale = 1 + (traits.doubles and min(width, height) >= (200 if self.mono else 320))
        self.width = width // self.scale
        self.height = height // self.scale
        self.roomy = min(self.width, self.height) >= 240 and not self.mono
        self.traits = traits
        self._fitted = 0
        self._sheets: dict[str, Sheet] = {}
        self.palette = displayio.Palette(len(_CLASSIC))
        self.faces: Sheet | None = None  # For the banner of the page that is showing.
        self._dark = self._color_blind = False
        self.font = font_sheet()
        self._use_colors(_MONO if self.mono else _CLASSIC)

    def fit(self, rows: int, cols: int) -> Fit:
        """How a board of this size lies."""
        if self._fitted != rows << 8 | cols:  # Every step of the cursor asks.
            from minesweeper.views.panel.fit import fit_for

            self._fit, self._fitted = fit_for(self, rows, cols), rows << 8 | cols
        return self._fit

    def set_theme(self, dark: bool, color_blind: bool) -> bool:
        """True if the theme changed, so that every sheet must be loaded again."""
        if self.mono or (dark == self._dark and color_blind == self._color_blind):
            return False
        from minesweeper.views.panel.themes import DARK_DIALOGS

        self._use_colors(DARK_DIALOGS if dark else _CLASSIC)
        self._dark, self._color_blind = dark, color_blind
        self._sheets.pop("faces_24", None)
        return True

    def sheet(self, name: str) -> Sheet:
        """A sheet in the theme's colours. The last of each kind, such as tiles, stays loaded."""
        if name not in self._sheets:
            self.drop_sheets(name.split("_")[0])
            path = f"{self.assets}/{name}.bmp"
            self._sheets[name] = load_sheet(path, name, self._dark, self._color_blind)
        return self._sheets[name]

    def drop_sheets(self, kind: str = "") -> None:
        """They will be loaded again when they are wanted. No tiles may be on the display."""
        for name in list(self._sheets):
            if name.startswith(kind) and name != "faces_24":  # Nearly every screen has a face.
                unload_sheet(name, self._sheets.pop(name))

    def grid(self, sheet: Sheet, cols: int = 1, rows: int = 1) -> TileGrid:
        """A TileGrid over a sheet."""
        bitmap, palette, width, height = sheet
        return displayio.TileGrid(
            bitmap,
            pixel_shader=palette,
            width=cols,
            height=rows,
            tile_width=width,
            tile_height=height,
        )

    def lettering(self, text: str, ink: Palette, x: int, y: int) -> TileGrid:
        """A line of text. What the font lacks is shown as question marks."""
        codes = text.encode()  # A board is slow to make a string of each character.
        line = displayio.TileGrid(
            self.font,
            pixel_shader=ink,
            width=len(codes),
            tile_width=CHAR_WIDTH,
            tile_height=CHAR_HEIGHT,
            x=x,
            y=y,
        )
        for place, code in enumerate(codes):
            line[place] = (code if 32 <= code < 127 else ord("?")) - 32
        return line

    def ink(self, color: int, paper: int, opaque: bool = False) -> Palette:
        """A palette for text. Lines overlap on a mono display, so there its paper is clear."""
        palette = displayio.Palette(2)
        palette[0], palette[1] = self._colors[paper], self._colors[color]
        if self.mono and not opaque:
            palette.make_transparent(0)
        return palette

    def _use_colors(self, colors: tuple[int, ...]) -> None:
        self._colors = colors
        for index, color in enumerate(colors):
            self.palette[index] = color
