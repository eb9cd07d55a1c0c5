"""As much of vectorio's Rectangle as the game uses, for firmware that has none."""

from __future__ import annotations

import displayio


class Rectangle(displayio.Group):
    """One row of pixels, repeated as tiles."""

    def __init__(
        self, *, pixel_shader: displayio.Palette, x: int, y: int, width: int, height: int
    ) -> None:
        super().__init__(x=x, y=y)
        self._palette = pixel_shader
        self._make(width, height, 0)

    @property
    def location(self) -> tuple[int, int]:
        return self.x, self.y

    @location.setter
    def location(self, location: tuple[int, int]) -> None:
        self.x, self.y = location

    @property
    def width(self) -> int:
        return self._shape[0]

    @width.setter
    def width(self, width: int) -> None:
        self._make(width, self._shape[1], self._shape[2])

    @property
    def height(self) -> int:
        return self._shape[1]

    @height.setter
    def height(self, height: int) -> None:
        self._make(self._shape[0], height, self._shape[2])

    @property
    def color_index(self) -> int:
        return self._shape[2]

    @color_index.setter
    def color_index(self, color: int) -> None:
        self._make(self._shape[0], self._shape[1], color)

    def _make(self, width: int, height: int, color: int) -> None:
        self._shape = (width, height, color)
        row = displayio.Bitmap(width, 1, len(self._palette))
        row.fill(color)
        if len(self):
            self.pop()
        self.append(displayio.TileGrid(row, pixel_shader=self._palette, height=height))
