"""Weighs the plain moves, which are nearly all, by following the game with simple proofs."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, MINE
from minesweeper.logic.following import Follower
from minesweeper.review import FLAGGING, FLAGS, OPENING, PROVED, WRONG_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.review import Review
    from minesweeper.review.timeline import Timeline


def proving(review: Review) -> Iterator[None]:
    """Go on until a reveal that one or two numbers do not prove, in steps."""
    timeline = review.timeline
    cells, log, seen = timeline.run.game.cells, timeline.log, review.weighed
    follower = Follower(timeline.game_at(seen).position())
    yield from follower.survey()
    opened, opening = timeline.opened, 0
    while opening < timeline.length and log.is_flag(opening):
        opening += 1
    for move in range(review.weighed, timeline.length):
        if log.is_flag(move):
            if not cells[log.cells[move]] & MINE and _is_planted(timeline, move):
                review.note(WRONG_FLAG, 0, FLAGS)
            else:
                review.note(FLAGGING, 0)
        elif move == opening and not log.start:
            review.note(OPENING, 0)
        else:
            targets = timeline.targets(move)
            if not follower.knows_safe(targets):
                for cell in range(len(opened)):
                    if seen < opened[cell] <= move:
                        follower.see(cell, cells[cell] & COUNT)
                        yield
                seen = move
                if not (yield from follower.proving_safe(targets)):
                    review.needs_judge = True
                    return
            review.note(PROVED, 0)
        yield


def _is_planted(timeline: Timeline, move: int) -> bool:
    log = timeline.log
    cell = log.cells[move]
    turns = sum(log.cells[earlier] == cell and log.is_flag(earlier) for earlier in range(move))
    return turns % 2 == bool(log.start and log.start[cell] & FLAGGED)
