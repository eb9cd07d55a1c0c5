"""Choose a level, and a bot plays it on the screen. Save this as code.py."""

from minesweeper import actions
from minesweeper.main import run
from minesweeper.making import Queue, Scene

MOVE_MS = 250


class Bot:
    def __init__(self) -> None:
        self.next_move = 0

    def update(self, scene: Scene, now: int) -> None:
        self.scene = scene

    def poll(self, queue: Queue, now: int) -> None:
        game = self.scene.game
        if game and self.scene.waiting and now >= self.next_move:
            self.next_move = now + MOVE_MS
            if hint := game.hint(near=self.scene.cursor):
                queue.point(*hint.cell)
                queue.put(actions.FLAG if hint.kind in ("mine", "wrong flag") else actions.REVEAL)


bot = Bot()
run(views=[bot], inputs=[bot])
