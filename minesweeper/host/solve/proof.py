"""The coach's proof of one cell, after the proofs of the cells that it leans on."""

from __future__ import annotations

import time
from collections.abc import Generator
from contextlib import suppress
from typing import TypeVar

from minesweeper.coach import hinting
from minesweeper.coach.advice import Advice, on_hint
from minesweeper.coach.judging import weighing
from minesweeper.game import Game
from minesweeper.game.hints import FRONTIER, Hint
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.conflicts import clues_of, conflicting
from minesweeper.host.solve.counting import Clue
from minesweeper.host.solve.position import Position

Result = TypeVar("Result")

_MOST_EARLIER = 6
_SECONDS = 2  # Only a very large board takes the coach so long.


def proofs(position: Position, found: Analysis) -> list[Advice]:
    """The last is of a wrong flag, a safe cell or else a mine without a flag. There may be none."""
    news = found.safe or found.mines - set(position.flags())
    if not news:
        return []
    # With no count, any will do: the coach turns to it only when the numbers prove nothing.
    game = position.game(position.mines or 0)
    coach = _Coach(game, position.flags())
    with suppress(TimeoutError):
        coach.prove(name_mines=not found.safe)
    return coach.proofs or _by_supposing(position, game, min(news), mine=not found.safe)


class _Coach:
    def __init__(self, game: Game, flags: list[int]) -> None:
        self.proofs: list[Advice] = []
        self._game = game
        self._flags = set(flags)
        self._asked: set[int] = set()
        self._deadline = time.process_time() + _SECONDS

    def prove(self, name_mines: bool) -> None:
        game = self._game
        middle = game.grid.index(game.rows // 2, game.cols // 2)
        advice = self._outcome(hinting(game, middle, name_mines, ()))
        if advice.clues or advice.uses_count:  # Else it is a guess: the coach counts less far.
            try:
                self._prove_earlier(advice)
            finally:
                self.proofs.append(advice)

    def _prove_earlier(self, advice: Advice) -> None:
        """The player needs no proof of a mine that they have flagged."""
        for cell in sorted({*advice.safes, *(set(advice.mines) - self._flags)}):
            if cell not in (advice.cell, *self._asked) and len(self._asked) < _MOST_EARLIER:
                self._asked.add(cell)
                verdict = self._outcome(weighing(self._game, cell))
                if verdict.kind in ("safe", "mine"):
                    earlier = on_hint(self._game, verdict.hint, ())
                    self._prove_earlier(earlier)
                    self.proofs.append(earlier)

    def _outcome(self, steps: Generator[None, None, Result]) -> Result:
        while time.process_time() < self._deadline:
            try:
                next(steps)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
        raise TimeoutError


def _by_supposing(position: Position, game: Game, cell: int, mine: bool) -> list[Advice]:
    """Past the coach's limit: the numbers that would conflict if the cell were the opposite."""
    clues = clues_of(position)
    for number, (mines, cells) in clues.items():
        if cell in cells:
            clues[number] = Clue(mines - (not mine), [other for other in cells if other != cell])
    numbers = [divmod(number, game.cols) for number in conflicting(position, clues, cell)]
    hint = Hint("mine" if mine else "safe", divmod(cell, game.cols), numbers, FRONTIER)
    return [on_hint(game, hint, ())] if numbers else []
