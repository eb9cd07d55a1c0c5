"""What a finger can do on a panel: aim, act, drag, and switch between opening and flagging."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import FLAG, KIND, PAYLOAD_SHIFT, POINT, REVEAL
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.scene import SAFE, SAFEST, Board, Page
from minesweeper.views import tiles
from minesweeper.views.panel.pointer import is_on_hud

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from minesweeper.views.panel import Layer, PanelView
    from minesweeper.views.panel.board_layer import BoardLayer

_SWIPE = const(40)  # Pixels, to turn a page.


class Finger:
    """Keeps a tile in the HUD, which shows what a tap does: a mine for opening, or a flag."""

    def __init__(self, view: PanelView) -> None:
        self._view = view
        self._flagging = False
        self._aimed_at: object = None
        self._origin = (0, 0)
        self._actions: list[int] = []  # What a tap meant when it was aimed.
        view.overlay = self._add_switch

    def land(self, x: int, y: int) -> None:
        """The finger is down at a point, from which it may drag."""
        self._aimed_at, self._origin = self._view.screen, (x, y)

    def aim(self, x: int, y: int) -> list[int]:
        """The actions that show what a press at a point means."""
        self.land(x, y)
        screen = self._aimed_at
        actions = self._actions = self._view.actions_at(x, y, REVEAL)
        if isinstance(screen, Board) and screen.state in ("won", "lost"):
            return []
        return actions[:1] if len(actions) == 2 else []

    def act(self, long: bool, sure: bool) -> list[int]:
        """The actions for a tap or a long press where it aimed, unless the screen has changed.

        A board, where a slip loses the game, takes no tap that is not `sure` to be one; nor a
        press if it has scrolled under the finger, or a note has come or gone there.
        """
        layer, (x, y) = self._board_layer(), self._origin
        if self._view.screen is not self._aimed_at or (layer and not sure):
            return []
        if layer and self._view.actions_at(x, y, REVEAL) != self._actions:
            return []
        actions = self._view.actions_at(x, y, FLAG if long else REVEAL)
        if long or not layer:
            return actions
        if not actions and is_on_hud(layer, x, y):
            self._flagging = not self._flagging
            self._show_mode(layer)
            layer.refresh()
        elif self._flagging and actions and actions[0] & KIND == POINT:
            board, cell = layer.board, actions[0] >> PAYLOAD_SHIFT
            # A hint says to tap its cell, whichever way the switch is.
            told = board.marks.get(cell) in (SAFE, SAFEST) and not board.cells[cell] & FLAGGED
            actions[1] = REVEAL if told or board.cells[cell] & REVEALED else FLAG
        return actions

    def drag(self, x: int, y: int) -> list[int]:
        """Scroll a board with the finger, brush its note away, or turn a long page."""
        layer, page = self._board_layer(), self._view.screen
        from_x, from_y = self._origin
        if layer and layer.note and layer.note.covers(from_x, from_y) and self._aimed_at:
            layer.note.close()
        elif layer:
            self._aimed_at = None
            rows, cols = round((from_y - y) / layer.size), round((from_x - x) / layer.size)
            if rows or cols:
                self._origin = (from_x - cols * layer.size, from_y - rows * layer.size)
                layer.viewport.pan(rows, cols)
                layer.scrolled()
        elif isinstance(page, Page) and page is self._aimed_at and abs(from_y - y) >= _SWIPE:
            self._aimed_at, lines = None, self._view.lines
            first = page.first_row(lines) + (lines if y < from_y else -lines)
            stops = [stop for stop in page.stops if first <= stop < first + lines]
            return [POINT | stop << PAYLOAD_SHIFT for stop in stops[:1]]
        return []

    def _board_layer(self) -> BoardLayer | None:
        # Not isinstance: BoardLayer may be unloaded and loaded again, as another class.
        return self._view.layer if isinstance(self._view.screen, Board) else None  # type: ignore[return-value]

    def _add_switch(self, shown: Layer) -> Group:
        layer = self._board_layer()
        if layer and layer.hud:
            face, switch = layer.hud.face, layer.look.grid(layer.tiles)
            if layer.look.width < 200:
                face.x += 14
            switch.x = face.x - switch.tile_width - (4 if layer.look.width < 200 else 20)
            switch.y = face.y + (face.tile_height - switch.tile_height) // 2
            layer.hud.switch = switch
            layer.hud.group.append(switch)
            self._show_mode(layer)
        return shown.group

    def _show_mode(self, layer: BoardLayer) -> None:
        if layer.hud and layer.hud.switch is not None:
            layer.hud.switch[0] = tiles.FLAG if self._flagging else tiles.MINE_SHOWN
