"""A review's summary, and the ways through it."""

from __future__ import annotations

from minesweeper.review.summary import coverage, figures
from minesweeper.screens import LEAVE, NEXT, PLAY_BACK, RESUME, RESUME_WITH_HINT, UNDO
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.review import Review
    from minesweeper.screens.context import Context


class ReviewPage(Dialog):
    """Has the moves weighed while it is open, and answers with the player's choice."""

    slice_ms = 12

    def __init__(self, context: Context, review: Review) -> None:
        super().__init__(context, "Review")
        self._review = review
        self._progress = ""

    def build(self) -> None:
        review, length = self._review, self._review.timeline.length
        self._progress = "" if review.is_done() else review.progress()
        for row in figures(review):
            self.add(*row)
        self.add("Working" if self._progress else "", self._progress)
        self.add_answer("Step through", RESUME, f"{min(review.position + 1, length)}/{length}")
        self.add_answer("Next moment", NEXT)
        self.add_answer("Play it back", PLAY_BACK)
        self.add_answer("Explain this move", RESUME_WITH_HINT)
        self.add_answer("Play on from here", UNDO)
        self.add_answer("Back", LEAVE)
        if text := coverage(review):
            self.add_text(text)

    def tick(self, ms: int) -> None:
        if self._progress and (self._review.is_done() or self._review.progress() != self._progress):
            self.rebuild()

    def rest(self) -> None:
        review = self._review
        if not review.is_done():
            self.begin(review.working, False, review.way_out())

    def onward(self) -> None:
        self.navigator.back(RESUME)

    def back(self) -> None:
        self.navigator.back(LEAVE)
