"""Deals fresh positions: a position drifts by small changes, each kept if the lesson still fits."""

from __future__ import annotations

from minesweeper.game.cells import REVEALED
from minesweeper.game.rng import Random
from minesweeper.lessons import game_of
from minesweeper.lessons.positions import Exercise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.lessons import Lesson

_CHANGES = 3  # How many changes make a position fresh.
_MOST_TRIES = 40


def drift(lesson: Lesson, drawing: str, seed: int) -> Generator[None, None, str]:
    """Another drawing that suits the lesson as this one does, in steps."""
    rng, seen_before = Random(seed), _as_seen(drawing)
    rows, way = drawing.split(), rng.below(3)
    rows = [row if way == 0 else "".join(reversed(row)) for row in rows]
    drawing = " ".join(rows if way == 1 else reversed(rows))
    changes = 0
    for _ in range(_MOST_TRIES):
        changed = _changed(drawing, rng)
        position = Exercise(lesson, changed)
        yield from position.set_up()
        if position.suits():
            drawing, changes = changed, changes + 1
            if changes >= _CHANGES and _as_seen(drawing) != seen_before:
                break
    return drawing


def _as_seen(drawing: str) -> bytes:
    return bytes(cell if cell & REVEALED else 0 for cell in game_of(drawing).cells)


def _changed(drawing: str, rng: Random) -> str:
    """Slide it all along, or change a cell or two by the open ground."""
    rows, cells = drawing.split(), list(drawing)
    if not rng.below(6):
        cut = 1 - 2 * rng.below(2)
        return " ".join(row[cut:] + row[:cut] for row in rows)
    stride = len(rows[0]) + 1
    edge = [
        place
        for place, cell in enumerate(cells)
        if cell != " "
        and any(
            0 <= place + step < len(cells) and cells[place + step] in (".*" if cell == "o" else "o")
            for step in (-stride, -1, 1, stride)
        )
    ]
    for _ in range(1 + rng.below(2)):
        place = edge[rng.below(len(edge))]
        cells[place] = "o.*".replace(cells[place], "")[rng.below(2)]
    return "".join(cells)
