"""Asks the judge about a move, and the coach for the words."""

from __future__ import annotations

from minesweeper.coach.judging import weighing
from minesweeper.game.cells import FLAGGED
from minesweeper.game.hints import ONE_NUMBER
from minesweeper.review import (
    BEST_GUESS,
    BLUNDER,
    FLAGS,
    FORCED,
    KNOWN_MINES,
    MINE_COUNT,
    NEEDLESS,
    NUMBERS,
    PATTERNS,
    PROVED,
    UNDECIDED,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.coach.advice import Advice
    from minesweeper.game import Game
    from minesweeper.game.hints import Hint
    from minesweeper.game.judging import Verdict
    from minesweeper.review import Review
    from minesweeper.review.timeline import Timeline

_PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1")  # As their lessons follow each other.
_MOST_STEPS = 4  # Back along a proof. Each takes as long as a hint.
_CLEAR_LEAD = 0.05  # A guess that is riskier than the safest by less than this is no mistake.


def weighing_guess(
    timeline: Timeline, move: int
) -> Generator[None, None, tuple[int, float | None, int | None]]:
    """The finding on a reveal or a chord, its risk, and if it is a mistake its lesson, in steps."""
    game = timeline.game_at(move)
    _, verdict = yield from _weighing_all(game, timeline.targets(move), False)
    hint, risk = verdict.hint, verdict.risk
    if verdict.kind == "safe":
        return PROVED, risk, None
    if verdict.kind == "mine" or (verdict.kind == "needless guess" and not verdict.toss_up):
        # A chord does only what the flags round it say.
        lesson = FLAGS if timeline.kind_of(move) == "chord" else (yield from _tracing(game, hint))
        return BLUNDER if verdict.kind == "mine" else NEEDLESS, risk, lesson
    if hint.kind == "guess" and hint.risk is None:
        return UNDECIDED, risk, None
    is_wrong = risk and hint.risk and not verdict.toss_up and risk - hint.risk >= _CLEAR_LEAD
    return FORCED, risk, BEST_GUESS if is_wrong else None


def _tracing(game: Game, hint: Hint) -> Generator[None, None, int]:
    """A proof's lesson, in steps. One number may only finish what a harder proof began."""
    first, cells = hint, []
    for place in range(_MOST_STEPS):
        for cell in hint.safes + hint.mines:
            if cell not in cells and not game.cell(*cell) & FLAGGED:  # The player knew those.
                cells.append(cell)
        if hint.rule != ONE_NUMBER or place == len(cells):
            break
        hint = (yield from weighing(game, game.grid.index(*cells[place]), (), False)).hint
    return _lesson(first if hint.rule == ONE_NUMBER else hint)


def _lesson(hint: Hint) -> int:
    """The one that teaches a proof. What has no name is nearest to the 1-2, or else the 1-1."""
    if hint.uses_count:
        return MINE_COUNT
    if hint.rule == ONE_NUMBER:
        return FLAGS if hint.kind == "mine" else NUMBERS
    if hint.mines:
        return KNOWN_MINES
    return PATTERNS + _PATTERNS.index(hint.pattern or _PATTERNS[hint.kind == "mine"])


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
