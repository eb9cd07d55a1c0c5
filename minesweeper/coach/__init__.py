"""What to say and mark about a position, returned as a value.

The words, in telling.py, are loaded only once the thinking is done and its tables are gone.
"""

from __future__ import annotations

from minesweeper import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

_FOR_THINKING = tuple(
    "minesweeper.game." + name
    for name in ("deduce", "frontier", "hint", "judging", "odds", "patterns", "pruning", "rounds")
)


def thinking(
    game: Game, near: int, name_mines: bool, told: Sequence[int]
) -> Generator[None, None, Hint]:
    """Work out the next move, in steps. The player was `told` of some cells in this position."""
    from minesweeper.game.hints import Adviser

    adviser = Adviser(game, near, name_mines, told)
    yield from adviser.think()
    if adviser.shortage:
        raise adviser.shortage  # With more room, it may yet be worked out.
    assert adviser.hint is not None
    if __file__.endswith(".py"):  # A copy made by hand needs the room to compile the words.
        put_thinking_away()
    return adviser.hint


def put_thinking_away() -> None:
    """So that a board has room for the words."""
    memory.forget(_FOR_THINKING)
