"""Prints a line on the console for each finished game. Save this as code.py."""

from minesweeper.main import run
from minesweeper.making import Scene


class Results:
    def update(self, scene: Scene, now: int) -> None:
        game = scene.game
        if game and "counted" in scene.events:
            print(f"{scene.level}: {game.state} in {scene.ms / 1000:.2f} s, 3BV {game.bbbv}")


run(views=[Results()])
