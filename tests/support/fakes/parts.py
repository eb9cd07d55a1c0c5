"""The chips at the far end of a bus, which turn its bytes into what a player sees."""

import errno
import struct
from array import array

from PIL import Image


class SpiPanel:
    """Any of the colour chips. `width` and `height` are as the driver addresses it.

    `glass` is the part of its memory that can be seen: left, top, width and height.
    """

    def __init__(self, width, height, command_pin, glass=None):
        self.width, self.height = width, height
        left, top, across, down = glass or (0, 0, width, height)
        self._glass = (left, top, left + across, top + down)
        self.inverted, self.address_mode = False, 0
        self.memory = array("H", bytes(2 * width * height))
        self.pixels = 0
        self._windows_drawn = set()
        self._command_pin = command_pin
        self._command = None
        self._window = {}
        self._started = set()

    def transfer(self, data):
        if not self._command_pin.level:
            self._command = data[0]
            self._started.add(self._command)
            self.inverted = {0x01: False, 0x20: False, 0x21: True}.get(self._command, self.inverted)
        elif self._command == 0x36 and len(data):
            self.address_mode = data[0]
        elif self._command in (0x2A, 0x2B):
            first, last = self._window[self._command] = struct.unpack(">HH", data)
            assert first <= last < (self.width if self._command == 0x2A else self.height)
        elif self._command == 0x2C:
            assert {0x11, 0x29} <= self._started, "the panel is asleep"
            self._draw(data)

    def _draw(self, data):
        (left, right), (top, bottom) = self._window[0x2A], self._window[0x2B]
        colors, width = array("H", bytes(data)), right - left + 1
        colors.byteswap()
        assert len(colors) == width * (bottom - top + 1)
        for y in range(top, bottom + 1):
            start = y * self.width + left
            self.memory[start : start + width] = colors[(y - top) * width : (y - top + 1) * width]
        self.pixels += len(colors)
        self._windows_drawn.add((left, top, right + 1, bottom + 1))

    @property
    def painted(self):
        """The box round all that was ever drawn in its memory, on the glass or off it."""
        lefts, tops, rights, bottoms = zip(*self._windows_drawn)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def picture(self, rotation):
        size = (self.width, self.height)
        image = Image.frombytes("RGB", size, self.memory.tobytes(), "raw", "BGR;16")
        return image.crop(self._glass).rotate(rotation, expand=True)


class PanelWithoutSelect(SpiPanel):
    """The ST7789 module with no CS pin. It counts every clock edge from its reset on."""

    def __init__(self, *arguments, reset_pin):
        super().__init__(*arguments)
        self._reset_pin = reset_pin
        self._mode = 0
        self._out_of_step = False

    def set_mode(self, mode):
        """A clock line that rises to its new rest counts as a bit."""
        self._out_of_step |= mode > 1 >= self._mode and self._reset_pin.claimed
        self._mode = mode

    def transfer(self, data):
        if self._mode == 3 and self._reset_pin.claimed and not self._out_of_step:
            super().transfer(data)


class I2cChip:
    plugged = True

    def check(self):
        if not self.plugged:
            raise OSError(errno.ENODEV, "No such device")


class Ssd1306(I2cChip):
    _ARGUMENTS = {0x21: 2, 0x22: 2} | dict.fromkeys(b"\x20\x81\x8d\xa8\xd3\xd5\xd9\xda\xdb", 1)

    def __init__(self, height=32):
        self.height = height
        self.pixels = 0
        self.lose_power()

    def lose_power(self):
        self.memory = bytearray(128 * 8)
        self.settings = {}
        self._pending = []

    def write(self, data):
        if data[:1] == b"\x40":
            (left, right), (top, _) = self.settings[0x21], self.settings[0x22]
            for count, byte in enumerate(data[1:]):
                page, column = divmod(count, right - left + 1)
                self.memory[(top + page) * 128 + left + column] = byte
            self.pixels += 8 * len(data[1:])
            return
        for byte in data[1::2] if data[:1] == b"\x80" else data[1:]:
            self._pending.append(byte)
            if len(self._pending) > self._ARGUMENTS.get(self._pending[0], 0):
                self.settings[self._pending[0]] = self._pending[1:]
                self._pending = []

    def picture(self, rotation=0):
        image = Image.new("1", (128, self.height))
        if 0xAF in self.settings and self.settings.get(0xA8) == [self.height - 1]:
            rows = range(self.height)
            image.putdata(
                [self.memory[y // 8 * 128 + x] >> y % 8 & 1 for y in rows for x in range(128)]
            )
        return image.convert("RGB")


class Sh1106(Ssd1306):
    """It has 132 columns and only page addressing, and its glass shows the middle 128."""

    _ARGUMENTS = dict.fromkeys(b"\x81\xa8\xad\xd3\xd5\xd9\xda\xdb", 1)

    def __init__(self):
        super().__init__(64)
        self._page = self._column = 0

    def write(self, data):
        if data[:1] == b"\x40":
            for byte in data[1:]:
                assert self._column < 132
                if 2 <= self._column < 130:
                    self.memory[self._page * 128 + self._column - 2] = byte
                self._column += 1
            return
        for byte in data[1::2] if data[:1] == b"\x80" else data[1:]:
            if self._pending or byte >= 0x20 and byte >> 3 != 0xB0 >> 3:
                super().write(bytes((0, byte)))
            elif byte >= 0xB0:
                self._page = byte & 7
            elif byte & 0x10:
                self._column = self._column & 0x0F | byte << 4 & 0xF0
            else:
                self._column = self._column & 0xF0 | byte


class Xpt2046:
    """`reading` is along and across the glass, or None. `noise` is read first, once each."""

    def __init__(self, rate):
        self.reading, self.noise, self._now, self._rate = None, [], None, rate

    def transfer(self, data):
        assert self._rate() <= 2_500_000, "the bus is too fast for this chip"
        assert data[0] & 0x8C == 0x80, "not a 12-bit differential read"
        channel = data[0] >> 4 & 7
        if channel == 3:
            self._now = self.noise.pop(0) if self.noise else self.reading
        along, across = self._now or (0, 4095)
        value = {1: along, 5: across, 3: 600 * bool(self._now), 4: 2800 if self._now else 4095}
        return b"\0" + struct.pack(">H", value[channel] << 3)


class Nunchuk(I2cChip):
    def __init__(self):
        self.x = self.y = 128
        self.c = self.z = self.awake = False

    def write(self, data):
        self.awake = self.awake or bytes(data) == b"\xfb\x00"

    def read(self, count):
        report = bytes((self.x, self.y, 128, 128, 179, (not self.c) << 1 | (not self.z), 0, 0))
        return (report if self.awake else b"\xff" * 8)[:count]


class Ads1x15(I2cChip):
    def __init__(self, channels):
        self._channels = channels
        self._register = 0
        self._config = 0x8583

    def write(self, data):
        if data:
            self._register = data[0]
        if len(data) == 3 and data[0] == 1:
            self._config = data[1] << 8 | data[2]

    def read(self, count):
        if self._register == 1:
            return struct.pack(">H", self._config | 0x8000)
        return struct.pack(
            ">h", self._channels[(self._config >> 12 & 7) - 4].analog * 26400 // 65535
        )


class Mcp3008:
    def __init__(self, channels):
        self._channels = channels

    def transfer(self, data):
        assert data[0] == 1 and data[1] & 0x80, "not a single-ended read"
        return b"\0" + struct.pack(">H", self._channels[data[1] >> 4 & 7].analog >> 6)


class Max7219:
    def __init__(self):
        self.registers = {}

    def transfer(self, data):
        register, self.registers[register] = data

    @property
    def lit(self):
        rows = (self.registers.get(row, 0) for row in range(1, 9))
        return sum(row.bit_count() for row in rows) if self.registers.get(12) == 1 else 0


class UsbPort:
    """usb_cdc.Serial. Its buffer holds 256 bytes until the host reads them."""

    def __init__(self):
        self.connected = True
        self.write_timeout = None
        self.typed = bytearray()
        self._buffer = bytearray()

    @property
    def in_waiting(self):
        return len(self.typed)

    def read(self, count):
        assert len(self.typed) >= count, "this read would wait"
        data, self.typed = bytes(self.typed[:count]), self.typed[count:]
        return data

    def reset_input_buffer(self):
        self.typed.clear()

    def write(self, data):
        room = 256 - len(self._buffer)
        assert self.write_timeout == 0 or len(data) <= room, "this write would wait for ever"
        self._buffer += data[:room]
        return min(room, len(data)) or None

    def drain(self):
        data, self._buffer = bytes(self._buffer), bytearray()
        return data
