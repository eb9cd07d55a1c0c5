"""Switches between a review's page, board and odds, so that none keeps another loaded."""

from __future__ import annotations

from minesweeper.play.run import Run
from minesweeper.review import Review
from minesweeper.scene import Screen
from minesweeper.screens import LEAVE, LESSON, ODDS, RESUME, REVIEW, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class LookingBack(Screen):
    """This screen is never seen: the page, the board or the odds are always open over it.

    Leaving the review returns to the screen that opened this one.
    """

    def __init__(self, context: Context, run: Run) -> None:
        self._context = context
        self._review = Review(run)
        self._pick = RESUME  # The last choice on the page.
        self._looking = False  # Whether the odds are open. They lead back to the board.

    def opened(self) -> None:
        self._context.navigator.open(self._page)

    def returned(self, answer: int) -> None:
        context, navigator = self._context, self._context.navigator
        if self._looking:
            self._looking = False
            navigator.open(lambda: self._board(RESUME))
        elif answer == REVIEW:
            navigator.open(self._page)
        elif answer == LEAVE:
            navigator.back()
        elif answer == LESSON:
            navigator.go(self._lesson)
        elif answer == UNDO:
            from minesweeper.play.second_try import from_a_review

            timeline, position = self._review.timeline, self._position()
            second = from_a_review(timeline.run, timeline.game_at(position), position)
            context.play(second)
        else:
            self._pick, self._looking = answer, answer == ODDS
            navigator.open(self._odds if self._looking else lambda: self._board(answer))

    def _position(self) -> int:
        """The position that the player is looking at, but never one in which the game is over."""
        timeline = self._review.timeline
        return max(0, min(self._review.position, timeline.length - timeline.ends))

    def _page(self) -> Screen:
        from minesweeper.screens.learn.review_page import ReviewPage

        return ReviewPage(self._context, self._review, self._pick)

    def _lesson(self) -> Screen:
        """This is an opener so that the course is loaded only once the review's code is gone."""
        from minesweeper.review.summary import practice
        from minesweeper.screens.learn.course import Course

        Course(self._context).start(practice(self._review)[2] or 0)
        return Screen()

    def _odds(self) -> Screen:
        from minesweeper.screens.odds import OddsBoard

        timeline, position = self._review.timeline, self._position()
        run = Run(timeline.game_at(position), timeline.run.level)
        run.ms = timeline.log.ms_after(position)
        # If the game were under way, the clock would run and the odds would count as a hint.
        run.game.state = "ready"
        if position < timeline.length:
            run.cursor = timeline.log.cells[position]
        return OddsBoard(self._context, run)

    def _board(self, choice: int) -> Screen:
        from minesweeper.screens.learn.review_board import ReviewBoard

        return (self._context.player or ReviewBoard)(self._context, self._review, choice)
