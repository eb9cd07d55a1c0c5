"""Switches between a game's results, review and odds, so that none keeps another loaded."""

from __future__ import annotations

from minesweeper.scene import Screen
from minesweeper.screens import LEAVE, ODDS, RESTART, RESUME, REVIEW, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.screens.context import Context


class Afterwards(Screen):
    """This screen is never seen: the results, the review or the odds are always open over it."""

    def __init__(self, context: Context, run: Run) -> None:
        self._context = context
        self._run = run
        self._pick = RESTART  # The player's last choice.
        # Whether the review or the odds are open. Both lead back to the results.
        self._looking = False

    def opened(self) -> None:
        self._context.navigator.open(self._page)

    def returned(self, answer: int) -> None:
        navigator = self._context.navigator
        if self._looking:
            self._looking = False
            navigator.open(self._page)
        elif answer == LEAVE:
            navigator.home()
        elif answer in (REVIEW, ODDS):
            self._pick, self._looking = answer, True
            navigator.open(self._review if answer == REVIEW else self._odds)
        elif answer == RESTART:
            game = self._run.game
            self._context.play_new(self._run.level, game.rows, game.cols, game.mines)
        else:
            self._play(answer)

    def _play(self, answer: int) -> None:
        """Go to this game's board: as it ended, or for a second try."""
        context, run, opening = self._context, self._run, None
        if answer != RESUME:
            from minesweeper.play.second_try import before_the_loss, from_the_start

            run, opening = (before_the_loss(run), None) if answer == UNDO else from_the_start(run)
        context.play(run, opening)

    def _page(self) -> Screen:
        from minesweeper.screens.game.results import Results

        return Results(self._context, self._run, self._pick)

    def _review(self) -> Screen:
        from minesweeper.screens.learn.looking_back import LookingBack

        return LookingBack(self._context, self._run)

    def _odds(self) -> Screen:
        """The odds get their own run, so that Undo still finds the cursor on the fatal move."""
        from minesweeper.play.run import Run
        from minesweeper.screens.odds import OddsBoard

        run = Run(self._run.game, self._run.level)
        run.cursor = self._run.cursor
        return OddsBoard(self._context, run)
