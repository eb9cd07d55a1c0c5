"""What to say and mark about a position, returned as a value.

The words are loaded only once the thinking is done and its tables are gone.
"""

from __future__ import annotations

from minesweeper.game.hints import Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from minesweeper.coach.advice import Advice
    from minesweeper.game import Game
    from minesweeper.game.hints import Hint


def hinting(
    game: Game, near: int, name_mines: bool, told: Sequence[int], buttons: Sequence[str] = ()
) -> Generator[None, None, Advice]:
    """Work out the next move, in steps. The player was `told` of some cells in this position."""
    hint = yield from _thinking(Adviser(game, near, name_mines, told))
    from minesweeper.coach.advice import on_hint

    return on_hint(game, hint, told, buttons)


def _thinking(adviser: Adviser) -> Generator[None, None, Hint]:
    yield from adviser.think()
    if adviser.shortage:
        raise adviser.shortage  # With more room, it may yet be worked out.
    assert adviser.hint is not None
    return adviser.hint
