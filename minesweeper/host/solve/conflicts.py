"""Says why a position cannot be, by as few of its numbers as will do."""

from __future__ import annotations

from contextlib import suppress

from minesweeper.game.cells import COUNT, REVEALED
from minesweeper.host.solve.counting import (
    Clue,
    Clues,
    ConflictError,
    OutOfWorkError,
    Sweep,
    Work,
    frontiers_of,
)
from minesweeper.host.solve.position import Position

_MOST_NAMED = 12
_WORK_PER_NUMBER = 10  # To sort its cells into boxes.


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
    clues = clues_of(position)
    if near in clues and clues[near].mines > (room := len(clues[near].cells)):
        cells = f"{room or 'no'} covered cell" + "s" * (room != 1)
        return f"{_name(position, near)} touches {cells}; check it and its neighbours"
    numbers = conflicting(position, clues, near)
    if not numbers:
        return f"the numbers round {position.name(near)} cannot all hold; check them"
    named = [_name(position, number) for number in numbers[:_MOST_NAMED]]
    last = f"{len(numbers) - _MOST_NAMED} more" if numbers[_MOST_NAMED:] else named.pop()
    every = "both" if len(numbers) == 2 else "all"
    return f"{', '.join(named)} and {last} cannot {every} hold; check them and their neighbours"


def clues_of(position: Position) -> Clues:
    """What each number says by itself."""
    cells, steps = position.cells, position.grid.steps
    return {
        index: Clue(
            cell & COUNT, [index + s for s in steps(index) if not cells[index + s] & REVEALED]
        )
        for index, cell in enumerate(cells)
        if cell & REVEALED
    }


def conflicting(position: Position, clues: Clues, near: int) -> list[int]:
    """Numbers that cannot all hold. Past the work limit some may be spare, or none be found."""
    cols, work = position.grid.cols, Work()
    row, col = divmod(near, cols)
    nearest = [number for number, clue in clues.items() if clue.cells]
    nearest.sort(key=lambda n: (n // cols - row) ** 2 + (n % cols - col) ** 2)
    kept: list[int] = []
    with suppress(OutOfWorkError):
        size = 2
        while not (kept := _failing(clues, nearest[:size], work)) and size < len(nearest):
            size += size // 2
        for number in kept[::-1]:
            if number in kept:
                kept = _failing(clues, [other for other in kept if other != number], work) or kept
    return sorted(kept)


def _failing(clues: Clues, numbers: list[int], work: Work) -> list[int]:
    """Those of `numbers` that are in a frontier with no arrangement, or none."""
    work.spend(len(numbers) * _WORK_PER_NUMBER)
    for boxes in frontiers_of({number: clues[number] for number in numbers}):
        try:
            Sweep(clues, boxes, work, by_mines=False)
        except ConflictError:
            tied = {number for box in boxes for number in box.numbers}
            return [number for number in numbers if number in tied]
    return []


def _name(position: Position, number: int) -> str:
    row, col = divmod(number, position.grid.cols)
    return f"the {position.cells[number] & COUNT} at row {row + 1}, column {col + 1}"
