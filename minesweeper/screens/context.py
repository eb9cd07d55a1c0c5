"""All that a screen can reach."""

from __future__ import annotations

from minesweeper.play.run import MoveLog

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
    """Handed from screen to screen. `news` is this pass's events, for the views."""

    # Opens a run, with its first reveal if that is given, for screens that the board imports.
    board_of: Callable[[Run, int | None], Screen]
    player: Callable[[Context, Review, int], Screen] | None = None  # A window's own ReviewBoard.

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
