"""Reads the layers on a display as a player would: text, tiles, counters and the cursor."""

from functools import cache, cached_property
from itertools import groupby

from PIL import Image

GLYPHS = ".12345678_F*@!+gG~?"  # The tiles, in the order of their sheet.
FACES = ("normal", "pressed", "cool", "dead")
_LABELS_Y = -1
_HIGHLIGHTS = (0x000080, 0x2858B0, 0xFFFFFF)  # The classic, dark and mono themes'.


@cache
def _sheet_kinds(assets):
    kinds = {}
    for path in assets.glob("*.bmp"):
        with Image.open(path) as image:
            kinds[image.size] = path.stem.split("_")[0]
            if path.stem.startswith("font"):  # Only its ASCII half may be loaded.
                kinds[image.width, image.height // 2] = "font"
    return kinds


def _tiles(layer):
    return bytes.fromhex(layer["tiles"])


def _joined(pieces):
    line, end = "", pieces[0]["at"][0]
    for piece in pieces:
        text = bytes(tile + 32 for tile in _tiles(piece)).decode()
        line += " " * ((piece["at"][0] - end) // piece["size"][0]) + text
        end = piece["at"][0] + len(text) * piece["size"][0]
    return " ".join(line.split())


class Picture:
    def __init__(self, assets, light, layers, is_stale):
        self.light, self.layers, self.is_stale = light, layers, is_stale
        self._assets = assets

    def _all(self, kind):
        kinds = _sheet_kinds(self._assets)
        return [
            layer
            for layer in self.layers
            if kind
            == (kinds.get(tuple(layer["sheet"])) if layer["kind"] == "file" else layer["kind"])
        ]

    @cached_property
    def _rows(self):
        """Not a note's blank lines, nor a slim HUD's labels, which begin above the display."""
        pieces = sorted(self._all("font"), key=lambda piece: piece["at"][::-1])
        rows = [list(row) for _, row in groupby(pieces, key=lambda piece: piece["at"][1])]
        if self.has_board:
            return [row for row in rows if _joined(row) and row[0]["at"][1] != _LABELS_Y]
        return rows

    @property
    def lines(self):
        return [_joined(row) for row in self._rows]

    @property
    def text(self):
        return " ".join(self.lines)

    @property
    def selected(self):
        """The highlighted text. The title bar has the same colours, and the menu a white list."""
        colors = {piece["color"] for row in self._rows for piece in row}
        highlight = next((color for color in _HIGHLIGHTS if color in colors), None)
        for row in self._rows[1:]:
            if lit := [piece for piece in row if piece["color"] == highlight]:
                return _joined(lit)
        return ""

    def place_of(self, label):
        row = next((row for row in self._rows[1:] if _joined(row).startswith(label)), None)
        assert row, f"no row is {label}: {self.lines}"
        return row[0]["at"][0] + 8, row[0]["at"][1] + 6

    @property
    def _field(self):
        assert self._all("tiles"), f"no board shows: {self.lines}"
        return max(self._all("tiles"), key=lambda layer: len(layer["tiles"]))

    @property
    def has_board(self):
        return bool(self._all("tiles"))

    @property
    def tiles(self):
        glyphs, cols = "".join(GLYPHS[tile] for tile in _tiles(self._field)), self._field["cols"]
        return [glyphs[at : at + cols] for at in range(0, len(glyphs), cols)]

    def middle_of(self, row, col):
        (x, y), (side, _) = self._field["at"], self._field["size"]
        return x + col * side + side // 2, y + row * side + side // 2

    def _cell_under(self, sprite):
        field = self._field
        return tuple(
            (sprite["at"][axis] + sprite["size"][axis] // 2 - field["at"][axis]) // field["size"][0]
            for axis in (1, 0)
        )

    @property
    def cursor(self):
        return self._cell_under(self._all("cursor")[0])

    @property
    def clues(self):
        """The cells that a hint has boxed."""
        boxes = [each for each in self._all("drawn") if each["sheet"] == [9, 9]]  # If it is mono.
        lit = [each for each in self._all("tiles") if each is not self._field]
        return {self._cell_under(each) for each in lit + boxes}

    @property
    def counters(self):
        counters = self._all("digits")
        return ["".join("0123456789-"[digit] for digit in _tiles(each)) for each in counters]

    @property
    def face(self):
        return FACES[_tiles(self._all("faces")[-1])[0]]

    @property
    def fill(self):
        """The colour of the whole display, if it has but one."""
        return self.layers[0]["color"] if len(self.layers) == 1 else None if self.layers else 0

    @property
    def cross(self):
        """The middle of the last shape, which is a calibration target's upright."""
        upright = self._all("rectangle")[-1]
        return [at + size // 2 for at, size in zip(upright["at"], upright["size"])]
