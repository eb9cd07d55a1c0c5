"""What to say and mark about a position, returned as a value."""

from __future__ import annotations

from minesweeper.game.cells import MINE, MISTAKE
from minesweeper.game.hints import Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.coach.advice import Advice
    from minesweeper.game import Game
    from minesweeper.game.hints import Hint


def hinting(game: Game, near: int, name_mines: bool) -> Generator[None, None, Advice]:
    """Work out the next move, in steps."""
    hint, _ = yield from _thinking(game, near, name_mines)
    from minesweeper.coach.advice import on_hint

    return on_hint(game, hint)


def judging(game: Game) -> Generator[None, None, Advice]:
    """Work out whether a lost game's last move had to be a gamble, in steps."""
    fatal = next(
        cell for cell in game.changed if game.cells[cell] & MINE and game.cells[cell] & MISTAKE
    )
    hint, risk = yield from _thinking(game, fatal, False)
    from minesweeper.coach.verdict import on_loss

    return on_loss(game, hint, risk)


def _thinking(
    game: Game, cell: int, name_mines: bool
) -> Generator[None, None, tuple[Hint, float | None]]:
    """The best move near `cell`; and if that is a guess, the cell's own risk."""
    adviser = Adviser(game, cell, name_mines)
    yield from adviser.think()
    if adviser.shortage:
        raise adviser.shortage  # With more room, it may yet be worked out.
    assert adviser.hint is not None
    return adviser.hint, adviser.risk_at(cell)
