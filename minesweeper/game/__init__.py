"""The rules. Nothing here knows about screens, time or hardware."""

from minesweeper.game.rules import Game, TooDenseError

__all__ = ("Game", "TooDenseError")
