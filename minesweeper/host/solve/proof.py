"""The coach's proof of one cell, after the proofs of the cells that it leans on."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from minesweeper.coach.advice import Advice
from minesweeper.coach.telling import on_hint
from minesweeper.game import Game
from minesweeper.game.cells import FLAGGED
from minesweeper.game.hints import FRONTIER, Adviser, Hint
from minesweeper.game.judging import Judge
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.conflicts import clues_of, conflicting
from minesweeper.host.solve.counting import Clue
from minesweeper.host.solve.position import Position

_MOST_EARLIER = 5  # With more, the proof that matters would be lost among them.
_SECONDS = 1  # Only a very large board takes the coach so long.


class Told(NamedTuple):
    """One cell's proof. It takes the cells that it `leans` on as proved."""

    cell: int
    is_mine: bool
    steps: list[Advice]
    leans: set[int]


def proofs(position: Position, found: Analysis) -> list[Told]:
    """The last is of a wrong flag, a safe cell or else a mine without a flag. There may be none."""
    news = found.safe or found.mines - set(position.flags())
    if not news:
        return []
    # With no count, any will do: the coach turns to it only when the numbers prove nothing.
    game = position.game(position.mines or 0)
    coach, hints = _Coach(game), []
    with suppress(TimeoutError):
        hints = coach.simplest(name_mines=not found.safe)
        hints = coach.before(hints) + hints
    hints = hints or _by_supposing(position, min(news), mine=not found.safe)
    return [_told(position, game, hint) for hint in hints]


def _told(position: Position, game: Game, hint: Hint) -> Told:
    advice, cell = on_hint(game, hint, ()), game.grid.index(*hint.cell)
    steps = [advice, *advice.steps]
    for step in steps:
        step.text = step.text.replace("the cursor's cell", position.name(cell))
    return Told(cell, hint.kind == "mine", steps, set(_leans(game, hint)))


def _leans(game: Game, hint: Hint) -> list[int]:
    """The player needs no proof of a mine that they have flagged."""
    mines = [cell for cell in hint.mines if not game.cell(*cell) & FLAGGED]
    return [game.grid.index(*cell) for cell in mines + hint.safes]


class _Coach:
    """Raises TimeoutError once it has had its time."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._deadline = time.process_time() + _SECONDS

    def simplest(self, name_mines: bool) -> list[Hint]:
        """One hint, or none if the coach, who counts less far, can only guess."""
        game = self._game
        adviser = Adviser(game, game.grid.index(game.rows // 2, game.cols // 2), name_mines)
        self._finish(adviser.think())
        return [adviser.hint] if adviser.hint and adviser.hint.kind != "guess" else []

    def before(self, hints: list[Hint]) -> list[Hint]:
        """All the proofs that these lean on, each after its own; or none, if they are many."""
        earlier: dict[int, Hint] = {}
        cells = [cell for hint in hints for cell in _leans(self._game, hint)]
        for cell in cells:
            if len(set(cells)) > _MOST_EARLIER:
                return []
            judge = Judge(self._game, cell)
            self._finish(judge.weigh())
            if not (judge.verdict and judge.verdict.kind in ("safe", "mine")):
                return []
            earlier.pop(cell, None)  # If it is needed twice, the earlier need counts.
            earlier[cell] = judge.verdict.hint
            cells += _leans(self._game, judge.verdict.hint)
        return list(earlier.values())[::-1]

    def _finish(self, steps: Iterator[None]) -> None:
        for _ in steps:
            if time.process_time() > self._deadline:
                raise TimeoutError


def _by_supposing(position: Position, cell: int, mine: bool) -> list[Hint]:
    """Past the coach's limit: the numbers that would conflict if the cell were the opposite."""
    clues = clues_of(position)
    for number, (mines, cells) in clues.items():
        if cell in cells:
            clues[number] = Clue(mines - (not mine), [other for other in cells if other != cell])
    cols = position.grid.cols
    numbers = [divmod(number, cols) for number in conflicting(position, clues, cell)]
    return [Hint("mine" if mine else "safe", divmod(cell, cols), numbers, FRONTIER)] * bool(numbers)
