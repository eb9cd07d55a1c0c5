"""A rig while it is being put together."""

from __future__ import annotations

from minesweeper.hardware.wiring import Wiring
from minesweeper.inputs.controls import Controls
from minesweeper.report import SetupError
from minesweeper.views.traits import Traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import MainView, Settings
    from minesweeper.views.panel import PanelView


class Workbench(Wiring):
    """The pins and buses, and what the parts that are connected so far offer to the next."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.controls = Controls()
        self.traits = Traits()
        self.view: MainView | None = None  # The one that the player looks at, once it works.

    def panel(self, part: str) -> PanelView:
        """The main view, for a part that points at it."""
        from minesweeper.views.panel import PanelView

        if not isinstance(self.view, PanelView):
            raise SetupError(f"this rig has no panel for a {part}; change MINESWEEPER_INPUT")
        return self.view
