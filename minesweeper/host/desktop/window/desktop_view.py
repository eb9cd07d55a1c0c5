"""The panel's view, for a window that previews no rig."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minesweeper.host.desktop.window.glass import Glass
from minesweeper.host.desktop.window.table import WindowPlay
from minesweeper.scene import Board, Screen
from minesweeper.views.panel import PanelView
from minesweeper.views.panel.board_layer import BoardLayer
from minesweeper.views.panel.page_layout import hourglass

if TYPE_CHECKING:
    from minesweeper.interfaces import Scene
    from minesweeper.views.panel.look import Look
    from minesweeper.views.traits import Traits

_SMALLEST = (160, 128)


class DesktopView(PanelView):
    """Changes its size with the window, never turns a board, and catches up in one turn."""

    def __init__(self, size: tuple[int, int], assets: str, traits: Traits) -> None:
        traits.doubles = False
        self.glass = Glass(*size)
        self._whole = size
        self._assets, self._traits = assets, traits
        self._has_odds = self._has_hidden_note = False
        self.chosen_tile = traits.tile_size  # By a setting.
        self._lay_out()

    @property
    def look(self) -> Look:
        """Its colours and its font, for what the window adds."""
        return self._look

    def resize(self, width: int, height: int, below: int, tile: int) -> bool:
        """Fill that size, but for a strip `below`. True if a page now has other measures."""
        whole = (max(width, _SMALLEST[0]), max(height, _SMALLEST[1] + below))
        if is_new := whole != self._whole:
            self.glass.width, self.glass.height = self._whole = whole
            self._lay_out()
        # A strip comes and goes with every pause, so the sheets are not loaded again for that.
        look, self._traits.tile_size = self._look, self.chosen_tile or tile
        self.glass.height = look.height = whole[1] - below
        look._fitted, self._hourglass = 0, hourglass(look)
        self._clear()
        return is_new

    def update(self, scene: Scene, now: int) -> bool:
        """Draw all that there is to draw. True if there was anything."""
        screen = scene.screen
        has_odds = isinstance(screen, Board) and screen.risks is not None
        if has_odds != self._has_odds:  # A replay's board takes them on and off.
            self._has_odds = has_odds
            self._clear()
        if self._has_hidden_note and isinstance(screen, WindowPlay) and screen.wants_verdict:
            self._has_hidden_note = False
            self._clear()
        drew = self._draw_all(scene, now)
        if isinstance(screen, WindowPlay) and drew and self._uncover(screen):
            self._draw_all(scene, now)
        self._place_box(screen)
        return drew

    def _uncover(self, board: WindowPlay) -> bool:
        """Close a note that lies over a finished board, unless the player has asked for it."""
        layer = self.layer
        if not (isinstance(layer, BoardLayer) and layer.note and board.game.over):
            return False
        if board.wants_verdict or not any(map(layer.note.hides, range(len(board.cells)))):
            return False
        layer.note.close()
        board.hides_verdict = self._has_hidden_note = True
        return True

    def _place_box(self, screen: Screen) -> None:
        """In a game, the cursor shows only after a key or a hint has moved it."""
        layer = self.layer
        if isinstance(screen, Board) and isinstance(layer, BoardLayer):
            is_idle = isinstance(screen, WindowPlay) and not screen.shows_cursor
            is_hidden = is_idle or layer.viewport.slot_of(screen.cursor) < 0
            if layer._cursor.hidden != is_hidden:
                layer._cursor.hidden = is_hidden
                self.glass.refresh()

    def _draw_all(self, scene: Scene, now: int) -> bool:
        screen = scene.screen
        if not super().update(scene, now):
            return False
        if isinstance(screen, Board):  # A layer must hear of each change only once.
            changed, screen.changed = screen.changed, []
        while super().update(scene, now):
            pass
        if isinstance(screen, Board):
            screen.changed = changed
        return True

    def _lay_out(self) -> None:
        super().__init__(self.glass, self._assets, self._traits)  # type: ignore[arg-type]
        self._traits.columns, self._traits.lines = self.columns, self.lines
        self._traits.turns = None
