"""Finds a place for a note: along an edge of the board's area, and never over the HUD."""

from __future__ import annotations

from micropython import const

from minesweeper.game.cells import MINE, MISTAKE
from minesweeper.report import wrap, wrap_keys
from minesweeper.scene import CLUE, DEAD, GHOST
from minesweeper.views.panel.look import CURSOR_REACH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.scene import Board
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.panel.look import Area, Look

    Pair = tuple[int, int]
    # The note's area, the field's corner, how far the view may go past the board's edge, and how
    # far it must scroll. The last two are in rows and columns.
    Place = tuple[Area, Pair, Pair, Pair]

_LEAST_COLUMNS = const(9)
# A note this short, such as the blinking GAME OVER, does not refer to any marks.
_FEW_LETTERS = const(12)
_PADDING = const(10)


def measure(look: Look, area: Area) -> tuple[int, int]:
    """How many columns and lines an area holds."""
    width = area[2] // look.scale - (2 if look.mono else 4)
    return width // look.char_width, area[3] // look.scale // look.char_height


def wanted(board: Board) -> list[list[int]]:
    """Lists of cells to keep clear, each shorter than the last in case the note does not fit.

    The first list has the boxed numbers' neighbours too, as the player will count those.
    """
    cells, marks = [board.cursor], board.marks if len(board.note) > _FEW_LETTERS else {}
    if board.face == DEAD:
        cells += [index for index, cell in enumerate(board.cells) if cell & MINE and cell & MISTAKE]
    clues = [cell for cell in marks if marks[cell] == CLUE]
    near = [
        cell + down * board.cols + across
        for cell in clues
        for down in (-1, 0, 1)
        for across in (-1, 0, 1)
        if 0 <= cell // board.cols + down < board.rows
        and 0 <= cell % board.cols + across < board.cols
    ]
    # A hint that counts mines may mark them anywhere. Avoiding them all would leave no room.
    marked = [cell for cell in marks if marks[cell] != GHOST or cell in near or not board.counting]
    return [cells + marked + near, cells + marked, cells + clues, cells, cells[:1], []]


def place(layer: BoardLayer, board: Board, origin: Pair) -> Place:
    """The best place for a board's note. The field's corner is usually at the `origin`."""
    view, best = layer.viewport, None
    for number, cells in enumerate(wanted(board)):
        slots = [slot for slot in map(view.slot_of, cells) if slot >= 0]
        for upright in (False, True):
            for choice in _places(layer, board, origin, slots, upright):
                if not best or choice[0] > best[0]:
                    best = choice
        # Keeping the neighbours clear is worth extra pages only on mono, which has pages anyway.
        if best and (number or best[0][0] or layer.look.mono):
            break
        best = None
    assert best  # Even the smallest display has room for a line.
    return best[1]


def _places(
    layer: BoardLayer, board: Board, origin: Pair, slots: list[int], upright: bool
) -> Iterator[tuple[tuple[int, ...], Place]]:
    """Yield (merit, place) for places at the bottom and top, or at the sides if `upright`.

    A note hides whole rows or none. If `upright`, "row" here means a column.
    """
    look, view, size, text = layer.look, layer.viewport, layer.size, board.note
    scale = look.scale
    room = layer.bars.tracks if layer.bars else look.room_beside(layer.fit)
    axis, count = (0, view.cols) if upright else (1, view.rows)
    start, length = room[axis], room[2 + axis]
    rows = [slot % view.cols if upright else slot // view.cols for slot in slots]
    first, last = (min(rows), max(rows)) if rows else (count, -1)
    least = max([_LEAST_COLUMNS] + [len(word) for word in text.split()]) if upright else 1
    # A mono display has no lines to spare, and its cursor is as white as the paper.
    reach = CURSOR_REACH * layer.field.scale * (upright or not look.mono)
    # On a small display the field can slide aside, which puts its two margins together.
    slides = look.mono or (upright and not (look.roomy or look.traits.points))
    edge = 0 if look.mono else min(3 * scale, origin[axis] - start)
    sides = ((True, origin[axis]), (False, origin[axis])) + ((True, start + edge),) * slides
    for far, at in sides:
        free = count - 1 - last if far else first
        spare = start + length - at - count * size if far else at - start
        # Room that is empty is worth a scroll, unless that would move cells under a pointer.
        is_empty = look.roomy and spare >= 2 * look.char_height * scale and not upright
        may_scroll = is_empty and not look.traits.points
        for hidden in range(min(count, free + first * far) + 1):
            depth = (spare + hidden * size - reach) // scale * scale
            area = _area(room, axis, far, depth)
            columns, lines = measure(look, area)
            if columns < least or lines < 1:
                continue
            needed = len(wrap(text, columns)) if columns * lines >= len(text) else lines + 1
            needed += len(wrap_keys(board.keys, columns))
            whole, steps = needed <= lines, (hidden - free + first) // 2 if hidden > free else 0
            if whole and not hidden:
                height = min(area[3], (needed * look.char_height + _PADDING) * scale)
                # The words stay by the board, unless only a sliver would be left beyond them.
                loose = area[3] - height
                gap = loose if loose < 2 * _PADDING * scale else _PADDING * scale
                top = 0 if upright else gap if far else loose - gap
                area = (area[0], area[1] + top, area[2], height)
            still = not steps and at == origin[axis]
            # Prefer a place that fits the whole text, then one that hides no cell, or under a third
            # of them, moves no cell, is wide, uses empty room, and is far from the wanted cells.
            merit: tuple[int, ...] = (
                1,
                (not hidden) + (3 * hidden < count),
                still or may_scroll,
                not upright,
                is_empty,
                free if hidden else far,
            )
            if not whole:
                # A note that marks nothing but mines, such as a lesson's task, is about every cell.
                plain = all(mark == GHOST for mark in board.marks.values())
                beside = look.mono and lines > 1 and plain and not hidden
                merit = (beside, beside, False, False, False, columns * lines * 2 + still)
            beyond = hidden if steps else 0
            if upright:
                yield merit, (area, (at, origin[1]), (0, beyond), (0, steps))
            else:
                yield merit, (area, (origin[0], at), (beyond, 0), (steps, 0))
            if whole:
                break


def _area(room: Area, axis: int, far: bool, depth: int) -> Area:
    """A strip along one edge of a room."""
    x, y, width, height = room
    if axis:
        return x, y + (height - depth) * far, width, depth
    return x + (width - depth) * far, y, depth, height
