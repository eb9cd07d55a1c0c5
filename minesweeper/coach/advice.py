"""Puts a hint into words, which take two lines of 34 columns."""

from __future__ import annotations

from minesweeper.game.cells import COUNT
from minesweeper.game.hints import FIRST_REVEAL, ONE_NUMBER, TWO_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

UNDECIDED = "Undecided: too much to count"
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


class Advice:
    """A line of `text`, and the cells that it speaks of, by index. A `hint` gives its proof's."""

    def __init__(self, text: str, game: Game, hint: Hint | None = None) -> None:
        def indices(cells: list[tuple[int, int]]) -> list[int]:
            return [row * game.cols + col for row, col in cells]

        self.text = text
        self.cell: int | None = None  # For the cursor.
        self.safe = indices([hint.cell] if hint and hint.kind == "safe" else [])
        self.safest: list[int] = []
        self.clues = indices(hint.clues if hint else [])
        self.shared = indices(hint.shared if hint else [])
        self.mines = indices(hint.mines if hint else [])
        self.safes = indices(hint.safes if hint else [])
        self.uses_count = hint is not None and hint.uses_count


def percent(risk: float) -> str:
    """A risk is never shown as certain."""
    return f"{min(99, max(1, int(risk * 100 + 0.5)))}%"


def on_hint(game: Game, hint: Hint, told: Sequence[int]) -> Advice:
    """Where to play, and why; or if the player was `told` that, that there is no more to tell."""
    advice = Advice(reason(game, hint), game, hint)
    advice.cell = game.grid.index(*hint.cell)
    if advice.cell in told and hint.kind == "guess":
        advice.text = "Nothing is proved safe, and no better guess is known"
    elif advice.cell in told:
        advice.text = "No other cell is proved safe yet"
    return advice


def reason(game: Game, hint: Hint) -> str:
    """Why the hint holds."""
    if hint.kind == "guess":
        return UNDECIDED if hint.risk is None else f"Guess: safest here, {percent(hint.risk)} risk"
    if hint.rule == FIRST_REVEAL:
        return "The first reveal is always safe"
    if hint.rule == ONE_NUMBER:
        return _by_one_number(hint, game.cell(*hint.clues[0]) & COUNT)
    finding = {"mine": "this is a mine", "safe": "this is safe"}.get(hint.kind, "wrong flag")
    if hint.uses_count:
        left = game.mines - len(hint.mines)
        return f"By the mine count, {finding}: {left} left" + " after the ghosts" * bool(hint.mines)
    name = f"{'As ' * bool(hint.mines)}{hint.pattern}: the" if hint.pattern else "The"
    if hint.rule == TWO_NUMBERS:
        return _by_pair(game, hint, name, finding)
    if hint.pattern:
        return f"{name} mines face the {1 if hint.pattern == '1-2-1' else 2}s, so {finding}"
    supposed = "With no" if hint.kind == "mine" else "With a"
    return f"{supposed} mine here, these {len(hint.clues)} numbers cannot all hold: {finding}"


def _mines(count: int) -> str:
    return _WORDS[count] + (" mine" if count == 1 else " mines")


def _by_one_number(hint: Hint, number: int) -> str:
    if hint.kind == "mine":
        return f"This {number} needs a mine here"
    if hint.kind == "wrong flag":
        return f"Wrong flag: this {number} is already full"
    return f"This {number} already touches {_mines(number)}"


def _by_pair(game: Game, hint: Hint, opening: str, finding: str) -> str:
    """The first number needs all that the second can share with it."""
    needy, filled = (game.cell(*clue) & COUNT for clue in hint.clues)
    row, col = hint.clues[1]
    ghosts = sum(abs(r - row) < 2 and abs(c - col) < 2 for r, c in hint.mines)
    shared = _WORDS[filled - ghosts] + " more" if ghosts else _mines(filled)
    other = "other" if needy == filled else ""
    if hint.kind == "mine":
        return f"{opening} {filled} can share only {shared}, so the {other or needy} needs one here"
    return f"{opening} {needy} must share {shared}, filling the {other or filled}: {finding}"
