"""A rotary encoder on GP6 and GP7 moves the cursor. Save this as code.py.

On a board it goes along each row and on to the next. On a page it goes up and down.
"""

import minesweeper.stand_ins

import board
import rotaryio

from minesweeper import actions
from minesweeper.main import run
from minesweeper.making import Queue, Scene


class Knob:
    def __init__(self) -> None:
        self.encoder = rotaryio.IncrementalEncoder(board.GP6, board.GP7)
        self.position = self.encoder.position

    def update(self, scene: Scene, now: int) -> None:
        self.game, self.cursor = scene.game, scene.cursor

    def poll(self, queue: Queue, now: int) -> None:
        turned = self.encoder.position - self.position
        self.position += turned
        if turned and self.game and self.cursor:
            rows, cols = self.game.rows, self.game.cols
            place = (self.cursor[0] * cols + self.cursor[1] + turned) % (rows * cols)
            queue.point(place // cols, place % cols)
        else:
            for _ in range(abs(turned)):
                queue.put(actions.DOWN if turned > 0 else actions.UP)


knob = Knob()
run(views=[knob], inputs=[knob])
