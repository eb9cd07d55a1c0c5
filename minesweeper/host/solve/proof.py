"""The coach's proof of one cell, after the proofs of the cells that it leans on."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from minesweeper import logic
from minesweeper.coach import Advice
from minesweeper.coach.words import on_hint
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.conflicts import conflicting
from minesweeper.host.solve.position import Position
from minesweeper.logic import Hint
from minesweeper.logic.hints import Adviser, Judge

if TYPE_CHECKING:
    from minesweeper.logic import Result, Steps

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
    seen = position.seen()
    coach, hints = _Coach(seen), []
    with suppress(TimeoutError):
        hints = coach.simplest(name_mines=not found.safe)
        hints = coach.before(hints) + hints
    hints = hints or _by_supposing(position, min(news), mine=not found.safe)
    return [_told(position, seen, hint) for hint in hints]


def _told(position: Position, seen: logic.Position, hint: Hint) -> Told:
    cell = seen.grid.index(*hint.cell)
    advice = on_hint(seen, hint, (), name=position.name(cell))
    return Told(cell, hint.kind == "mine", [advice, *advice.steps], set(_leans(seen, hint)))


def _leans(seen: logic.Position, hint: Hint) -> list[int]:
    """The player needs no proof of a mine that they have flagged."""
    mines, safes = ([seen.grid.index(*cell) for cell in part] for part in (hint.mines, hint.safes))
    return [cell for cell in mines if seen.cells[cell] != logic.FLAG] + safes


class _Coach:
    """Raises TimeoutError once it has had its time."""

    def __init__(self, seen: logic.Position) -> None:
        self._seen = seen
        self._deadline = time.process_time() + _SECONDS

    def simplest(self, name_mines: bool) -> list[Hint]:
        """One hint, or none if the coach, who counts less far, can only guess."""
        grid = self._seen.grid
        adviser = Adviser(self._seen, grid.index(grid.rows // 2, grid.cols // 2), name_mines)
        hint = logic.outcome(self._timed(adviser.think()))
        return [hint] if hint and hint.kind != "guess" else []

    def before(self, hints: list[Hint]) -> list[Hint]:
        """All the proofs that these lean on, each after its own; or none, if they are many."""
        earlier: dict[int, Hint] = {}
        cells = [cell for hint in hints for cell in _leans(self._seen, hint)]
        for cell in cells:
            if len(set(cells)) > _MOST_EARLIER:
                return []
            verdict = logic.outcome(self._timed(Judge(self._seen, cell).judging()))
            if verdict.kind not in ("safe", "mine"):
                return []
            earlier.pop(cell, None)  # If it is needed twice, the earlier need counts.
            earlier[cell] = verdict.hint
            cells += _leans(self._seen, verdict.hint)
        return list(earlier.values())[::-1]

    def _timed(self, steps: Steps[Result]) -> Steps[Result]:
        while time.process_time() < self._deadline:
            try:
                yield next(steps)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
        raise TimeoutError


def _by_supposing(position: Position, cell: int, mine: bool) -> list[Hint]:
    """Past the coach's limit: the numbers that would conflict if the cell were the opposite."""
    cols = position.grid.cols
    hint = Hint("mine" if mine else "safe", divmod(cell, cols), logic.FRONTIER)
    hint.clues = [divmod(number, cols) for number in conflicting(position, cell, not mine)]
    return [hint] if hint.clues else []
