"""Draws displayio's groups with pygame's blits, where Blinka would work out each pixel."""

from __future__ import annotations

from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import pygame

from minesweeper.host.blinka import displayio

Point = tuple[int, int]
_Colors = tuple[int | None, ...]  # None is transparent.

# Each bitmap's packed words when it was last read, and its pixels at a byte each.
_unpacked: WeakKeyDictionary[Any, tuple[bytes, bytes]] = WeakKeyDictionary()


def compose(layer: Any, surface: pygame.Surface, corner: Point, zoom: int, scale: int = 1) -> None:
    """Draw a Group, a TileGrid or a Rectangle, whose parents have that corner and `scale`."""
    if layer.hidden:
        return
    corner = (corner[0] + layer.x * scale * zoom, corner[1] + layer.y * scale * zoom)
    if isinstance(layer, displayio.Group):
        for place in range(len(layer)):
            compose(layer[place], surface, corner, zoom, scale * layer.scale)
    elif isinstance(layer, displayio.TileGrid):
        _draw_grid(layer, surface, corner, scale * zoom)
    else:  # vectorio's shapes are moved by a scale but not enlarged, and if transparent are black.
        palette, index = layer.pixel_shader, layer.color_index
        color = 0 if palette.is_transparent(index) else palette[index]
        area = pygame.Rect(corner, (layer.width * zoom, layer.height * zoom))
        surface.fill(_rgb(color), area.clip(surface.get_clip()))


def _rgb(color: int) -> tuple[int, int, int]:
    return color >> 16, color >> 8 & 0xFF, color & 0xFF


def _draw_grid(grid: Any, surface: pygame.Surface, corner: Point, scale: int) -> None:
    bitmap, palette = grid.bitmap, grid.pixel_shader
    colors = tuple(None if palette.is_transparent(n) else palette[n] for n in range(len(palette)))
    width, height, across = grid.tile_width * scale, grid.tile_height * scale, grid.width
    sprites = _sprites(_pixels_of(bitmap), bitmap.width, colors, scale, (width, height))
    is_turned = grid.flip_x or grid.flip_y or grid.transpose_xy
    target = surface
    if is_turned:
        target = pygame.Surface((across * width, grid.height * height), pygame.SRCALPHA)
    left, top = (0, 0) if is_turned else corner
    target.fblits(
        (sprites[tile], (left + place % across * width, top + place // across * height))
        for place, tile in enumerate(grid._tiles)  # Indexing the grid is ten times slower.
    )
    if is_turned:
        target = pygame.transform.flip(target, grid.flip_x, grid.flip_y)
        if grid.transpose_xy:
            target = pygame.transform.flip(pygame.transform.rotate(target, 90), False, True)
        surface.blit(target, corner)


def _pixels_of(bitmap: Any) -> bytes:
    """Blinka has no public way to tell whether a bitmap has changed, but to read every pixel."""
    words = bytes(bitmap._data)
    if bitmap not in _unpacked or _unpacked[bitmap][0] != words:
        _unpacked[bitmap] = words, _unpack(bitmap)
    return _unpacked[bitmap][1]


def _unpack(bitmap: Any) -> bytes:
    """Values of under 8 bits fill 32-bit words from the top down, and a row starts a new word."""
    bits, width, height = bitmap._bits_per_value, bitmap.width, bitmap.height
    if bits >= 8:
        return bytes(bitmap[x, y] for y in range(height) for x in range(width))
    shifts, mask = range(32 - bits, -1, -bits), (1 << bits) - 1
    values = bytes([word >> shift & mask for word in bitmap._data for shift in shifts])
    rows = range(0, len(values), len(values) // height)
    return b"".join(values[start : start + width] for start in rows)


@lru_cache(maxsize=64)
def _sprites(
    pixels: bytes, width: int, colors: _Colors, scale: int, size: Point
) -> list[pygame.Surface]:
    """A sheet in these colours and at this scale, cut into sprites of `size`."""
    rgba = [bytes(4) if color is None else bytes((*_rgb(color), 255)) for color in colors]
    rgba += [bytes(4)] * (256 - len(rgba))
    data = b"".join([rgba[pixel] for pixel in pixels])
    sheet = pygame.image.frombytes(data, (width, len(pixels) // width), "RGBA")
    sheet = sheet.convert_alpha() if None in colors else sheet.convert()
    sheet = pygame.transform.scale_by(sheet, scale)
    return [
        sheet.subsurface((x, y), size)
        for y in range(0, sheet.get_height(), size[1])
        for x in range(0, sheet.get_width(), size[0])
    ]
