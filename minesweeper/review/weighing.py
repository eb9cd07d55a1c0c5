"""Weighs a game's moves. Simple proofs settle nearly all, and the judge is asked about the rest."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, FLAGGED, MINE
from minesweeper.language import _
from minesweeper.logic import FLAG, ONE_NUMBER
from minesweeper.review import (
    BEST_GUESS,
    BLUNDER,
    FLAGGING,
    FLAGS,
    FORCED,
    KNOWN_MINES,
    MINE_COUNT,
    NEEDLESS,
    NUMBERS,
    OPENING,
    PATTERNS,
    PROVED,
    UNDECIDED,
    WRONG_FLAG,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from minesweeper.coach import Advice
    from minesweeper.game import Game
    from minesweeper.logic import Hint, Position, Verdict
    from minesweeper.review import Review
    from minesweeper.review.timeline import Timeline

_PATTERNS = ("1-1", "1-2", "1-2-1", "1-2-2-1")  # These are in the order of their lessons.
_MOST_STEPS = 4  # How far a proof is traced back. Each step takes as long as a hint.
_CLEAR_LEAD = 0.05  # A guess that is riskier than the safest by less than this is no mistake.


def proving(review: Review) -> Iterator[None]:
    """Go on until a reveal that one or two numbers do not prove, in steps."""
    from minesweeper.logic.following import Follower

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


def weighing_guess(
    timeline: Timeline, move: int
) -> Generator[None, None, tuple[int, float | None, int | None]]:
    """The finding on a reveal or a chord, its risk, and if it is a mistake its lesson, in steps."""
    position = timeline.game_at(move).position()
    verdict = (yield from _weighing_all(position, timeline.targets(move)))[1]
    hint, risk = verdict.hint, verdict.risk
    if verdict.kind == "safe":
        return PROVED, risk, None
    if verdict.kind == "mine" or (verdict.kind == "needless guess" and not verdict.toss_up):
        # A chord does only what the flags round it say.
        lesson = (
            FLAGS if timeline.kind_of(move) == "chord" else (yield from _tracing(position, hint))
        )
        return BLUNDER if verdict.kind == "mine" else NEEDLESS, risk, lesson
    if hint.kind == "guess" and hint.risk is None:
        return UNDECIDED, risk, None
    is_wrong = risk and hint.risk and not verdict.toss_up and risk - hint.risk >= _CLEAR_LEAD
    return FORCED, risk, BEST_GUESS if is_wrong else None


def _tracing(position: Position, hint: Hint) -> Generator[None, None, int]:
    """A proof's lesson, in steps. One number may only finish what a harder proof began."""
    first, cells = hint, []
    for place in range(_MOST_STEPS):
        for row, col in hint.safes + hint.mines:
            cell = position.grid.index(row, col)
            # The player already knew the flagged cells.
            if cell not in cells and position.cells[cell] != FLAG:
                cells.append(cell)
        if hint.rule != ONE_NUMBER or place == len(cells):
            break
        hint = (yield from _judging(position, cells[place])).hint
    return _lesson(first if hint.rule == ONE_NUMBER else hint)


def _lesson(hint: Hint) -> int:
    """The lesson that teaches a proof. An unnamed proof gets the 1-2 if of a mine, else the 1-1."""
    if hint.uses_count:
        return MINE_COUNT
    if hint.rule == ONE_NUMBER:
        return FLAGS if hint.kind == "mine" else NUMBERS
    if hint.mines:
        return KNOWN_MINES
    return PATTERNS + _PATTERNS.index(hint.pattern or _PATTERNS[hint.kind == "mine"])


def explaining(review: Review, move: int, game: Game) -> Generator[None, None, Advice]:
    """The proof or the odds of a move, in steps. `game` is the board before the move."""
    log, position, targets = review.timeline.log, game.position(), review.timeline.targets(move)
    is_proved = move < review.weighed and review.findings[move] == PROVED
    from minesweeper.coach import Advice, judging

    cell, chord = targets[0], None
    if len(targets) > 1 and not is_proved:
        cell, chord = yield from _weighing_all(position, targets)
    verdict = yield from judging(position, cell)
    verdict.risk = (chord or verdict).risk
    from minesweeper.coach.words import on_flagging, on_opening

    if log.is_flag(move):
        advice = on_flagging(position, verdict)
    elif game.state == "ready":
        advice = Advice(_("The first reveal has nothing to go on."))
    else:
        advice = on_opening(position, verdict)
    advice.cell = cell
    if move == review.fatal:
        advice.text = _("Fatal.") + " " + advice.text
    elif log.is_flag(move) and not game.cells[cell] & (MINE | FLAGGED):
        advice.text = _("Wrong flag.") + " " + advice.text
    ms = log.gap_ms(move)
    if move == review.longest and ms < 327_670:  # The log cannot hold a longer time.
        text = _("Longest think, {0} s.").format(f"{ms // 1000}.{ms // 100 % 10}")
        advice.text = text + " " + advice.text
    return advice


def _judging(
    position: Position, cell: int, safes: Sequence[int] = ()
) -> Generator[None, None, Verdict]:
    """A verdict that is only for the figures, so a proof by counting names no clues."""
    from minesweeper.logic.hints import Judge

    judge = Judge(position, cell)
    judge.supposed_safe, judge.gives_clues = safes, False
    return judge.judging()


def _weighing_all(
    position: Position, cells: list[int]
) -> Generator[None, None, tuple[int, Verdict]]:
    """The first cell not proved safe, or else the last, and its verdict with all cells' risk."""
    for place, cell in enumerate(cells):
        verdict = yield from _judging(position, cell)
        if verdict.kind != "safe":
            cells = cells[place:]
            break
    else:
        return cell, verdict
    for place in range(1, len(cells)):
        if verdict.risk is None or verdict.risk == 1:
            break
        risk = (yield from _judging(position, cells[place], cells[:place])).risk
        verdict.risk = None if risk is None else 1 - (1 - verdict.risk) * (1 - risk)
    return cell, verdict
