"""Keeps what is where, but draws no pixel."""

import circuit
from circuit import within
from layer import Layer

_MOST_TILES = 256  # In CircuitPython 9.


def release_displays():
    circuit.screens.clear()


def _place(key, width, height):
    x, y = key if isinstance(key, tuple) else (key % width, key // width)
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError("index out of bounds")
    return y * width + x


class Bitmap:
    def __init__(self, width, height, value_count):
        self.width = within("width", width, 0, 32767)
        self.height = within("height", height, 0, 32767)
        within("value_count", value_count, 1, 65536)
        self.bits_per_value = min(bits for bits in (1, 2, 4, 8, 16) if value_count <= 1 << bits)
        self._origin = "drawn"

    def __getitem__(self, key):
        """No pixels are kept. The game reads only an open tile's ground, which is entry 3."""
        _place(key, self.width, self.height)
        return 3

    def __setitem__(self, key, value):
        _place(key, self.width, self.height)
        self.fill(value)

    def fill(self, value):
        within("value", value, 0, (1 << self.bits_per_value) - 1)


class ColorConverter:
    pass


class Palette:
    def __init__(self, color_count):
        self._colors = [0] * within("color_count", color_count, 1, 32767)
        self._clear = [False] * color_count

    def __len__(self):
        return len(self._colors)

    def __getitem__(self, index):
        return self._colors[index]

    def __setitem__(self, index, color):
        if isinstance(color, (bytes, bytearray, tuple)):
            color = color[0] << 16 | color[1] << 8 | color[2]
        self._colors[index] = within("color", color, 0, 0xFFFFFF)

    def make_transparent(self, index):
        self._clear[index] = True

    def make_opaque(self, index):
        self._clear[index] = False

    def is_transparent(self, index):
        return self._clear[index]


class TileGrid(Layer):
    def __init__(
        self,
        bitmap,
        *,
        pixel_shader,
        width=1,
        height=1,
        tile_width=0,
        tile_height=0,
        default_tile=0,
        x=0,
        y=0,
    ):
        super().__init__(x, y)
        if not (isinstance(bitmap, Bitmap) and isinstance(pixel_shader, Palette)):
            raise TypeError("unsupported bitmap or pixel_shader type")
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.width = within("width", width, 1, 32767)
        self.height = within("height", height, 1, 32767)
        self.tile_width, self.tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        if bitmap.width % self.tile_width or bitmap.height % self.tile_height:
            raise ValueError("Tile size must exactly divide bitmap size")
        sprites = bitmap.width // self.tile_width * (bitmap.height // self.tile_height)
        self._last_tile = min(sprites, _MOST_TILES) - 1
        self._tiles = bytearray([default_tile] * (width * height))

    def __getitem__(self, key):
        return self._tiles[_place(key, self.width, self.height)]

    def __setitem__(self, key, tile):
        self._tiles[_place(key, self.width, self.height)] = within("tile", tile, 0, self._last_tile)
        Layer.unpainted = True

    def _describe(self, layers, x, y, scale):
        layers.append(
            {
                "kind": self.bitmap._origin,
                "sheet": [self.bitmap.width, self.bitmap.height],
                "at": [x + self.x * scale, y + self.y * scale],
                "size": [self.tile_width * scale, self.tile_height * scale],
                "cols": self.width,
                "tiles": self._tiles.hex(),
                "color": self.pixel_shader[0],
            }
        )


class Group(Layer):
    def __init__(self, *, scale=1, x=0, y=0):
        super().__init__(x, y)
        self._scale = within("scale", scale, 1, 32767)
        self._layers = []

    @property
    def scale(self):
        return self._scale

    @scale.setter
    def scale(self, scale):
        self._scale = within("scale", scale, 1, 32767)

    def __len__(self):
        return len(self._layers)

    def __getitem__(self, index):
        return self._layers[index]

    def __setitem__(self, index, layer):
        place = self.index(self[index])
        self.pop(place)
        self.insert(place, layer)

    def __delitem__(self, index):
        self.pop(index)

    def append(self, layer):
        self.insert(len(self), layer)

    def insert(self, index, layer):
        if not isinstance(layer, Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        layer._enter()
        self._layers.insert(index, layer)

    def index(self, layer):
        return self._layers.index(layer)

    def pop(self, index=-1):
        layer = self._layers.pop(index)
        layer._leave()
        return layer

    def remove(self, layer):
        self.pop(self.index(layer))

    def _describe(self, layers, x, y, scale):
        x, y = x + self.x * scale, y + self.y * scale
        for layer in self._layers:
            if not layer.hidden:
                layer._describe(layers, x, y, scale * self._scale)
