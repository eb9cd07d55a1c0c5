"""Puts a board's picture together: its frame, its cells, its counters and its face."""

from __future__ import annotations

from displayio import Group
from micropython import const

from minesweeper import memory
from minesweeper.views.panel.board_layer import BoardLayer
from minesweeper.views.panel.hud_builder import add_hud, hud_sheets
from minesweeper.views.panel.look import (
    FACE,
    FOR_A_FINGER,
    LARGEST_SHEET,
    TILE_SIZES,
)
from minesweeper.views.panel.shapes import bevel, surround
from minesweeper.views.tiles import COVERED, TILE_OF
from minesweeper.views.viewport import Viewport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import TileGrid

    from minesweeper.scene import Board
    from minesweeper.views.panel.look import Area, Look, Sheet

_GUTTER = const(10)  # The room for scroll bars that are wide enough for a mouse to hit.
_NOTE_LINES = const(5)


def load_sheets(look: Look, board: Board) -> int:
    """Load a board's sheets, and return the size of its tiles: smaller, if heap is short.

    Call this first: sheets need large pieces of heap, and the rest can make do with small ones.
    """
    fit = look.fit(board.rows, board.cols)
    size, has_hud = fit.size, fit.hud != "none" and board.risks is None
    if board.risks is not None:  # The odds have a strip in the place of the HUD.
        size = _size_under_strip(look, board.cols if fit.turned else board.rows, size)
    if (tiles := field_sheets(look, size)[0]) not in look.sheets:
        # The heap may have only one large piece. Unless the largest tiles or the spare buffer
        # fill it, small things settle in it for good.
        look.drop_sheets()
        if tiles != "tiles_24":
            memory.rest()
    for smaller in () if look.mono else TILE_SIZES:
        if smaller <= size and memory.afford(look.sheet, field_sheets(look, smaller)[0]):
            if smaller < size:  # The next picture of this board need not fail in the same way.
                size = fit.size = smaller
            break
    for_hud = hud_sheets(look, board, fit) if has_hud else ()
    for name in field_sheets(look, size) + for_hud:
        look.sheet(name)
    return size


def build_layer(look: Look, board: Board, size: int, refresh: Callable[[], object]) -> BoardLayer:
    """Build the whole picture, in tiles of this size."""
    fit, scale, group = look.fit(board.rows, board.cols), look.scale, Group()
    room, turned = look.room_beside(fit), fit.turned
    down, across = (board.cols, board.rows) if turned else (board.rows, board.cols)
    scrolls = down * size > room[3] or across * size > room[2]
    has_mouse = look.traits.points and not look.traits.touch
    gutter = _GUTTER * scale if scrolls and has_mouse and look.roomy else 0
    inner = (room[0], room[1], room[2] - gutter, room[3] - gutter)
    rim = 0 if look.traits.doubles or not gutter else 6  # A window has room for the frame.
    view = Viewport(board, (inner[3] - rim) // size, (inner[2] - rim) // size, turned)
    hud = add_hud(look, group, board, fit) if fit.hud != "none" else None
    x, y = add_frame(look, group, inner, view.cols * size, view.rows * size)
    field, tiles = make_field(look, board, view, size, x, y)
    group.append(field)
    layer = BoardLayer(look, board, view, group, field, tiles, refresh)
    layer.hud = hud
    if scrolls:
        from minesweeper.views.panel.scroll_bars import ScrollBars

        surround(look, group, FACE, room, inner)
        layer.bars = ScrollBars(look, group, view, inner, gutter)
    return layer


def make_field(
    look: Look, board: Board, view: Viewport, size: int, x: int, y: int
) -> tuple[Group, Sheet]:
    """A group of the cells in view and the cursor, and the sheet of its tiles."""
    tiles, cursor = map(look.sheet, field_sheets(look, size))
    grid = look.grid(tiles, view.cols, view.rows, COVERED)
    if any(board.cells):  # An untouched board is right as it is.
        fill(grid, view, board.cells, TILE_OF)
    field = Group(scale=size // grid.tile_width, x=x, y=y)
    field.append(grid)
    field.append(look.grid(cursor))
    return field, tiles


def add_frame(look: Look, group: Group, room: Area, width: int, height: int) -> tuple[int, int]:
    """Fill `room` round a field of this size, and return the field's corner."""
    edge, spare = 3 * look.scale, room[3] - height
    x, y = room[0] + (room[2] - width) // 2, room[1] + spare // 2
    line = look.char_height * look.scale
    if spare >= 2 * line and not look.mono:
        # The field sits high, so that a note has the spare room in one piece, and hides no cell.
        y = max(room[1] + edge, y - _NOTE_LINES * line // 2)
    left, slides = x, not (look.roomy or look.mono or look.traits.points)
    surround(look, group, FACE, room, (x, y, width * (not slides), height))
    if slides and x - room[0] >= edge:  # A wide frame lets the field make way for a note.
        left, width = room[0] + edge, room[2] - 2 * edge
    if min(left - room[0], y - room[1]) >= edge and not look.mono:
        bevel(look, group, (left - edge, y - edge, width + 2 * edge, height + 2 * edge), -edge)
    return x, y


def fill(
    grid: TileGrid, view: Viewport, cells: bytes | bytearray, table: bytes | bytearray
) -> None:
    """Give a new grid the tile from a `table` for each cell in view."""
    stride = -view.all_rows if view.turned else 1
    for row in range(view.rows):
        slot, start = row * view.cols, view.index_of(row * view.cols)
        for col in range(view.cols):
            grid[slot + col] = table[cells[start + col * stride]]


def field_sheets(look: Look, size: int) -> tuple[str, str]:
    """The names of the tiles and the cursor."""
    doubled = size > LARGEST_SHEET
    suffix = "mono" if look.mono else str(size // 2 if doubled else size)
    return "tiles_" + suffix, "cursor_" + suffix


def strip_height(look: Look) -> int:
    """The height of the strip above the odds: two lines of text, or one on a low display."""
    return 32 if look.roomy else 8 if look.height < 64 else 20 if look.mono else 24


def _size_under_strip(look: Look, rows: int, size: int) -> int:
    """Choose smaller tiles, if possible, where only the strip would make a board scroll."""
    if look.mono or look.traits.tile_size or rows * size > look.height * look.scale:
        return size
    least = FOR_A_FINGER if look.traits.touch else 0
    most = min(size, (look.height - strip_height(look)) * look.scale // rows)
    sizes = [each for each in TILE_SIZES if least <= each <= most]
    return sizes[0] if sizes else size
