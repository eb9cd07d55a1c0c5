"""The rules. Nothing here knows about screens, time or hardware."""

from __future__ import annotations

__all__ = ("Game", "TooDenseError")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game.rules import Game, TooDenseError


def __getattr__(name: str) -> object:
    """Load the rules on first use: the menu needs only the cell bits from this package."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(__import__("minesweeper.game.rules", None, None, __all__), name)
