"""The board as one TileGrid, repainted a few tiles at a time."""

from __future__ import annotations

from array import array

from micropython import const

from minesweeper.scene import Board
from minesweeper.views.panel.look import CURSOR_REACH
from minesweeper.views.tiles import MARKED, tile_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from displayio import Group, TileGrid

    from minesweeper.scene import Board, Screen
    from minesweeper.views.panel.clues import Clues
    from minesweeper.views.panel.flourish import Flourish
    from minesweeper.views.panel.hud import Hud
    from minesweeper.views.panel.look import Look, Sheet
    from minesweeper.views.panel.note import Note
    from minesweeper.views.panel.scroll_bars import ScrollBars
    from minesweeper.views.viewport import Viewport

_PIXELS_PER_TURN = const(800)  # About 6 ms on a Pico.
_LOOK_COST = const(8)  # Finding a tile unchanged takes as long as sending this many pixels.


class BoardLayer:
    """A TileGrid has one dirty rectangle, so each run of changed tiles gets its own refresh."""

    hud: Hud | None = None
    bars: ScrollBars | None = None

    def __init__(
        self,
        look: Look,
        board: Board,
        view: Viewport,
        group: Group,
        field: Group,
        tiles: Sheet,
        refresh: Callable[[], object],
    ) -> None:
        """The `field` holds the grid, which shows the board already, and then the cursor."""
        self.look = look
        self.board = board
        self.viewport = view
        self.group = group
        self.field = field
        self.tiles = tiles
        self.refresh = refresh
        self.fit = look.fit(board.rows, board.cols)
        self.grid: TileGrid = field[0]  # type: ignore[assignment]
        self._cursor: TileGrid = field[1]  # type: ignore[assignment]
        self.size = field.scale * self.grid.tile_width
        self.note: Note | None = None
        self._clues: Clues | None = None
        self._flourish: Flourish | None = None
        self._all_slots = range(view.rows * view.cols)
        self._pending = array("H")  # Slots to bring up to date, from `_next` on.
        self._next = 0
        # A sweep checks every slot after a scroll or a new board. This is how far it has got.
        self._swept = len(self._all_slots)
        self._queue(board.marks)
        self._queue(board.doubts)
        self._place_cursor(board.cursor)

    def can_show(self, screen: Screen) -> bool:
        """Any board of the same size will do: only the tiles that differ are sent."""
        return screen is self.board or (isinstance(screen, Board) and self.viewport.suits(screen))

    def update(self, board: Screen, now: int) -> bool:
        """Draw what matters most: the cursor and its cell, then the HUD, then the rest."""
        assert isinstance(board, Board)
        moved = board.cursor != self._cursor_at
        if self.viewport.follow(board) or board is not self.board:
            if board is not self.board:
                self._flourish = None
            self.board, moved = board, True
            self.scrolled()
        if moved:
            self._place_cursor(board.cursor)
            self.refresh()
        if board.changed:
            slot = self.viewport.slot_of(board.cursor)
            if slot >= 0 and self._set_tile(slot):
                self.refresh()
                moved = True
            self._queue(board.changed)
        if moved:
            return True
        # Finish the note first, or the tiles could leave it half painted for a long time.
        if self.note and self.note.drawing:
            return self._update_note(board, now)
        if self.hud and self.hud.update(board):
            self.refresh()
            return True
        if self._update_clues(board):
            return True
        if self._pending:
            self._next = self._paint(self._pending, self._next)
            if self._next == len(self._pending):
                self._pending, self._next = array("H"), 0
            return True
        # The note goes before the sweep, as it may scroll the board.
        if self._update_note(board, now):
            return True
        if self._swept < len(self._all_slots):
            self._swept = self._paint(self._all_slots, self._swept)
            return True
        return board.state == "won" and self._celebrate(now)

    def scrolled(self) -> None:
        """The viewport has moved, or there is another board in it."""
        self._pending, self._next, self._swept, self._cursor_at = array("H"), 0, 0, -1
        if self.bars:
            self.bars.update()

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """What a click or a touch at a point asks for."""
        from minesweeper.views.panel.pointer import on_board

        return on_board(self, x, y, button)

    def _queue(self, indices: Iterable[int]) -> None:
        slot_of = self.viewport.slot_of
        for index in indices:
            if (slot := slot_of(index)) >= 0:
                self._pending.append(slot)

    def _place_cursor(self, index: int) -> None:
        slot, cols, side = self.viewport.slot_of(index), self.viewport.cols, self.grid.tile_width
        if self._cursor.hidden != (slot < 0):  # Setting even the same value would make it dirty.
            self._cursor.hidden = slot < 0
        if slot >= 0:
            self._cursor.x = slot % cols * side - CURSOR_REACH
            self._cursor.y = slot // cols * side - CURSOR_REACH
        self._cursor_at = index

    def _set_tile(self, slot: int) -> bool:
        tile = tile_at(self.board, self.viewport.index_of(slot))
        if tile >= MARKED:  # `Clues` draws the mark over the plain tile.
            tile -= MARKED
        if self.grid[slot] == tile:  # Setting even the same tile would make the grid dirty.
            return False
        self.grid[slot] = tile
        return True

    def _paint(self, slots: Sequence[int], at: int) -> int:
        """Bring `slots` up to date from `at` on, for one turn. Returns how far it got."""
        cols = self.viewport.cols
        budget, run_end = _PIXELS_PER_TURN, -1
        while at < len(slots) and budget > 0:
            slot = slots[at]
            if run_end >= 0 and (slot != run_end + 1 or not slot % cols):
                self.refresh()
                run_end = -1
            at += 1
            budget -= _LOOK_COST
            if self._set_tile(slot):
                run_end = slot
                budget -= self.size * self.size
        if run_end >= 0:
            self.refresh()
        return at

    def _celebrate(self, now: int) -> bool:
        """Animate a win, but only once its note is up, which means that the win is saved."""
        if self._flourish is None and self.board.note:
            from minesweeper.views.panel.flourish import Flourish

            self._flourish = Flourish(self, now)
        return self._flourish is not None and self._flourish.update(now)

    def _update_clues(self, board: Board) -> bool:
        if self._clues is None:
            if not board.marks:
                return False
            from minesweeper.views.panel.clues import Clues

            self._clues = Clues(self)
        busy = self._clues.update(board)
        if not (busy or board.marks):
            self._clues = None
        return busy

    def _update_note(self, board: Board, now: int) -> bool:
        if self.note is None:
            if not board.note:
                return False
            from minesweeper.views.panel.note import Note

            self.note = Note(self)
            return True  # The import was work enough for one pass.
        busy = self.note.update(board, now)
        if not (busy or board.note or board.job):
            self.group.pop()
            self.note = None
        return busy
