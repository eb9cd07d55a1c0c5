"""A review in a few figures, and the one thing to practise."""

from __future__ import annotations

from minesweeper.play.run import HINTED
from minesweeper.report import TOO_LITTLE_MEMORY
from minesweeper.review import BLUNDER, FORCED, NEEDLESS, PROVED, UNDECIDED, WRONG_FLAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.review import Review

# What each lesson is about, in the order of the course.
_LESSONS = "numbers,flags,chords,1-1,1-2,1-2-1,1-2-2-1,known mines,mine count,best guess"
_MISTAKES = {
    BLUNDER: "opened a mine that the numbers showed",
    NEEDLESS: "was a guess, but a cell was safe",
    FORCED: "was not the safest guess",
    WRONG_FLAG: "put a flag on a safe cell",
}


def figures(review: Review) -> list[tuple[str, str]]:
    """Labels and values, with dots for those that are not known yet. A chord is one reveal."""
    run, counts = review.timeline.run, [0] * (UNDECIDED + 1)
    for finding in review.findings if review.is_done() else ():
        counts[finding] += 1
    proved = counts[PROVED]
    reveals = proved + sum(counts[FORCED:])
    rows = [
        ("Proved reveals", f"{proved * 100 // reveals}%" if reveals else "-"),
        ("Blunders", str(counts[BLUNDER])),
        ("Needless guesses", str(counts[NEEDLESS])),
        ("Forced guesses", str(counts[FORCED])),
        ("Survival odds", _odds(review.survival, review.is_exact)),
    ]
    if counts[UNDECIDED]:
        rows.append(("Undecided", str(counts[UNDECIDED])))
    if review.is_given_up or not review.is_done():
        rows = [(label, "?" if review.is_given_up else "...") for label, _ in rows]
    return rows + [("Clicks / 3BV", f"{run.clicks}/{run.bbbv_done}")]


def practice(review: Review) -> tuple[str, str, int | None]:
    """Once all is weighed: what went wrong, what to practise, and its lesson's number.

    It picks the gravest kind of mistake, and of those the commonest. With none, it only praises.
    """
    mistakes, findings = review.mistakes, set(review.findings)
    if review.is_given_up:
        return TOO_LITTLE_MEMORY, "", None
    if mistakes:
        finding, lesson = max(mistakes, key=lambda key: (key[0], mistakes[key]))
        text = f"Move {mistakes[finding, lesson][1] + 1} {_MISTAKES[finding]}."
        return text, "Practise: " + _LESSONS.split(",")[lesson], lesson
    if coverage(review):
        text = "No mistakes in the moves that are covered."
    elif UNDECIDED in findings:
        text = "No mistake found, but some moves were too hard to judge."
    elif FORCED in findings:
        text = "No mistakes! You guessed only when you had to."
    elif PROVED not in findings:
        text = "No mistakes, but no move to judge either."
    elif review.timeline.run.unranked & HINTED:
        text = "No mistakes! Now try one without hints."
    else:
        text = "No mistakes! Every cell that you opened was proved safe."
    return text, "", None


def ending(review: Review) -> str:
    """The words of `practice`, in one line."""
    return " ".join(practice(review)[:2]).strip()


def coverage(review: Review) -> str:
    """What the review leaves out, if anything."""
    log = review.timeline.log
    moves = f"the first {log.count} moves" if log.overflowed else "the moves"
    since = f" from {log.start_ms // 1000} s on" if log.start else ""
    return f"Covers only {moves}{since}." if log.start or log.overflowed else ""


def _odds(chance: float, is_exact: bool) -> str:
    """A percentage, never rounded to 0% or 100%. It is an upper bound if a risk is unknown."""
    percent = int(chance * 100 + 0.5)
    if chance and not (percent and is_exact):
        return f"<{min(100, int(chance * 100) + 1)}%"
    return f"{percent if chance == 1 else min(99, percent)}%"
