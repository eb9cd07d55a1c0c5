"""A review's summary, and the ways through it."""

from __future__ import annotations

from minesweeper.report import wrap
from minesweeper.review.summary import coverage, figures, practice
from minesweeper.screens import LEAVE, LESSON, NEXT, ODDS, PLAY_BACK, RESUME, RESUME_WITH_HINT, UNDO
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.review import Review
    from minesweeper.screens.context import Context


class ReviewPage(Dialog):
    """Shows the summary while the moves are weighed, and answers with the player's choice.

    The summary is at the top until the player has seen the board. Then the choices come first.
    """

    def __init__(self, context: Context, review: Review, choice: int | None) -> None:
        """The page opens on the `choice` that led to the board, if the player has been there."""
        super().__init__(context, "Review")
        self._review = review
        self._looking = choice is not None
        self._pick = choice or RESUME
        self._progress = ""
        self._first = 0  # The row of the choice that the page opens on.

    def opened(self) -> None:
        self.rebuild()
        if self._looking or self._first < self.traits.lines:
            self.selected = self._first

    def build(self) -> None:
        review, traits = self._review, self.traits
        progress = "" if review.is_done() else review.progress()
        text, task, _ = ("", "", None) if progress else practice(review)
        rows = figures(review)
        lines = [(line, "") for line in wrap(text, traits.columns)]
        # Keep two lines for the text, so that no choice moves when it appears.
        rows += lines + [("", "")] * (len(lines) < 2)
        # On a short display, the last figure and the text make way for the first choice.
        room = 0 if self._looking else len(rows) if traits.lines > 9 else 5
        if self._looking:
            self._add_choices()
        for row in rows[:room]:
            self.add_note(*row)
        if task:
            self.add_answer(task, LESSON, "lesson" if self.wide else "")
        elif progress:
            self.add("Working", progress)
        elif not review.is_given_up:
            self.add("Nothing to practise")
        if not self._looking:
            self._add_choices()
        for row in rows[room:]:
            self.add_note(*row)
        if text := coverage(review):
            self.add_text(text)
        self._progress = progress  # Set this last, so that `tick` tries again if the heap ran out.

    def tick(self, ms: int) -> None:
        if self._progress and (self._review.is_done() or self._review.progress() != self._progress):
            before = self._first
            self.rebuild()
            if self.selected >= before and self.selected + self._first - before in self.stops:
                self.selected += self._first - before

    def rest(self) -> None:
        review = self._review
        if not review.is_done():
            self.begin(review.working, False, review.give_up)

    def onward(self) -> None:
        self.navigator.back(RESUME)

    def back(self) -> None:
        self.navigator.back(LEAVE)

    def _add_choices(self) -> None:
        choices = [("Step through", RESUME), ("Next moment", NEXT), ("Play it back", PLAY_BACK)]
        if self._looking:
            choices.append(("Explain this move", RESUME_WITH_HINT))
            choices += [("See the odds", ODDS), ("Play on from here", UNDO)]
        length = self._review.timeline.length
        place = f"{min(self._review.position + 1, length)}/{length}"
        for label, answer in choices + [("Back", LEAVE)]:
            if answer == self._pick:
                self._first = len(self.rows)
            self.add_answer(label, answer, place if answer == RESUME else "")
