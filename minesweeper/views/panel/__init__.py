"""Shows boards and pages on any displayio display."""

from __future__ import annotations

from minesweeper.screens.screen import Board, Page
from minesweeper.views.panel.board_layer import BoardLayer
from minesweeper.views.panel.look import Look
from minesweeper.views.panel.page_layer import PageLayer, PageLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.interfaces import Scene, Settings


class PanelView:
    """Keeps one layer on the display for as long as it can show the current screen."""

    is_console = False

    def __init__(self, display: Any, settings: Settings) -> None:
        self.display = display
        self._look = Look(settings, display.width, display.height)
        self._layout = PageLayout(self._look)
        self.columns = self._layout.columns
        self.lines = self._layout.lines
        self._layer: BoardLayer | PageLayer | None = None
        self._dimmable = settings["RIG"] == "builtin" or bool(settings.get("BACKLIGHT_PIN"))
        self._lit = True

    def update(self, scene: Scene, now: int) -> bool:
        """Draw a little. True if anything was drawn."""
        screen = scene.screen
        if self._look.set_theme(scene.option("DARK"), scene.option("COLOR_BLIND")):
            self._layer = None
        if self._layer and self._layer.can_show(screen):
            return self._layer.update(screen, now)
        # A new root group is painted once. Swapping layers within one paints both of them.
        self._layer = self.display.root_group = None
        if isinstance(screen, Board):
            self._layer = BoardLayer(self._look, screen, self.display.refresh)
        else:
            assert isinstance(screen, Page)
            self._layer = PageLayer(self._look, self._layout, screen, self.display.refresh)
            self._layer.write()
        self.display.root_group = self._layer.group
        self.display.refresh()
        self._light(getattr(screen, "fill", None) != 0)
        return True

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click or a touch at a point asks for."""
        from minesweeper.views.panel.pointer import actions_at

        return actions_at(self._layer, x, y, button)

    def close(self) -> None:
        """Leave the last picture up, and lit."""
        self._layer = None
        self._light(True)

    def _light(self, lit: bool) -> None:
        if lit != self._lit and self._dimmable:
            self.display.brightness = 1.0 if lit else 0.0
        self._lit = lit
