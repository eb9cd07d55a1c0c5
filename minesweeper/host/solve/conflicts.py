"""Says why a position cannot be, by as few of its numbers as will do."""

from __future__ import annotations

from minesweeper.game.cells import COUNT
from minesweeper.host.solve.counting import Sweeper
from minesweeper.host.solve.position import Position
from minesweeper.logic import outcome
from minesweeper.logic.counting import OutOfWorkError
from minesweeper.logic.pruning import Pruner
from minesweeper.logic.reasoner import ConflictError, Reasoner

_MOST_NAMED = 12


def on_count(position: Position, spans: list[tuple[int, int]]) -> str:
    """The numbers fit only totals that lie in one of the `spans`, and the position's does not."""
    mines = position.mines
    assert mines is not None
    below = [most for _, most in spans if most < mines]
    above = [fewest for fewest, _ in spans if fewest > mines]
    if below and above:
        cause = f"the numbers fit {max(below)} or {min(above)}"
    elif above:
        cause = f"the numbers need at least {min(above)}"
    else:
        cause = f"there is room for at most {max(below)}"
    return f"the mine count is {mines}, but {cause}; give the board's total, flagged or not"


def on_numbers(position: Position, near: int) -> str:
    """Some numbers conflict, and that came to light `near` a cell."""
    try:
        numbers = conflicting(position, near)
    except ConflictError as conflict:  # One number is wrong by itself.
        number, covered = conflict.args[0], set(position.covered())
        room = sum(number + step in covered for step in position.grid.steps(number))
        cells = f"{room or 'no'} covered cell" + "s" * (room != 1)
        return f"{_name(position, number)} touches {cells}; check it and its neighbours"
    if not numbers:
        return f"the numbers round {position.name(near)} cannot all hold; check them"
    named = [_name(position, number) for number in numbers[:_MOST_NAMED]]
    last = f"{len(numbers) - _MOST_NAMED} more" if numbers[_MOST_NAMED:] else named.pop()
    every = "both" if len(numbers) == 2 else "all"
    return f"{', '.join(named)} and {last} cannot {every} hold; check them and their neighbours"


def conflicting(position: Position, near: int, as_mine: bool | None = None) -> list[int]:
    """Numbers near a cell that cannot all hold, if need be with that cell `as_mine`, or as safe.

    Past the work limit some may be spare, or none be found.
    """
    reasoner = Reasoner(position.seen())
    outcome(reasoner.survey())
    if as_mine is not None:
        try:
            reasoner.decide(near, as_mine)
        except ConflictError as conflict:
            return list(conflict.args)
    numbers = outcome(Pruner(reasoner, Sweeper()).narrowing(near, list(reasoner.numbers())))
    try:
        return sorted(numbers) if outcome(Pruner(reasoner, Sweeper()).conflicting(numbers)) else []
    except OutOfWorkError:
        return []


def _name(position: Position, number: int) -> str:
    row, col = divmod(number, position.grid.cols)
    return f"the {position.cells[number] & COUNT} at row {row + 1}, column {col + 1}"
