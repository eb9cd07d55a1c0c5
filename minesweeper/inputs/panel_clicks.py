"""A mouse over a panel, where it can also drag the scroll bars."""

from __future__ import annotations

from minesweeper.actions import REVEAL
from minesweeper.inputs.clicks import LEFT_BUTTON, Clicks
from minesweeper.scene import Board
from minesweeper.views.panel.pointer import cell_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.views.panel import PanelView
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.viewport import Viewport


class PanelSurface:
    """Whichever layer a view is showing."""

    def __init__(self, view: PanelView) -> None:
        self._view = view

    @property
    def screen(self) -> Screen | None:
        """The one that is showing."""
        return self._view.screen

    @property
    def layer(self) -> BoardLayer | None:
        """If that is a board. To import the class would load a second copy of it."""
        return self._view.layer if isinstance(self.screen, Board) else None  # type: ignore[return-value]

    @property
    def viewport(self) -> Viewport | None:
        """If that is a board."""
        return self.layer.viewport if self.layer else None

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click at a point asks for."""
        return self._view.actions_at(x, y, button)

    def cell_at(self, x: int, y: int) -> int:
        """The cell at a point, or -1."""
        return cell_at(self.layer, x, y) if self.layer else -1

    def scrolled(self) -> None:
        """The viewport has moved."""
        if self.layer:
            self.layer.scrolled()


def _steps(pixels: int, free_pixels: int, hidden_cells: int) -> int:
    return round(pixels * hidden_cells / max(1, free_pixels))


class PanelClicks(Clicks):
    """A press beside a bar's thumb brings the thumb there."""

    def __init__(self, surface: PanelSurface, slides: bool = False) -> None:
        super().__init__(surface, slides)
        self._panel = surface
        # Whether the upright bar is held, and how far along its thumb.
        self._grip: tuple[bool, int] | None = None

    def press(self, button: int, now: int, meaning: int = REVEAL) -> list[int]:
        actions = super().press(button, now, meaning)
        layer, (x, y), self._grip = self._panel.layer, self._at, None
        bars = layer.bars if layer and self.held == LEFT_BUTTON else None
        if bars and bars.covers(x, y):
            if bars.down is not None and x >= bars.down.x:
                upright, along, length = True, y - bars.down.y, bars.down.height
            else:
                assert bars.across is not None
                upright, along, length = False, x - bars.across.x, bars.across.width
            self.on_release = 0
            self._grip = (upright, along if 0 <= along < length else length // 2)
            return [] if 0 <= along < length else self._drag(x, y)
        return actions

    def move(self, x: int, y: int) -> list[int]:
        if self._grip and self.held == LEFT_BUTTON:
            has_moved, self._at = self._at != (x, y), (x, y)
            return self._drag(x, y) if has_moved else []
        return super().move(x, y)

    def _drag(self, x: int, y: int) -> list[int]:
        layer = self._panel.layer
        if not (self._grip and layer and layer.bars):
            return []
        (upright, along), view, bars = self._grip, layer.viewport, layer.bars
        left, top, width, height = bars.tracks
        rows = cols = 0
        if upright and bars.down is not None:
            hidden = view.all_rows - view.rows
            rows = _steps(y - along - top, height - bars.down.height, hidden) - view.top
        elif not upright and bars.across is not None:
            hidden = view.all_cols - view.cols
            cols = _steps(x - along - left, width - bars.across.width, hidden) - view.left
        actions = self.pan(rows, cols)
        self._has_strayed = False  # A hand that drifts off the bar is not pointing.
        return actions
