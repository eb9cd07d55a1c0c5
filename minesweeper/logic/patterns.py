"""The patterns that players know by name. Here a number stands for the mines that it lacks."""

from __future__ import annotations

from minesweeper.logic.reasoner import NUMBER, UNDECIDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from minesweeper.logic.reasoner import Reasoner


def name_of(reasoner: Reasoner, clues: Sequence[int], shown: Container[int]) -> str | None:
    """The pattern that a pair's proof belongs to, as far as the `shown` cells bear it out."""
    line = _line_from(reasoner, clues[1], clues[0])
    for number in line:
        for step in reasoner.grid.steps(number):
            near = number + step
            if not (reasoner.state[near] & (NUMBER | UNDECIDED) or near in shown):
                line = line[:2]
    return "-".join(str(reasoner.owed[number]) for number in line) or None


def whole_proof(
    reasoner: Reasoner, pair: Sequence[int]
) -> tuple[tuple[int, ...], list[int]] | None:
    """If a pair begins a 1-2-1 or a 1-2-2-1: three numbers, and the safe cell that needs them all.

    The pair proves a mine, which is the only mine that the far 1 needs.
    """
    line = _line_from(reasoner, pair[1], pair[0])
    if len(line) < 3:
        return None
    wall = reasoner.round_about(line[-2], UNDECIDED)
    return (pair[0], pair[1], line[-1]), [
        wall[1] if len(line) == 3 else wall[2 * (line[0] < line[1])]
    ]


def _line_from(reasoner: Reasoner, first: int, second: int) -> list[int]:
    """The numbers of the longest pattern that begins with these two, or none."""
    owed, cols, step = reasoner.owed, reasoner.grid.cols, second - first
    across = abs(step) == 1 and first // cols == second // cols
    if not (across or abs(step) == cols) or owed[first] != 1 or owed[second] > 2:
        return []
    line, cells = [first, second], reasoner.round_about(second, UNDECIDED)
    side = (cols if across else 1) * (1 if cells[len(cells) // 2] > second else -1)
    while len(line) < 4 and owed[line[-1]] == 2:
        facing = line[-1] + side
        wall = [facing - abs(step), facing, facing + abs(step)]
        if reasoner.round_about(line[-1], UNDECIDED) != wall:
            break
        line.append(line[-1] + step)
    return line if owed[line[-1]] == 1 else line[:2]
