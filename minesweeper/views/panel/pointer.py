"""Finds what is under a mouse or a finger."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import BACK, FLAG, HINT, PAYLOAD_SHIFT, POINT, RESET, REVEAL
from minesweeper.views.rows import on_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.panel.page_layer import PageLayer

_NEAR_FACE = const(6)


def cell_at(layer: BoardLayer, x: int, y: int) -> int:
    """The cell at a point, or -1. A scroll bar or a note hides what is under it."""
    view = layer.viewport
    row, col = (y - layer.field.y) // layer.size, (x - layer.field.x) // layer.size
    is_inside = 0 <= row < view.rows and 0 <= col < view.cols
    if not is_inside or (layer.bars and layer.bars.covers(x, y)):
        return -1
    cell = view.index_of(row * view.cols + col)
    return -1 if layer.note and layer.note.hides(cell) else cell


def on_board(layer: BoardLayer, x: int, y: int, button: int) -> list[int]:
    """The actions for pressing `button` on a cell, the face or the note."""
    if layer.note and layer.note.covers(x, y):
        return _on_note(layer, button)
    if (cell := cell_at(layer, x, y)) >= 0:
        # The viewport is told, or it would scroll the cell away from under the pointer.
        layer.viewport.cursor = layer.viewport.focus = cell
        return [POINT | cell << PAYLOAD_SHIFT, button]
    if layer.hud and button == REVEAL and is_on_hud(layer, x, y):
        face, x, y = layer.hud.face, x // layer.look.scale, y // layer.look.scale
        reach = face.tile_width + _NEAR_FACE
        if -_NEAR_FACE <= x - face.x < reach and -_NEAR_FACE <= y - face.y < reach:
            return [RESET]
    return []


def _on_note(layer: BoardLayer, button: int) -> list[int]:
    """FLAG closes the note. REVEAL asks for more advice, or more of a board that is only shown.

    A game has no marks before its first hint, so no press here can ask for the first hint.
    """
    if button == FLAG and layer.note:
        layer.note.close()
    elif button == REVEAL and (layer.board.marks or not layer.board.roaming):
        return [HINT]
    elif button == REVEAL and layer.board.state in ("won", "lost"):
        return [REVEAL]
    return []


def is_on_hud(layer: BoardLayer, x: int, y: int) -> bool:
    """Whether a point is on the HUD, or in the margin between it and the board."""
    left, top, scale = layer.fit.left, layer.fit.top, layer.look.scale
    if left:
        return x < left * scale
    return y < min(layer.field.y, (top + _NEAR_FACE) * scale)


def on_page(layer: PageLayer, x: int, y: int, button: int) -> list[int]:
    """The actions for pressing `button` on a row, the title bar, or past the last row."""
    page, layout = layer.page, layer.layout
    x, y = x // layer.look.scale, y // layer.look.scale
    _, top, _, height = layer.area
    if button == FLAG or 0 <= y - top < layout.border + layout.bar:
        return [BACK]
    line = sum(1 for top in layer.tops if top <= y) - 1
    row, right = layer.first + line, layer.text_x + layout.columns * layer.look.char_width
    if len(page.rows) > layout.lines and (x > right + layer.look.char_width or y >= top + height):
        later = [stop for stop in page.stops if stop >= layer.first + layout.lines]
        return [POINT | stop << PAYLOAD_SHIFT for stop in (later or page.stops)[:1]]
    if not (0 <= line < len(layer.tops) - 1 and row in page.stops):
        return [] if page.stops else [REVEAL]
    return on_row(page, row, (x - layer.text_x) // layer.look.char_width, layout.columns)
