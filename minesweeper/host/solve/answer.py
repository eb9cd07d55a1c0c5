"""What `minesweeper solve` says, as text or as data."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from minesweeper.coach import Advice, percent
from minesweeper.host.solve.analysis import Analysis
from minesweeper.host.solve.pictures import Pictures
from minesweeper.host.solve.position import Position
from minesweeper.host.solve.proof import Told, proofs

_NO_COUNT = (
    "There is no mine count, so this is what the numbers alone prove."
    " --mines N, with the board's total, would give odds and may prove more."
)
_PAST_LIMIT = (
    "This position is past the work limit, so it has no odds."
    " What is marked is proved, but more may follow, and a conflict may have been missed."
)


class Answer:
    """A position, what follows from it, and why."""

    def __init__(self, position: Position, found: Analysis) -> None:
        self._position = position
        self._found = found
        self._proofs = proofs(position, found)
        self._wrong_flags = found.safe.intersection(position.flags())
        decided = found.safe | found.mines
        self._open_odds = {c: risk for c, risk in (found.odds or {}).items() if c not in decided}
        lowest = min(self._open_odds.values(), default=0)
        guesses = [cell for cell, risk in self._open_odds.items() if risk == lowest]
        self._safest = [] if found.safe else sorted(guesses)
        self.notes = list(position.notes)
        if not found.within_limit:
            self.notes.append(_PAST_LIMIT)
        elif position.mines is None:
            self.notes.append(_NO_COUNT)

    @property
    def cell(self) -> int | None:
        """The one to play next, if any."""
        if self._found.safe:
            return self._proofs[-1].cell if self._proofs else min(self._found.safe)
        return min(self._safest, default=None)

    def data(self) -> dict[str, Any]:
        """For JSON. A cell is [row, col], from 0."""
        found, grid = self._found, self._position.grid
        odds = None
        if found.odds is not None:
            starts = range(0, grid.size, grid.cols)
            odds = [[found.odds.get(start + col) for col in range(grid.cols)] for start in starts]
        return {
            "rows": grid.rows,
            "cols": grid.cols,
            "total_mines": self._position.mines,
            "safe": self._places(found.safe),
            "mines": self._places(found.mines),
            "wrong_flags": self._places(self._wrong_flags),
            "safest": self._places(self._safest),
            "odds": odds,
            "proof": [self._proof_data(proof) for proof in self._proofs],
            "complete": found.within_limit,
            "notes": self.notes,
        }

    def lines(self, columns: int, colour: bool) -> Iterator[str]:
        """For a terminal that is so wide. What to do comes last, where it stays in sight."""
        grid, mines = self._position.grid, self._position.mines
        pictures = Pictures(self._position, self._found, columns, colour)
        count = "" if mines is None else f", {mines} mine" + "s" * (mines != 1)
        yield f"{grid.cols} wide, {grid.rows} high{count}"
        yield ""
        yield from list(pictures.board())[:-1]
        yield from _wrapped([pictures.key(), ""], columns)
        inland = set(self._found.inland)
        if edge := {cell: risk for cell, risk in self._open_odds.items() if cell not in inland}:
            yield "The chance of a mine:"
            yield from list(pictures.odds(edge))[:-1]
        if elsewhere := inland & self._open_odds.keys():
            risk = percent(self._open_odds[min(elsewhere)])
            yield from _wrapped([f"Each covered cell that touches no number: {risk}"], columns)
        if self._open_odds:
            yield ""
        yield from _wrapped([*self._proof_lines(), *self._findings(), *self.notes], columns)

    def _findings(self) -> Iterator[str]:
        found, names = self._found, self._position.names
        if unflagged := found.mines.difference(self._position.flags()):
            label = "Mines" if unflagged == found.mines else "Mines without a flag"
            yield f"{label}: {names(unflagged)}"
        if self._wrong_flags:
            yield f"Wrong flags: {names(self._wrong_flags)}"
        if found.safe:
            yield f"Safe: {names(found.safe)}"
        elif self._safest:
            risk = percent(self._open_odds[self._safest[0]])
            yield f"No cell is safe for sure. Safest, at {risk} risk: {names(self._safest, 10)}"
        elif len(found.mines) == len(self._position.covered()):
            yield "Every safe cell is open."
        else:
            yield "No cell is proved safe."

    def _proof_lines(self) -> Iterator[str]:
        position = self._position
        for proof in self._proofs:
            yield f"Why {position.name(proof.cell)} is {'a mine' if proof.is_mine else 'safe'}:"
            for step in proof.steps:
                yield f"  {step.text}"
                marks = [f"{label}: {position.names(cells)}" for label, cells in _marks(step)]
                yield f"      {'   '.join(marks)}"
            if untold := proof.leans - {other.cell for other in self._proofs}:
                yield f"  Other numbers prove {position.names(untold, 10)}."
        if self._proofs:
            yield ""

    def _proof_data(self, proof: Told) -> dict[str, Any]:
        steps = [
            {
                "text": step.text,
                "clues": self._places(step.clues),
                "shared": self._places(step.shared),
                "mines": self._places({*step.mines}),
                "safe": self._places({*step.safe, *step.safes}),
            }
            for step in proof.steps
        ]
        kind = "mine" if proof.is_mine else "safe"
        return {"cell": self._places([proof.cell])[0], "kind": kind, "steps": steps}

    def _places(self, cells: Iterable[int]) -> list[list[int]]:
        return [list(divmod(cell, self._position.grid.cols)) for cell in sorted(cells)]


def _marks(step: Advice) -> list[tuple[str, set[int]]]:
    """By the names that the coach has for them."""
    marks = {
        "boxed": {*step.clues},
        "striped": {*step.shared},
        "marked": {*step.mines},
        "ticked": {*step.safe, *step.safes},
    }
    return [(label, cells) for label, cells in marks.items() if cells]


def _wrapped(lines: list[str], columns: int) -> Iterator[str]:
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()) or 2)
        yield from textwrap.wrap(
            line, columns, subsequent_indent=indent, break_on_hyphens=False
        ) or [""]
