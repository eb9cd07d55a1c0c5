"""Plays copies of the game that run beside the test."""

import time

from minesweeper.host import places


def until(is_so):
    deadline = time.monotonic() + 20
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def copies():
    return list(places.playing_folder().glob("*.play"))


def play(game, keys, awaited):
    game.stdin.write(keys)
    game.stdin.flush()
    assert any(awaited in line for line in game.stdout)
    return game


def kill(game):
    game.kill()
    game.wait()
