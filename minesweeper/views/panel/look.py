"""Colours, measures and sheets, and the text that is made from them."""

from __future__ import annotations

import displayio
from displayio import Bitmap, Palette
from micropython import const

from minesweeper.language import _
from minesweeper.report import for_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from displayio import Bitmap, Group, Palette, TileGrid

    from minesweeper.views.traits import Traits

    Area = tuple[int, int, int, int]  # x, y, width and height.
    HudLayout = Literal["top", "slim", "side", "wide side", "none"]
    Sheet = tuple[Bitmap, Palette, int, int]  # The integers are a sprite's width and height.

FACE, LIGHT, SHADOW, INK, DESKTOP, BAR, BAR_INK, NOTE, NOTE_INK, LAMP, LIST = range(11)
_WHITE = const(0xFFFFFF)
_CLASSIC = (0xC0C0C0, _WHITE, 0x808080, 0, 0x008080, 0x80, _WHITE, 0xFFFFC8, 0, 0x00E000, _WHITE)
_MONO = (0, _WHITE, _WHITE, _WHITE, 0, _WHITE, 0, _WHITE, 0, _WHITE, 0)

TILE_SIZES = (48, 40, 32, 30, 24, 20, 16, 15, 12, 10, 9, 8)
FOR_A_FINGER = 20  # A finger cannot hit a smaller tile.
LARGEST_SHEET = 24  # Larger tiles are those of half the size, doubled.
_TILES = const(19)
_QUESTION_MARK = const(31)  # These two are tiles of the font.
_LIGATURES = const(124)
_COLORS = const(16)  # A sheet with more colours takes twice the memory.
# The cursor reaches this far beyond its cell, so that it hides little of the cell.
CURSOR_REACH = 2


class Fit:
    """How a board lies on a display, which fit.py works out."""

    def __init__(self, size: int, hud: HudLayout, depth: int, turned: bool) -> None:
        self.size = size  # The side of a tile, in pixels.
        self.hud = hud
        self.left = depth if hud in ("side", "wide side") else 0  # The room that the HUD takes.
        self.top = depth - self.left
        self.turned = turned


class PageLayout:
    """The measures of a dialog, which page_layout.py works out."""

    width: int
    border: int
    bar: int  # The title's height.
    pad: int  # The space above and below the rows.
    banner: int  # The height of the face and the large title above the rows.
    banner_layout: Literal["side by side", "stacked"]
    footer: int
    frame: int  # The height that is not for rows.
    room: int  # The greatest height that the dialog can have.
    pitch: int
    lines: int
    columns: int


class Look:
    """One display's style.

    On a large display, text and the HUD are doubled, and `width` and `height` are halved to match.
    """

    def __init__(self, assets: str, traits: Traits, width: int, height: int) -> None:
        self.assets = assets
        self.mono = traits.mono
        self.scale = 1 + (traits.doubles and min(width, height) >= (200 if self.mono else 320))
        self.width = width // self.scale
        self.height = height // self.scale
        self.roomy = min(self.width, self.height) >= 240 and not self.mono
        self.traits = traits
        self.zoomed = False
        self._fitted = 0
        self.sheets: dict[str, Sheet] = {}
        self.palette = displayio.Palette(len(_CLASSIC))
        self.faces: Sheet | None = None  # The faces for the current page's banner.
        self._dark = self._color_blind = False
        self.char_width, self.char_height = (7, 13) if self.roomy else (6, 10)
        self._load_font(_("en") != "en")  # Loading the accents later would leave two sheets.
        self._use_colors(_MONO if self.mono else _CLASSIC)

    def fit(self, rows: int, cols: int) -> Fit:
        """How a board of this size lies on the display."""
        # The fit is cached, as every step of the cursor asks for it.
        key = (rows << 8 | cols) << 1 | self.zoomed
        if self._fitted != key:
            from minesweeper.views.panel.fit import fit_for

            self._fit, self._fitted = fit_for(self, rows, cols), key
        return self._fit

    def room_beside(self, fit: Fit) -> Area:
        """The area that the HUD leaves free, in the display's real pixels."""
        left, top, scale = fit.left, fit.top, self.scale
        return left * scale, top * scale, (self.width - left) * scale, (self.height - top) * scale

    def set_theme(self, dark: bool, color_blind: bool) -> bool:
        """True if the theme changed, so that every sheet must be loaded again."""
        if self.mono or (dark == self._dark and color_blind == self._color_blind):
            return False
        from minesweeper.views.panel.themes import DARK_DIALOGS

        self._use_colors(DARK_DIALOGS if dark else _CLASSIC)
        self._dark, self._color_blind = dark, color_blind
        return True

    def sheet(self, name: str) -> Sheet:
        """A sheet in the theme's colours. The last of each kind, such as tiles, stays loaded."""
        if name not in self.sheets:
            self.drop_sheets(name.split("_")[0])
            path = f"{self.assets}/{name}.bmp"
            self.sheets[name] = load_sheet(path, name, self._dark, self._color_blind)
        return self.sheets[name]

    def drop_sheets(self, kind: str = "") -> None:
        """Unload sheets until they are next wanted. No tiles may be on the display."""
        for name in list(self.sheets):
            if name.startswith(kind) and not (kind and name == "faces_24"):  # Most pages use it.
                unload_sheet(name, self.sheets.pop(name))

    def grid(self, sheet: Sheet, cols: int = 1, rows: int = 1, tile: int = 0) -> TileGrid:
        """A TileGrid over a sheet, filled with one `tile`."""
        bitmap, palette, width, height = sheet
        return displayio.TileGrid(
            bitmap,
            pixel_shader=palette,
            width=cols,
            height=rows,
            tile_width=width,
            tile_height=height,
            default_tile=tile,
        )

    def lettering(self, text: str, ink: Palette, x: int, y: int) -> TileGrid:
        """A line of text. What the font lacks is spelled with what it has."""
        text = for_panel(text)
        codes = text.encode()  # A board is slow to make a string of each character.
        if len(codes) > len(text) and self.font.height == 3 * self.char_height:
            self._load_font(True)
        line = self.grid((self.font, ink, self.char_width, self.char_height), len(text))
        line.x, line.y, place, lead = x, y, -1, 0
        for code in codes:
            if code & 0xC0 != 0x80:  # This byte begins a character.
                place, lead = place + 1, code
                line[place] = code - 32 if 32 <= code < 127 else _QUESTION_MARK
            elif lead == 0xC3 or (lead == 0xC2 and code >= 0xA0 and code >> 1 != 0xBC >> 1):
                line[place] = code - 64 * (0xC3 - lead)
            elif lead == 0xC5 and code >> 1 == 0x92 >> 1:
                line[place] = _LIGATURES + code % 2
        return line

    def ink(self, color: int, paper: int) -> Palette:
        """A palette for text."""
        palette = displayio.Palette(2)
        palette[0], palette[1] = self._colors[paper], self._colors[color]
        return palette

    def _load_font(self, accents: bool) -> None:
        from minesweeper.views.font import load_font

        self.font = load_font(self.assets, self.char_width, self.char_height, accents)

    def _use_colors(self, colors: tuple[int, ...]) -> None:
        self._colors = colors
        for index, color in enumerate(colors):
            self.palette[index] = color


def sprite_size(name: str) -> tuple[int, int]:
    """The width and height of a sheet's sprites."""
    kind, size = name.split("_")
    side = 8 if size == "mono" else int(size)
    if kind == "cursor":
        return side + 2 * CURSOR_REACH, side + 2 * CURSOR_REACH
    if kind == "digits":
        return 13 if side == 23 else 10 if side == 18 else 6, side
    return side, side


def load_sheet(path: str, name: str, dark: bool, color_blind: bool) -> Sheet:
    """A sheet in a theme's colours."""
    width, height = sprite_size(name)
    tiles = None
    if name.startswith("tiles") and not name.endswith("mono"):
        tiles = Bitmap(_TILES * width, height, _COLORS)
    import adafruit_imageload

    bitmap, palette = adafruit_imageload.load(
        path, bitmap=lambda *shape: Bitmap(*shape) if tiles is None or shape[2] > _COLORS else tiles
    )
    assert isinstance(palette, Palette)
    if name.startswith("cursor"):
        palette.make_transparent(0)
    elif (dark or color_blind) and not name.startswith("digits"):
        from minesweeper.views.panel.themes import recolor

        recolor(palette, dark, color_blind)
    return bitmap, palette, width, height


def unload_sheet(name: str, sheet: Sheet) -> None:
    """Free a sheet of tiles at once, as a stale pointer could stop the collector from doing so."""
    if name.startswith("tiles") and hasattr(sheet[0], "deinit"):  # Blinka's bitmaps have none.
        sheet[0].deinit()


def rewrite(group: Group, place: int, line: TileGrid) -> None:
    """Make one of a group's lines like a new one. Only the letters that differ are sent."""
    shown: TileGrid = group[place]  # type: ignore[assignment]
    if shown.bitmap.height != line.bitmap.height:  # The accents have been loaded since.
        group[place] = line
        return
    for col in range(min(shown.width, line.width)):
        if shown[col] != line[col]:
            shown[col] = line[col]
