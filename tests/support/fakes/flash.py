"""nvm as each chip really writes it, with a power cut on demand."""

CHIPS = {
    "RP2040": (4096, 4096, 0xFF),
    "MicroChip SAMD51": (8192, 8192, 0xFF),
    "nRF52840": (8192, 4096, 0xFF),
    "Espressif": (8192, 8192, 0x00),
}


class PowerCutError(BaseException):
    """Not an Exception, because no code gets to handle a real one."""


class Nvm:
    """A step is one erase, or one byte programmed. An ESP32 can raise a `fault` at any access."""

    def __init__(self, chip="RP2040", content=b""):
        size, self._page, self._blank = CHIPS[chip]
        self._appends = chip == "RP2040"
        self.data = bytearray(content.ljust(size, bytes((self._blank,))))
        self.erases = self.writes = self.steps = 0
        self.cut_at = self.fault = None

    def __len__(self):
        return len(self.data)

    def __getitem__(self, where):
        if self.fault:
            raise self.fault
        return self.data[where]

    def __setitem__(self, where, value):
        if self.fault:
            raise self.fault
        start, stop, _ = where.indices(len(self.data))
        if stop - start != len(value):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if self._appends and set(self.data[where]) <= {0xFF}:
            self._program(start, value)
            return
        wanted = self.data[:start] + value + self.data[stop:]
        for page in range(start - start % self._page, stop, self._page):
            self._allow(1)
            self.erases += 1
            self.data[page : page + self._page] = bytes((self._blank,)) * self._page
            self._program(page, wanted[page : page + self._page].rstrip(bytes((self._blank,))))

    def _allow(self, steps):
        if self.cut_at is not None and self.steps + steps > self.cut_at:
            raise PowerCutError
        self.steps += steps

    def _program(self, start, value):
        landed = value if self.cut_at is None else value[: self.cut_at - self.steps]
        self.data[start : start + len(landed)] = landed
        self._allow(len(value))
