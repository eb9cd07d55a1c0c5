"""The way between a review's page and its board, so that neither keeps the other loaded."""

from __future__ import annotations

from minesweeper.review import Review
from minesweeper.scene import Screen
from minesweeper.screens import LEAVE, REVIEW, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context


class LookingBack(Screen):
    """Never shows: one of the two is always open over it."""

    def __init__(self, context: Context, run: Run) -> None:
        self._context = context
        self._review = Review(run)
        self.returned(REVIEW)

    def returned(self, answer: int) -> None:
        context, timeline = self._context, self._review.timeline
        run = timeline.run
        if answer == REVIEW:
            context.navigator.open(self._page)
        elif answer == UNDO:
            from minesweeper.play.second_try import from_a_review

            position = min(self._review.position, timeline.length - timeline.ends)
            second = from_a_review(run, timeline.game_at(position), position)
            context.navigator.go(lambda: context.board_of(second, None))
        elif answer != LEAVE:
            context.navigator.open(lambda: self._board(answer))
        elif run.game.over:
            context.navigator.go(lambda: context.board_of(run, None))
        else:
            context.navigator.home()

    def _page(self) -> Screen:
        from minesweeper.screens.learn.review_page import ReviewPage

        return ReviewPage(self._context, self._review)

    def _board(self, choice: int) -> Screen:
        from minesweeper.screens.learn.review_board import ReviewBoard

        return (self._context.player or ReviewBoard)(self._context, self._review, choice)
