"""The chips on the buses. Each reads its signal, and is absent while there is none."""

from circuit import signals


class Nunchuk:
    signal = "nunchuk"

    def write(self, data):
        pass

    def read(self):
        x, y, z, c = signals["nunchuk"]
        return bytes((x, y, 128, 128, 128, (not c) << 1 | (not z), 0, 0))


class Oled:
    signal = "oled"

    def write(self, data):
        pass


class Ads1x15:
    signal = "channel 0"
    _register = _channel = 0

    def write(self, data):
        self._register = data[0]
        if len(data) == 3 and data[0] == 1:
            self._channel = data[1] >> 4 & 3

    def read(self):
        if self._register:
            return b"\x80\x00"  # The conversion is done.
        return (signals[f"channel {self._channel}"] * 26_400 // 65_535).to_bytes(2, "big")


def mcp3008(asked):
    level = signals[f"channel {asked[1] >> 4 & 7}"] >> 6
    return bytes((0, level >> 8, level & 0xFF))


def xpt2046(asked):
    finger, channel = signals["finger"], asked[0] >> 4 & 7
    level = {1: finger[0], 5: finger[1], 3: 900, 4: 2500}[channel] if finger else 0
    return b"\0" + (level << 3).to_bytes(2, "big")


ON_I2C = {0x3C: Oled(), 0x48: Ads1x15(), 0x52: Nunchuk()}
ON_SPI = {"mcp3008": mcp3008, "xpt2046": xpt2046}


def answers(address):
    return address in ON_I2C and signals.get(ON_I2C[address].signal) is not None
