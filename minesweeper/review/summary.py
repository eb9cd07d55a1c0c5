"""A review in a few figures, and the one thing to practise."""

from __future__ import annotations

from minesweeper.language import N_, _
from minesweeper.play.run import HINTED
from minesweeper.review import BLUNDER, FORCED, NEEDLESS, PROVED, UNDECIDED, WRONG_FLAG
from minesweeper.scene import TOO_LITTLE_MEMORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.review import Review

# In the order of the course.
_LESSONS = (
    N_("Practise: numbers"),
    N_("Practise: flags"),
    N_("Practise: chords"),
    N_("Practise: 1-1"),
    N_("Practise: 1-2"),
    N_("Practise: 1-2-1"),
    N_("Practise: 1-2-2-1"),
    N_("Practise: known mines"),
    N_("Practise: mine count"),
    N_("Practise: best guess"),
)
_MISTAKES = {
    BLUNDER: N_("Move {0} opened a mine that the numbers showed."),
    NEEDLESS: N_("Move {0} was a guess, but a cell was safe."),
    FORCED: N_("Move {0} was not the safest guess."),
    WRONG_FLAG: N_("Move {0} put a flag on a safe cell."),
}


def figures(review: Review) -> list[tuple[str, str]]:
    """Once all is weighed: labels and values. A chord is one reveal."""
    run, counts = review.timeline.run, [0] * (UNDECIDED + 1)
    for finding in review.findings:
        counts[finding] += 1
    reveals = counts[PROVED] + sum(counts[FORCED:])
    # After a blunder there was no chance, and without a guess there was no risk.
    has_odds = review.survival and not (review.survival == 1 and review.is_exact)
    rows = [
        (_("Proved reveals"), f"{counts[PROVED] * 100 // reveals}%" if reveals else ""),
        (_("Blunders"), str(counts[BLUNDER])),
        (_("Needless guesses"), str(counts[NEEDLESS])),
        (_("Forced guesses"), str(counts[FORCED])),
        (_("Survival odds"), _odds(review.survival, review.is_exact) if has_odds else ""),
        (_("Undecided"), str(counts[UNDECIDED] or "")),
        (_("Clicks / 3BV"), f"{run.clicks}/{run.bbbv_done}"),
    ]
    return [row for row in rows if row[1]]


def practice(review: Review) -> tuple[str, str, int | None]:
    """Once all is weighed: what went wrong, what to practise, and its lesson's number.

    It picks the gravest kind of mistake, and of those the commonest. With none, it only praises.
    """
    mistakes, findings = review.mistakes, set(review.findings)
    if review.is_given_up:
        return _(TOO_LITTLE_MEMORY), "", None
    if mistakes:
        finding, lesson = max(mistakes, key=lambda key: (key[0], mistakes[key]))
        text = _(_MISTAKES[finding]).format(mistakes[finding, lesson][1] + 1)
        return text, _(_LESSONS[lesson]), lesson
    if coverage(review):
        text = _("No mistakes in the moves that are covered.")
    elif UNDECIDED in findings:
        text = _("No mistake found, but some moves were too hard to judge.")
    elif FORCED in findings:
        text = _("No mistakes! You guessed only when you had to.")
    elif PROVED not in findings:
        text = _("No mistakes, but no move to judge either.")
    elif review.timeline.run.unranked & HINTED:
        text = _("No mistakes! Now try one without hints.")
    else:
        text = _("No mistakes! Every cell that you opened was proved safe.")
    return text, "", None


def ending(review: Review) -> str:
    """The words of `practice`, in one line."""
    return " ".join(practice(review)[:2]).strip()


def coverage(review: Review) -> str:
    """What the review leaves out, if anything."""
    log = review.timeline.log
    begins = _("The review begins at {0} s: earlier moves were not kept.").format(
        log.start_ms // 1000
    )
    ends = _("The review covers only {0} moves: later ones were not kept.").format(log.count)
    return " ".join([begins] * bool(log.start) + [ends] * log.overflowed)


def _odds(chance: float, is_exact: bool) -> str:
    """A percentage, never rounded to 0% or 100%. It is an upper bound if a risk is unknown."""
    percent = int(chance * 100 + 0.5)
    if not (percent and is_exact):
        return f"<{min(100, int(chance * 100) + 1)}%"
    return f"{min(99, percent)}%"
