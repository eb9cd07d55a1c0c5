"""A game as text. Only loaded when a program prints one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game.rules import Game

_SYMBOLS: dict[int | str, str] = {0: ".", "covered": "_", "flag": "F", "mine": "*"}


def text_of(game: Game) -> str:
    """A heading, and the board as a player sees it."""
    lines = [f"{game.cols}x{game.rows} with {game.mines} mines: {game.state}"]
    for row in range(game.rows):
        cells = [game.seen(row, col) for col in range(game.cols)]
        lines.append(" ".join(_SYMBOLS.get(cell) or str(cell) for cell in cells))
    return "\n".join(lines)
