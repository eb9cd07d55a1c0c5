"""Spares Blinka from working out the same pixels twice.

Its two loops over pixels are pure Python, and most tests paint the same menu and boards. Each
loop still runs for any input that it has not met. All that it reads is in the key, so a fill
that is remembered is the one that it would make again.
"""

import contextlib
import hashlib
import zlib
from unittest import mock

from minesweeper.host.blinka import displayio  # noqa: F401

_TILE_FIELDS = ("_tile_width", "_tile_height", "_top_left_x", "_top_left_y")
_TILE_FIELDS += ("_width_in_tiles", "_height_in_tiles", "_bitmap_width_in_tiles")


def _digest(*buffers):
    return tuple(hashlib.sha1(buffer).digest() for buffer in buffers)


def _tile_inputs(colors, opaque, geometry, grid, bitmap):
    return (
        (*colors, *opaque),
        geometry,
        grid._absolute_transform.scale,
        *(getattr(grid, field) for field in _TILE_FIELDS),
        (bitmap.width, bitmap.height, bitmap._bits_per_value),
        _digest(grid._tiles, bitmap._data),
    )


def _shape_inputs(cover, geometry, shape, transform):
    """`cover` has the colour, and the size of a rectangle or a circle."""
    return cover, geometry, transform, tuple(getattr(shape, "points", ()))


def _remembering(fill, inputs_of):
    fills = {}

    def remembered(buffer, mask, *inputs):
        key = _digest(buffer, mask), inputs_of(*inputs)
        if key not in fills:
            is_covered = fill(buffer, mask, *inputs)
            fills[key] = is_covered, zlib.compress(buffer, 1), zlib.compress(mask, 1)
        is_covered, pixels, bits = fills[key]
        buffer.cast("B")[:], mask.cast("B")[:] = zlib.decompress(pixels), zlib.decompress(bits)
        return is_covered

    remembered.__wrapped__ = fill
    return remembered


@contextlib.contextmanager
def in_blinka():
    from displayio import _tilegrid
    from vectorio import _vectorshape

    tiles = _remembering(_tilegrid._fill_pixels, _tile_inputs)
    shapes = _remembering(_vectorshape._fill_shape_pixels, _shape_inputs)
    with (
        mock.patch.object(_tilegrid, "_fill_pixels", tiles),
        mock.patch.object(_vectorshape, "_fill_shape_pixels", shapes),
    ):
        yield
