"""A board with its odds, as a second grid of tiles over the first."""

from __future__ import annotations

from displayio import Group
from micropython import const

from minesweeper.actions import BACK
from minesweeper.views.panel.board_builder import add_frame, field_sheets, filled
from minesweeper.views.panel.board_layer import BoardLayer
from minesweeper.views.panel.odds.art import bands, figures
from minesweeper.views.panel.odds.strip import Strip
from minesweeper.views.risks import BAND_OF, band_at
from minesweeper.views.tiles import TILE_OF
from minesweeper.views.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import TileGrid

    from minesweeper.scene import Board, Screen
    from minesweeper.views.panel.look import Look

_AMPLE = const(20)  # Tiles this large hold a figure.


class OddsLayer(BoardLayer):
    """It lies as the game's board does, but with a strip of its own in the place of the HUD."""

    def __init__(self, look: Look, board: Board, size: int, refresh: Callable[[], object]) -> None:
        group, turned = Group(), look.fit(board.rows, board.cols)[3]
        self.strip = Strip(look, group)
        top = self.strip.height * look.scale
        room = (0, top, look.width * look.scale, look.height * look.scale - top)
        view = Viewport(board, room[3] // size, room[2] // size, turned)
        x, y = add_frame(look, group, room, view.cols * size, view.rows * size)
        tiles, cursor = field_sheets(look, size)
        grid = filled(
            look.grid(look.sheet(tiles), view.cols, view.rows), view, board.cells, TILE_OF
        )
        field = Group(scale=size // grid.tile_width, x=x, y=y)
        field.append(grid)
        field.append(look.grid(look.sheet(cursor)))
        group.append(field)
        super().__init__(look, board, view, group, field, look.sheet(tiles), refresh)
        self.risks = board.risks
        plain = size >= _AMPLE
        # The largest are doubled: a sheet of that size would need a second large piece of heap.
        doubled = Group(scale=2 if grid.tile_width > _AMPLE else 1)
        sheet = bands(look, grid.tile_width // doubled.scale, plain)
        self.bands = look.grid(sheet, view.cols, view.rows)
        doubled.append(self.bands)
        field.insert(1, doubled)
        self._figures: TileGrid | None = None
        if plain:
            zoom = size // (2 * _AMPLE) + 1
            self._figures = look.grid(figures(look, size // zoom), 2 * view.cols, view.rows)
            self._figures.x = -2
            group.append(Group(scale=zoom, x=x, y=y))
            group[-1].append(self._figures)  # type: ignore[union-attr]
            for slot in self._all_slots:
                self._set_tile(slot)
        elif board.risks:
            filled(self.bands, view, board.risks, BAND_OF)
        if view.rows < view.all_rows or view.cols < view.all_cols:
            from minesweeper.views.panel.scroll_bars import ScrollBars

            self.bars = ScrollBars(look, group, view, room, 0)
        self.strip.add_key(plain)
        self.strip.update(board.note, -1)

    def can_show(self, screen: Screen) -> bool:
        return screen is self.board

    def update(self, board: Screen, now: int) -> bool:
        """The figure at the cursor comes before the tiles, which may take long."""
        if self.risks is not self.board.risks:
            self.risks = self.board.risks
            self.scrolled()
        if self.board.cursor == self._cursor_at and self.strip.update(self.board.note, now):
            self.refresh()
            return True
        return super().update(board, now)

    def actions_at(self, x: int, y: int, button: int) -> list[int]:
        """The whole strip is the way back."""
        if y < self.strip.height * self.look.scale:
            return [BACK]
        return super().actions_at(x, y, button)

    def _set_tile(self, slot: int) -> bool:
        index = self.viewport.index_of(slot)
        band = band_at(self.board, index)
        changed = super()._set_tile(slot)
        if self.bands[slot] != band:
            self.bands[slot], changed = band, True
        if self._figures is not None:
            tens = units = 0
            if self.board.risks and 1 < band < 6:
                tens, units = self.board.risks[index] // 10, 10 + self.board.risks[index] % 10
            if (self._figures[2 * slot], self._figures[2 * slot + 1]) != (tens, units):
                self._figures[2 * slot], self._figures[2 * slot + 1], changed = tens, units, True
        return changed

    def _update_note(self, board: Board, now: int) -> bool:
        return False  # The strip has it.
