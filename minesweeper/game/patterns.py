"""The patterns that players know by name. A number counts here less its proved mines."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from minesweeper.game.deduce import Knowledge


def name_of(knowledge: Knowledge, clues: Sequence[int], shown: Container[int]) -> str | None:
    """The pattern that a pair's proof belongs to, as far as the `shown` cells bear it out."""
    line = _line_from(knowledge, clues[1], clues[0])
    for number in line:
        for step in knowledge.grid.steps(number):
            near = number + step
            if not (knowledge.visible[near] or knowledge.undecided[near] or near in shown):
                line = line[:2]
    return "-".join(str(knowledge.owed[number]) for number in line) or None


def whole_proof(
    knowledge: Knowledge, pair: tuple[int, ...]
) -> tuple[tuple[int, ...], list[int]] | None:
    """If a pair begins a 1-2-1 or a 1-2-2-1: three numbers, and the safe cell that needs them all.

    The pair proves a mine, which fills the far 1.
    """
    line = _line_from(knowledge, pair[1], pair[0])
    if len(line) < 3:
        return None
    wall = knowledge.cells_round(line[-2])
    return pair + (line[-1],), [wall[1] if len(line) == 3 else wall[2 * (line[0] < line[1])]]


def _line_from(knowledge: Knowledge, first: int, second: int) -> list[int]:
    """The numbers of the longest pattern that begins with these two, or none."""
    owed, cols, step = knowledge.owed, knowledge.grid.cols, second - first
    across = abs(step) == 1 and first // cols == second // cols
    if not (across or abs(step) == cols) or owed[first] != 1 or owed[second] > 2:
        return []
    line, cells = [first, second], knowledge.cells_round(second)
    side = (cols if across else 1) * (1 if cells[len(cells) // 2] > second else -1)
    while len(line) < 4 and owed[line[-1]] == 2:
        facing = line[-1] + side
        if knowledge.cells_round(line[-1]) != [facing - abs(step), facing, facing + abs(step)]:
            break
        line.append(line[-1] + step)
    return line if owed[line[-1]] == 1 else line[:2]
