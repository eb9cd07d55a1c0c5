"""The coach's answers about one cell: why it is what it is, and what opening it was worth."""

from __future__ import annotations

from minesweeper.coach import put_thinking_away
from minesweeper.game.cells import MINE, MISTAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from minesweeper.coach.advice import Advice
    from minesweeper.game import Game
    from minesweeper.game.judging import Verdict


def weighing(
    game: Game, cell: int, safes: Sequence[int] = (), to_show: bool = True
) -> Generator[None, None, Verdict]:
    """The verdict on opening a covered cell, supposing that some others are safe, in steps."""
    from minesweeper.game.judging import Judge

    judge = Judge(game, cell)
    judge.gives_clues = to_show
    for safe in safes:
        judge.assume_safe(safe)
    yield from judge.weigh()
    if judge.shortage:
        raise judge.shortage  # With more room, it may yet be worked out.
    assert judge.verdict is not None
    if to_show:
        put_thinking_away()
    return judge.verdict


def explaining(game: Game, cell: int, buttons: Sequence[str] = ()) -> Generator[None, None, Advice]:
    """The proof of a cell that a hint has marked, in steps."""
    verdict = yield from weighing(game, cell)
    from minesweeper.coach.telling import on_hint

    return on_hint(game, verdict.hint, [cell] if verdict.kind == "mine" else (), buttons)


def judging(game: Game) -> Generator[None, None, Advice]:
    """Explain a lost game's last move, in steps."""
    hit = MINE | MISTAKE
    fatal = next(cell for cell in game.changed if game.cells[cell] & hit == hit)
    verdict = yield from weighing(game, fatal)
    from minesweeper.coach.verdict import on_opening

    return on_opening(game, verdict)
