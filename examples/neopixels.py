"""A ring of NeoPixels celebrates each win. Its data pin is on GP2. Save this as code.py."""

import minesweeper.stand_ins

import board
import neopixel

from minesweeper.main import run
from minesweeper.making import Scene

COLORS = (0xFF0000, 0xFFA000, 0x00FF00, 0x0000FF)
PARTY_MS = 3000
STEP_MS = 150


class Party:
    def __init__(self) -> None:
        self.pixels = neopixel.NeoPixel(board.GP2, 8, brightness=0.1, auto_write=False)
        self.ends = 0
        self.step = 0  # The steps that are left.

    def update(self, scene: Scene, now: int) -> None:
        if "won" in scene.events:
            self.ends = now + PARTY_MS
        step = max(0, self.ends - now) // STEP_MS
        if step != self.step:
            self.step = step
            for place in range(len(self.pixels)):
                self.pixels[place] = COLORS[(place + step) % len(COLORS)] if step else 0
            self.pixels.show()

    def close(self) -> None:
        self.pixels.deinit()


run(views=[Party()])
