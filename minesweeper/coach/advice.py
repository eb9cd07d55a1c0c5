"""Puts a hint into words."""

from __future__ import annotations

from minesweeper.game.cells import COUNT
from minesweeper.game.hints import FIRST_REVEAL, FRONTIER, MINE_COUNT, TWO_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

UNDECIDED = "Undecided: too much to count"
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Advice:
    """A line of `text`, and the cells that it speaks of, by index."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.cell: int | None = None  # Where to play next.
        self.safe: int | None = None
        self.clues: list[int] = []


def percent(risk: float) -> str:
    """A risk is never shown as certain."""
    return f"{min(99, max(1, int(risk * 100 + 0.5)))}%"


def reason(game: Game, hint: Hint) -> str:
    """Why the hint holds, in one short line."""
    if hint.kind == "guess":
        if hint.risk is None:
            return UNDECIDED
        return f"Guess: safest here, {percent(hint.risk)} risk"
    if hint.rule == FIRST_REVEAL:
        return "The first reveal is always safe"
    finding = "this is a mine" if hint.kind == "mine" else "this is safe"
    if hint.kind == "wrong flag":
        finding = "wrong flag"
    if hint.rule == MINE_COUNT:
        return "By the mine count, " + finding
    if hint.rule == FRONTIER:
        return "By these numbers, " + finding
    number = game.cell(*hint.clues[0]) & COUNT
    if hint.rule == TWO_NUMBERS:
        return f"By this {number} and {game.cell(*hint.clues[1]) & COUNT}, {finding}"
    if hint.kind == "mine":
        return f"This {number} needs a mine here"
    if hint.kind == "wrong flag":
        return f"Wrong flag: this {number} is already full"
    return f"This {number} already touches {_WORDS[number]} mine" + ("" if number == 1 else "s")


def on_hint(game: Game, hint: Hint) -> Advice:
    """Where to play, and why."""
    advice = Advice(reason(game, hint))
    advice.cell = game.grid.index(*hint.cell)
    advice.safe = advice.cell if hint.kind == "safe" else None
    advice.clues = [game.grid.index(*clue) for clue in hint.clues]
    return advice
