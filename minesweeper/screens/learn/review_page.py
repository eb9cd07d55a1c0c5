"""A review's summary, and the ways through it."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.report import wrap
from minesweeper.review.summary import coverage, figures, practice
from minesweeper.screens import LEAVE, LESSON, NEXT, ODDS, PLAY_BACK, RESUME, RESUME_WITH_HINT, UNDO
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.review import Review
    from minesweeper.screens.context import Context


class ReviewPage(Dialog):
    """Answers with the player's choice. The choices come first, so the summary moves none."""

    def __init__(self, context: Context, review: Review, choice: int) -> None:
        """It opens on `choice`."""
        super().__init__(context, _("Review"))
        self._review = review
        self._progress = ""
        traits = self.traits
        self._listed = [(_("Step through"), RESUME)]
        # On the board these are buttons, unless the rig lacks them.
        if traits.points:
            self._listed += [(_("Next moment"), NEXT), (_("Play it back"), PLAY_BACK)]
        elif not traits.hint_shortcut:
            self._listed.append((_("Explain this move"), RESUME_WITH_HINT))
        self._listed += [(_("See the odds"), ODDS), (_("Play on from here"), UNDO)]
        self.selected = [row[1] for row in self._listed].index(choice)

    def build(self) -> None:
        review, length = self._review, self._review.timeline.length
        place = f"{min(review.position + 1, length)}/{length}"
        for label, answer in self._listed:
            self.add_answer(label, answer, place if answer == RESUME else "")
        progress = "" if review.is_done() else review.progress()
        text, task = ("", "") if progress else practice(review)[:2]
        if task:
            self.add_answer(task, LESSON)
        for paragraph in (coverage(review), text):
            for line in wrap(paragraph, self.traits.columns) if paragraph else ():
                self.add_note(line)
        if progress:
            self.add_note(_("Working"), progress)
        elif not review.is_given_up:
            for row in figures(review):
                self.add_note(*row)
        self._progress = progress  # Set this last, so that `tick` tries again if the heap ran out.

    def tick(self, ms: int) -> None:
        if self._progress and (self._review.is_done() or self._review.progress() != self._progress):
            self.rebuild()

    def rest(self) -> None:
        review = self._review
        if not review.is_done():
            self.begin(review.working, False, review.give_up)

    def onward(self) -> None:
        self.navigator.back(RESUME)

    def back(self) -> None:
        self.navigator.back(LEAVE)
