"""A console with an XPT2046 over its panel."""

import eyes
from console import Console
from fakes import parts

from minesweeper.game.cells import REVEALED

EDGES = {"TOUCH_LEFT": 200, "TOUCH_RIGHT": 3700, "TOUCH_TOP": 240, "TOUCH_BOTTOM": 3800}
ALONE = {"INPUT": "xpt2046"} | EDGES


class Touched(Console):
    """The red module. `crooked` glass has its axes exchanged, and one of them reversed."""

    crooked = False
    select_pin = "GP13"
    corner, tile = (12, 36), 24

    def wire(self):
        super().wire()
        self.add_glass()

    def add_glass(self):
        self.glass = parts.Xpt2046(lambda: self.circuit.spi_rate)
        self.circuit.spi_chips[self.circuit.pins[self.select_pin]] = self.glass

    def reading(self, x, y):
        x, y = (319 - y, x) if self.rotation else (x, y)
        along, across = 205 + 3500 * x // 320, 247 + 3560 * y // 240
        return (across, 4095 - along) if self.crooked else (along, across)

    def land(self, x, y, ms=90):
        self.glass.reading = self.reading(x, y)
        self.wait(ms)

    def lift(self):
        self.glass.reading = None
        self.wait(120)

    def touch(self, x, y, ms=90):
        self.land(x, y, ms)
        self.lift()

    def choose(self, *labels):
        for label in labels:
            if not self.shows(label):
                self.swipe(120, 200, 120, 100)
            x, y = eyes.find_text(self.picture(), label)
            self.touch(x + 6, y + 4)

    def swipe(self, x, y, to_x, to_y):
        self.land(x, y, 45)
        for step in range(1, 21):
            self.land(x + (to_x - x) * step // 20, y + (to_y - y) * step // 20, 12)
        self.wait(60)
        self.lift()

    def centre(self, row, col):
        (left, top), size = self.corner, self.tile
        return left + col * size + size // 2, top + row * size + size // 2

    def reveal(self, row, col):
        self.touch(*self.centre(row, col))

    def flag(self, row, col):
        self.touch(*self.centre(row, col), 550)

    def opened(self):
        return {at for at, cell in enumerate(self.screen.cells) if cell & REVEALED}

    def calibrate(self):
        for eighths in ((1, 1), (7, 1), (7, 7), (1, 7)):
            assert self.shows("Touch the cross")
            x, y = 320 * eighths[0] // 8, 240 * eighths[1] // 8  # On the unturned panel.
            x, y = y, 319 - x
            picture = self.picture()
            assert picture.getpixel((x, y)) != picture.getpixel((x + 6, y + 6))
            self.touch(x, y)
