"""The board as one TileGrid, repainted a few tiles at a time."""

from __future__ import annotations

from array import array

import displayio
from micropython import const

from minesweeper import memory
from minesweeper.screens.screen import Board
from minesweeper.views.panel.hud import Hud, hud_height, hud_sheets
from minesweeper.views.panel.look import FACE
from minesweeper.views.panel.sheets import CURSOR_REACH, TILE_SIZES
from minesweeper.views.tiles import TILE_OF, tile_at
from minesweeper.views.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from minesweeper.screens.screen import Screen
    from minesweeper.views.panel.look import Look
    from minesweeper.views.panel.note import Note

_SCROLLING_SIZE = const(12)
_PIXELS_PER_TURN = const(800)  # About 6 ms on a Pico.
_LOOK_COST = const(8)  # Finding a tile unchanged takes as long as sending this many pixels.


def load_sheets(look: Look, board: Board) -> int:
    """Load a board's sheets, and return the largest size of tile that there is room for."""
    size = 8 if look.mono else _SCROLLING_SIZE
    for larger in () if look.mono else TILE_SIZES:
        fits = board.cols * larger <= look.width
        fits = fits and board.rows * larger <= look.height - hud_height(look)
        if fits and memory.afford(look.sheet, f"tiles_{larger}"):
            size = larger
            break
    for name in _sheet_names(look, size) + (hud_sheets(look) if hud_height(look) else ()):
        look.sheet(name)
    return size


def _sheet_names(look: Look, size: int) -> tuple[str, str]:
    suffix = "mono" if look.mono else str(size)
    return "tiles_" + suffix, "cursor_" + suffix


class BoardLayer:
    """A TileGrid has one dirty rectangle, so each run of changed tiles gets its own refresh."""

    def __init__(self, look: Look, board: Board, size: int, refresh: Callable[[], object]) -> None:
        self.group = displayio.Group()
        self._look = look
        self._refresh = refresh
        self._board = board
        self._pending = array("H")  # Slots to bring up to date, from `_next` on.
        self._next = 0
        self._note: Note | None = None

        top = hud_height(look)
        self.size = size
        view = self.viewport = Viewport(board, (look.height - top) // size, look.width // size)
        tiles, cursor = _sheet_names(look, size)
        grid = self.grid = look.grid(look.sheet(tiles), view.cols, view.rows)
        self._all_slots = range(view.rows * view.cols)
        self._swept = len(self._all_slots)  # After a scroll or a new board, all are looked at.
        width, height = view.cols * size, view.rows * size
        x, y = (look.width - width) // 2, (top + look.height - height) // 2
        look.surround(self.group, FACE, top, (x, y, width, height))
        if y - top >= 3 and not look.mono:
            look.bevel(self.group, (x - 3, y - 3, width + 6, height + 6), -3)
        self.hud = Hud(look, self.group, board) if top else None

        grid.x, grid.y = x, y
        for row in range(view.rows):
            slot, start = row * view.cols, view.index_of(row * view.cols)
            for col in range(view.cols):
                grid[slot + col] = TILE_OF[board.cells[start + col]]
        self._queue(board.marks)
        self._cursor = look.grid(look.sheet(cursor))
        self._place_cursor(board.cursor)
        self.group.append(grid)
        self.group.append(self._cursor)

    @property
    def note_hides_hud(self) -> bool:
        """Whether a note lies over the counters and the face."""
        return self._note is not None and self._note.hides_hud

    def can_show(self, screen: Screen) -> bool:
        """Any board of the same size will do: only the tiles that differ are sent."""
        return screen is self._board or (isinstance(screen, Board) and self.viewport.suits(screen))

    def update(self, board: Screen, now: int) -> bool:
        """Draw what matters most: the cursor and its cell, then the HUD, then the rest."""
        assert isinstance(board, Board)
        moved = board.cursor != self._cursor_at
        if board is not self._board or (moved and self.viewport.follow(board.cursor)):
            self._board, moved = board, True
            self.viewport.follow(board.cursor)
            self._pending, self._next, self._swept = array("H"), 0, 0
        if moved:
            self._place_cursor(board.cursor)
            self._refresh()
        if board.changed:
            if self._set_tile(self.viewport.slot_of(board.cursor)):
                self._refresh()
                moved = True
            self._queue(board.changed)
        if moved:
            return True
        if self.hud and not self.note_hides_hud and self.hud.update(board):
            self._refresh()
            return True
        if self._pending:
            self._next = self._paint(self._pending, self._next)
            if self._next == len(self._pending):
                self._pending, self._next = array("H"), 0
            return True
        if self._swept < len(self._all_slots):
            self._swept = self._paint(self._all_slots, self._swept)
            return True
        return self._update_note(board, now)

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
        slot, cols = self.viewport.slot_of(index), self.viewport.cols
        self._cursor.x = self.grid.x + slot % cols * self.size - CURSOR_REACH
        self._cursor.y = self.grid.y + slot // cols * self.size - CURSOR_REACH
        self._cursor_at = index

    def _set_tile(self, slot: int) -> bool:
        tile = tile_at(self._board, self.viewport.index_of(slot))
        if self.grid[slot] == tile:  # Even the same index would make it dirty.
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
                self._refresh()
                run_end = -1
            at += 1
            budget -= _LOOK_COST
            if self._set_tile(slot):
                run_end = slot
                budget -= self.size * self.size
        if run_end >= 0:
            self._refresh()
        return at

    def _update_note(self, board: Board, now: int) -> bool:
        if self._note is None:
            if not board.note:
                return False
            from minesweeper.views.panel.note import Note

            self._note = Note(self._look, self.group, self.hud, self._refresh)
            return True  # Loading it may have been this pass's share of work.
        busy = self._note.update(board, self._cursor.y, now)
        if not (busy or board.note):
            self.group.pop()
            self._note = None
        return busy
