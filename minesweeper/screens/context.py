"""All that a screen can reach."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.play.run import MoveLog
from minesweeper.records import PLAYED_ON, RECOVERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Event
    from minesweeper.play.options import Options
    from minesweeper.play.run import Run
    from minesweeper.play.scorekeeper import Scorekeeper
    from minesweeper.review import Review
    from minesweeper.scene import Screen
    from minesweeper.views.traits import Traits

    # Imports a screen's module and makes the screen. It may be called a second time.
    Opener = Callable[[], Screen]

    class Navigator(Protocol):
        """What a screen may ask of loop/navigator.py, which says what each does."""

        plans: list[Callable[[], None]]

        def go(self, opener: Opener) -> None: ...
        def home(self) -> None: ...
        def open(self, opener: Opener) -> None: ...
        def swap(self, opener: Opener) -> None: ...
        def renew(self, opener: Opener) -> None: ...
        def back(self, answer: int = 0) -> None: ...
        def lighten(self) -> None: ...
        def ignore_repeats(self) -> None: ...
        def ignore_presses(self) -> None: ...


class Context:
    """What every screen shares. `news` holds this pass's events, for the views.

    Games are started from here, because an opener made by a screen would keep that screen's code
    in the heap while the game's code is loaded.
    """

    # Makes a game's screen from a run, its first reveal and a note.
    board_of: Callable[[Run, int | None, str], Screen]
    # A window sets this to use its own subclass of ReviewBoard.
    player: Callable[[Context, Review, int], Screen] | None = None

    def __init__(
        self,
        navigator: Navigator,
        options: Options,
        scores: Scorekeeper,
        traits: Traits,
        controls: Controls,
        news: list[Event],
    ) -> None:
        self.navigator = navigator
        self.options = options
        self.scores = scores
        self.traits = traits
        self.controls = controls
        self.news = news
        self.moves = MoveLog()  # It is large, so it is made once, and every game uses it.

    def play(self, run: Run, opening: int | None = None) -> None:
        """Go to a run's board, and make its `opening` reveal if it has one."""
        self.navigator.go(lambda: self.board_of(run, opening, ""))

    def play_new(
        self, level: int, rows: int, cols: int, mines: int, work: list[bytearray] | None = None
    ) -> None:
        """Go to an untouched board. A game that restarts hands on its `work` arrays and code."""
        run = None

        def board() -> Screen:
            nonlocal run  # A second try must not draw another seed.
            run = run or self.options.next_run(level, rows, cols, mines, self.controls.noise)
            run.game.work = work
            return self.board_of(run, None, "")

        (self.navigator.renew if work else self.navigator.go)(board)

    def play_saved(self, slot: int) -> None:
        """Go to a saved game, or to a page that says why it cannot be opened."""
        self.navigator.go(lambda: self._saved_board(slot))

    def _saved_board(self, slot: int) -> Screen:
        try:
            run = self.scores.saved_run(slot)
        except ValueError as error:
            from minesweeper.screens.questions import Message

            text = _("The saved game cannot be opened: {0}.").format(error)
            return Message(self, _("Continue"), text)
        stale = self.scores.book.get(slot + PLAYED_ON)
        note = _("From the last pause: no best time") if stale else ""
        if stale == RECOVERED:
            note = _("Recovered game: no best time")
        # Otherwise the code that unpacked the save would stay loaded during the game.
        self.navigator.lighten()
        return self.board_of(run, None, note)
