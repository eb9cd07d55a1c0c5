"""A review in a few figures."""

from __future__ import annotations

from minesweeper.review import BLUNDER, FORCED, NEEDLESS, PROVED, UNDECIDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.review import Review


def figures(review: Review) -> list[tuple[str, str]]:
    """Labels and values, with dots for those that are not known yet. A chord is one reveal."""
    run, counts = review.timeline.run, [0] * (UNDECIDED + 1)
    for finding in review.findings if review.is_done() else ():
        counts[finding] += 1
    proved, needless = counts[PROVED], counts[NEEDLESS] + counts[BLUNDER]
    reveals = proved + needless + counts[FORCED] + counts[UNDECIDED]
    rows = [
        ("Proved reveals", f"{proved * 100 // reveals}%" if reveals else "-"),
        ("Needless guesses", str(needless)),
        ("Forced guesses", str(counts[FORCED])),
        ("Survival odds", _odds(review.survival, review.is_exact)),
    ]
    if counts[UNDECIDED]:
        rows.append(("Undecided", str(counts[UNDECIDED])))
    if not review.is_done():
        rows = [(label, "...") for label, _ in rows]
    return rows + [("Clicks / 3BV", f"{run.clicks}/{run.bbbv_done}")]


def coverage(review: Review) -> str:
    """What the review leaves out, if anything."""
    log = review.timeline.log
    moves = f"the first {log.count} moves" if log.overflowed else "the moves"
    since = f" from {log.start_ms // 1000} s on" if log.start else ""
    return f"Covers only {moves}{since}." if log.start or log.overflowed else ""


def _odds(chance: float, is_exact: bool) -> str:
    """Only what is certain is shown as certain. A guess that was not counted leaves a bound."""
    percent = int(chance * 100 + 0.5)
    if chance and not (percent and is_exact):
        return f"<{min(100, int(chance * 100) + 1)}%"
    return f"{percent if chance == 1 else min(99, percent)}%"
