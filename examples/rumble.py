"""A motor rumbles when a mine goes off. Save this as code.py.

GP15 switches the motor through a transistor, with a diode across it. A pin cannot power one.
"""

import minesweeper.stand_ins

import board
import digitalio

from minesweeper.main import run
from minesweeper.making import Scene

RUMBLE_MS = 400


class Rumble:
    def __init__(self) -> None:
        self.motor = digitalio.DigitalInOut(board.GP15)
        self.motor.switch_to_output()
        self.ends = 0

    def update(self, scene: Scene, now: int) -> None:
        if "lost" in scene.events:
            self.ends = now + RUMBLE_MS
        self.motor.value = now < self.ends

    def close(self) -> None:
        self.motor.value = False


run(views=[Rumble()])
