"""Puts a board's picture together."""

from __future__ import annotations

from displayio import Group
from micropython import const

from minesweeper import memory
from minesweeper.views.panel.hud_builder import add_hud, hud_sheets
from minesweeper.views.panel.look import FACE
from minesweeper.views.panel.shapes import bevel, surround
from minesweeper.views.panel.sheets import LARGEST_SHEET, TILE_SIZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import TileGrid

    from minesweeper.scene import Board
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.panel.look import Area, Look
    from minesweeper.views.viewport import Viewport

_GUTTER = const(10)  # For scroll bars that a mouse can hit.
_FOR_A_FINGER = const(20)  # The smallest tile.


def load_sheets(look: Look, board: Board) -> int:
    """Load a board's sheets, and return the size of its tiles: smaller, if heap is short.

    Call this first: sheets need large pieces of heap, and the rest can make do with small ones.
    """
    size, left, top, turned = look.fit(board.rows, board.cols)
    if board.risks is not None:  # The odds have a strip in the place of the HUD.
        size, left, top = _size_under_strip(look, board.cols if turned else board.rows, size), 0, 0
    for smaller in () if look.mono else TILE_SIZES:
        if smaller <= size and memory.afford(look.sheet, field_sheets(look, smaller)[0]):
            size = smaller
            break
    for_hud = hud_sheets(look, board, left, top) if left + top else ()
    for name in field_sheets(look, size) + for_hud:
        look.sheet(name)
    return size


def build_layer(look: Look, board: Board, size: int, refresh: Callable[[], object]) -> BoardLayer:
    """The whole picture, in tiles of this size."""
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.tiles import TILE_OF
    from minesweeper.views.viewport import Viewport

    _, left, top, turned = look.fit(board.rows, board.cols)
    scale, group = look.scale, Group()
    room = (left * scale, top * scale, (look.width - left) * scale, (look.height - top) * scale)
    down, across = (board.cols, board.rows) if turned else (board.rows, board.cols)
    scrolls = down * size > room[3] or across * size > room[2]
    has_mouse = look.traits.points and not look.traits.touch
    gutter = _GUTTER * scale if scrolls and has_mouse and look.roomy else 0
    inner = (room[0], room[1], room[2] - gutter, room[3] - gutter)
    view = Viewport(board, inner[3] // size, inner[2] // size, turned)
    hud = add_hud(look, group, board, left, top) if left + top else None
    x, y = add_frame(look, group, inner, view.cols * size, view.rows * size)
    tiles, cursor = field_sheets(look, size)
    grid = filled(look.grid(look.sheet(tiles), view.cols, view.rows), view, board.cells, TILE_OF)
    field = Group(scale=size // grid.tile_width, x=x, y=y)
    field.append(grid)
    field.append(look.grid(look.sheet(cursor)))
    group.append(field)
    layer = BoardLayer(look, board, view, group, field, look.sheet(tiles), refresh)
    layer.hud = hud
    if scrolls:
        from minesweeper.views.panel.scroll_bars import ScrollBars

        surround(look, group, FACE, room, inner)
        layer.bars = ScrollBars(look, group, view, inner, gutter)
    return layer


def add_frame(look: Look, group: Group, room: Area, width: int, height: int) -> tuple[int, int]:
    """Fill the room round a field of this size, and return the field's corner."""
    x, y = room[0] + (room[2] - width) // 2, room[1] + (room[3] - height) // 2
    surround(look, group, FACE, room, (x, y, width, height))
    edge = 3 * look.scale
    if min(x - room[0], y - room[1]) >= edge and not look.mono:
        bevel(look, group, (x - edge, y - edge, width + 2 * edge, height + 2 * edge), -edge)
    return x, y


def filled(grid: TileGrid, view: Viewport, cells: bytes | bytearray, table: bytes) -> TileGrid:
    """A new grid, with the tile from a `table` for each cell in view."""
    stride = -view.all_rows if view.turned else 1
    for row in range(view.rows):
        slot, start = row * view.cols, view.index_of(row * view.cols)
        for col in range(view.cols):
            grid[slot + col] = table[cells[start + col * stride]]
    return grid


def field_sheets(look: Look, size: int) -> tuple[str, str]:
    """The names of the tiles and the cursor."""
    doubled = size > LARGEST_SHEET
    suffix = "mono" if look.mono else str(size // 2 if doubled else size)
    return "tiles_" + suffix, "cursor_" + suffix


def strip_height(look: Look) -> int:
    """Of the strip above the odds, which has two lines of text, or one on the lowest displays."""
    return 32 if look.roomy else 8 if look.height < 64 else 20 if look.mono else 24


def _size_under_strip(look: Look, rows: int, size: int) -> int:
    """Where only the strip would make a board scroll, its tiles are smaller if they can be."""
    if look.mono or look.traits.tile_size or rows * size > look.height * look.scale:
        return size
    least = _FOR_A_FINGER if look.traits.touch else 0
    most = min(size, (look.height - strip_height(look)) * look.scale // rows)
    sizes = [each for each in TILE_SIZES if least <= each <= most]
    return sizes[0] if sizes else size
