"""Tells a hint's proof a step at a time, each with one boxed number and only its cells."""

from __future__ import annotations

from micropython import const

from minesweeper.coach.advice import Advice
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

BOARD = -1  # As a clue: the mine count, which is like a number that touches every cell.
_MOST_NAMED = const(4)


def counted(count: int, word: str = "mine") -> str:
    """Such as "1 mine" or "2 mines"."""
    return f"{count} {word}" + "s" * (count != 1)


class Proof:
    """What a hint's clues can see. `mines` and `safes` are the cells that are proved so far."""

    def __init__(self, game: Game, hint: Hint) -> None:
        whole = Advice("", game, hint)
        self.game = game
        self.cell = game.grid.index(*hint.cell)
        self.is_mine = hint.kind == "mine"
        self.clues = whole.clues + [BOARD] * hint.uses_count
        self.mines = set(whole.mines)
        self.safes = set(whole.safes)
        self.hint = hint

    def advice(self, opening: str, room: int) -> Advice:
        """The `opening`, and then why: on its page if that has `room` for so many characters."""
        if len(self.clues) == 1:
            advice = self._by_one_number(self.clues[0])
            if len(opening) + len(advice.text) < room and not advice.safes:
                advice.text = f"{opening} {advice.text}"
                return advice
            if not self.is_mine:
                advice.text = advice.text[:-1] + ", so the tick is safe."
            steps = [advice]
        else:
            from minesweeper.coach.steps import proving

            steps = proving(self)
        advice = self.step(opening)
        if room:
            advice.text += " " + self._summary()
            advice.uses_count = BOARD in self.clues
            advice.clues = [] if advice.uses_count else self.clues
        advice.steps = steps
        last: list[int] = []
        for step in steps:
            if step.safes:
                step.text += " Ticks are safe."
            if last != step.clues and self._numbers(last) == self._numbers(step.clues):
                step.text = step.text.replace("he boxed", "his other")  # "The" turns to "This".
            last = step.clues
        return advice

    def leans(self, press: str) -> Advice | None:
        """If it leans on cells that the player has not dealt with, a page on how to ask why."""
        whole = Advice("", self.game, self.hint)
        step = self.step("")
        if mines := [cell for cell in whole.mines if not self.game.cells[cell] & FLAGGED]:
            step.text = (
                f"Other numbers prove each marked mine. {press} to see how: it will not go off."
            )
            step.mines += mines
        elif whole.safes:
            step.text = (
                "Other numbers prove each ticked cell safe. Ask for a hint on one to see how."
            )
            step.safes = whole.safes
        else:
            return None
        return step

    def step(self, text: str, clue: int | None = None, shared: Sequence[int] = ()) -> Advice:
        """A page that marks the hint's cell, a clue with its proved mines, and striped cells."""
        step = Advice(text, self.game)
        step.shared = list(shared)
        if clue is not None:
            step.uses_count = clue == BOARD
            step.clues = [] if clue == BOARD else [clue]
            step.mines = self.inside(clue, self.mines)
        if not self.is_mine:
            step.safe.append(self.cell)
        elif not self.game.over:  # The mine that was hit stays as it is.
            step.mines.append(self.cell)
        return step

    def number(self, clue: int) -> int:
        """How many mines a clue counts."""
        return self.game.mines if clue == BOARD else self.game.cells[clue] & COUNT

    def owed(self, clue: int) -> int:
        """How many of those are yet to be found."""
        return self.number(clue) - len(self.inside(clue, self.mines))

    def inside(self, clue: int, cells: set[int]) -> list[int]:
        """Those of the cells that a clue counts."""
        if clue == BOARD:
            return list(cells)
        return [clue + step for step in self.game.grid.steps(clue) if clue + step in cells]

    def cells_round(self, clue: int) -> list[int]:
        """A clue's undecided cells. In a lost game, as they were before the last move."""
        game, cells = self.game, []
        near = range(len(game.cells)) if clue == BOARD else game.grid.steps(clue)
        for step in near:
            cell = step if clue == BOARD else clue + step
            covered = game.cells[cell] & (MINE | REVEALED) != REVEALED
            if (covered or (game.over and cell in game.changed)) and not (
                cell in self.mines or cell in self.safes
            ):
                cells.append(cell)
        return cells

    def figures(self, clue: int, only: bool, rest: str = "") -> str:
        """Such as "The boxed 3 touches 3 mines (2 flagged)", with the `rest` in the brackets."""
        number, mines = self.number(clue), self.inside(clue, self.mines)
        text = "The board has " if clue == BOARD else f"The boxed {number} touches "
        text += "only " * only + counted(number)
        flags = sum(self.game.cells[cell] & FLAGGED > 0 for cell in mines)
        parts = [f"{flags} flagged"] if flags else []
        if len(mines) > flags:
            parts.append(f"{len(mines) - flags} marked")
        if len(parts) == 1 and len(mines) == number:
            parts = ["already flagged" if flags else "already marked"]
        if rest:
            parts.append(rest)
        return f"{text} ({', '.join(parts)})" if parts else text

    def _by_one_number(self, clue: int) -> Advice:
        if not self.is_mine:
            return self.step(self.figures(clue, True) + ".", clue)
        flagged = [cell for cell in self.cells_round(clue) if self.game.cells[cell] & FLAGGED]
        if self.cell not in flagged:
            self.mines.update(flagged)  # These cells are all mines, so any flag there is right.
        left = counted(self.owed(clue), "covered cell")
        ending = f"and had only {left} left" if self.game.over else f"and has only {left} left"
        step = self.step(f"{self.figures(clue, False)}, {ending}.", clue)
        step.safes = self.inside(clue, self.safes)
        return step

    def _numbers(self, clues: list[int]) -> list[str]:
        return [str(self.number(clue)) for clue in sorted(clues)]

    def _summary(self) -> str:
        if BOARD in self.clues:
            return "The count of mines proves it."
        numbers = self._numbers(self.clues)
        if len(numbers) == 1:
            return f"The boxed {numbers[0]} proves it."
        if len(numbers) > _MOST_NAMED:
            return "The boxed numbers prove it."
        return f"The boxed {', '.join(numbers[:-1])} and {numbers[-1]} prove it."
