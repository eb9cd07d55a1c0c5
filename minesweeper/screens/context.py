"""All that a screen can reach."""

from __future__ import annotations

from minesweeper.play.move_log import MoveLog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.inputs.controls import Controls
    from minesweeper.interfaces import Event
    from minesweeper.loop.navigator import Navigator
    from minesweeper.play.options import Options
    from minesweeper.play.run import Run
    from minesweeper.play.scorekeeper import Scorekeeper
    from minesweeper.scene import Screen
    from minesweeper.views.traits import Traits


class Context:
    """Handed from screen to screen. `news` is this pass's events, for the views."""

    # Opens a run, with its first reveal if that is given, for a screen with no room for that code.
    board_of: Callable[[Run, int | None], Screen]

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
        self.moves = MoveLog()  # One for every game in turn, so that it never cuts up the heap.
