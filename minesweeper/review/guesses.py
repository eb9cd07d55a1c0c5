"""Asks the judge about a move, and the coach for the words."""

from __future__ import annotations

from minesweeper.coach.judging import weighing
from minesweeper.review import BLUNDER, FORCED, NEEDLESS, PROVED, UNDECIDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.coach.advice import Advice
    from minesweeper.game import Game
    from minesweeper.game.judging import Verdict
    from minesweeper.review import Review
    from minesweeper.review.timeline import Timeline


def weighing_guess(
    timeline: Timeline, move: int
) -> Generator[None, None, tuple[int, float | None]]:
    """The finding on a reveal or a chord, and its risk, in steps."""
    _, verdict = yield from _weighing_all(timeline.game_at(move), timeline.targets(move), False)
    hint = verdict.hint
    if verdict.kind in ("safe", "mine"):
        return PROVED if verdict.kind == "safe" else BLUNDER, verdict.risk
    if verdict.kind == "needless guess" and not verdict.toss_up:
        return NEEDLESS, verdict.risk
    return UNDECIDED if hint.kind == "guess" and hint.risk is None else FORCED, verdict.risk


def explaining(review: Review, move: int, game: Game) -> Generator[None, None, Advice]:
    """The proof or the odds of a move, in steps. `game` stands before it."""
    targets = review.timeline.targets(move)
    is_proved = move < review.weighed and review.findings[move] == PROVED
    cell, verdict = yield from _weighing_all(game, targets[:1] if is_proved else targets, True)
    from minesweeper.review.words import on_move

    return on_move(review, move, game, cell, verdict)


def _weighing_all(
    game: Game, cells: list[int], to_show: bool
) -> Generator[None, None, tuple[int, Verdict]]:
    """The first cell that is not proved safe, with the risk of them all; or else the last."""
    for place, cell in enumerate(cells):
        verdict = yield from weighing(game, cell, (), to_show)
        if verdict.kind != "safe":
            cells = cells[place:]
            break
    else:
        return cell, verdict
    for place in range(1, len(cells)):
        if verdict.risk is None or verdict.risk == 1:
            break
        risk = (yield from weighing(game, cells[place], cells[:place], False)).risk
        verdict.risk = None if risk is None else 1 - (1 - verdict.risk) * (1 - risk)
    return cell, verdict
