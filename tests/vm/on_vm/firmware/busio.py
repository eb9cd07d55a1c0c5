import errno

import chips
import circuit


class _Bus:
    _locked = False

    def try_lock(self):
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self):
        self._locked = False

    def _check_lock(self):
        if not self._locked:
            raise RuntimeError("Function requires lock")


class SPI(_Bus):
    def __init__(self, clock, MOSI=None, MISO=None):
        circuit.claim(clock, MOSI, MISO)
        self._can_read = MISO is not None

    def configure(self, *, baudrate=100_000, polarity=0, phase=0, bits=8):
        self._check_lock()

    def write(self, buffer, *, start=0, end=None):
        self._check_lock()
        circuit.send("spi", buffer[start:end])

    def write_readinto(self, asked, answer):
        self._check_lock()
        if not self._can_read:
            raise ValueError("No MISO pin")
        answer[:] = chips.ON_SPI[circuit.signals["spi chip"]](asked)


class I2C(_Bus):
    def __init__(self, scl, sda, *, frequency=100_000):
        circuit.claim(scl, sda)

    def scan(self):
        self._check_lock()
        return [address for address in chips.ON_I2C if chips.answers(address)]

    def writeto(self, address, buffer, *, start=0, end=None):
        chip = self._chip(address)
        if buffer[start:end]:
            chip.write(buffer[start:end])

    def readfrom_into(self, address, buffer, *, start=0, end=None):
        end = len(buffer) if end is None else end
        buffer[start:end] = self._chip(address).read()[: end - start]

    def writeto_then_readfrom(
        self, address, asked, answer, *, out_start=0, out_end=None, in_start=0, in_end=None
    ):
        self.writeto(address, asked, start=out_start, end=out_end)
        self.readfrom_into(address, answer, start=in_start, end=in_end)

    def _chip(self, address):
        if address not in self.scan():
            raise OSError(errno.ENODEV)
        return chips.ON_I2C[address]


class UART:
    in_waiting = 0

    def __init__(self, tx=None, rx=None, *, baudrate=9600, timeout=1):
        circuit.claim(tx, rx)
        self._name = tx.name

    def write(self, data):
        circuit.send(self._name, data)
        return len(data)
