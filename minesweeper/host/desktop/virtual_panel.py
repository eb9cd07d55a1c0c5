"""Stand-ins for a rig's glass and lamps, as pictures in memory."""

from __future__ import annotations

import struct

from minesweeper.host.blinka import BusDisplay, FourWire, displayio

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
_RGB_OF = [
    bytes(((c >> 11) * 255 // 31, (c >> 5 & 63) * 255 // 63, (c & 31) * 255 // 31))
    for c in range(1 << 16)
]


class Picture:
    """RGB bytes, and whether they have changed since they were last shown."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.rgb = bytearray(3 * width * height)
        self.changed = True

    def put_row(self, x: int, y: int, rgb: bytes) -> None:
        """Set pixels from a point rightward."""
        start = 3 * (y * self.size[0] + x)
        self.rgb[start : start + len(rgb)] = rgb
        self.changed = True


class _PictureBus(FourWire):
    """Takes the commands that displayio would send to a panel. It accepts only its own buses."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._command = self._left = self._right = self._top = 0

    def reset(self) -> None:
        """There is no chip to reset."""

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        """There is no bus to share."""

    def _send(self, is_data: int, chip_select: int, data: bytes) -> None:
        if not is_data:
            self._command = data[0]
        elif self._command == _COLUMNS:
            self._left, self._right = struct.unpack(">HH", data)
        elif self._command == _ROWS:
            self._top = struct.unpack(">HH", data)[0]
        elif self._command == _PIXELS:
            row_format = f">{self._right - self._left + 1}H"
            for y, row in enumerate(struct.iter_unpack(row_format, data), self._top):
                self._picture.put_row(self._left, y, b"".join([_RGB_OF[color] for color in row]))


def open_display(picture: Picture) -> BusDisplay:
    """A real displayio display that draws into `picture`."""
    displayio.release_displays()
    width, height = picture.size
    return BusDisplay(_PictureBus(picture), b"", width=width, height=height, auto_refresh=False)


class PictureLamps:
    """An 8x8 matrix, drawn as round lamps."""

    PITCH = 20
    _UNLIT = 0x181818

    def __init__(self, picture: Picture) -> None:
        self._picture = picture

    def show(self, colors: list[int]) -> None:
        """Light all 64 lamps."""
        for place, color in enumerate(colors):
            # An LED looks far brighter at a low level than a monitor's pixel does.
            lit = bytes(round(255 * (level / 255) ** 0.5) for level in color.to_bytes(3, "big"))
            rgb = lit if color else self._UNLIT.to_bytes(3, "big")
            x, y = (place % 8 * self.PITCH + 10, place // 8 * self.PITCH + 10)
            for dy in range(-8, 8):
                reach = round((64 - (dy + 0.5) ** 2) ** 0.5)
                self._picture.put_row(x - reach, y + dy, rgb * 2 * reach)
