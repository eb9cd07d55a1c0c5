"""A board's note: its words, on paper that keeps off the cells that they speak of."""

from __future__ import annotations

import displayio
from micropython import const

from minesweeper.clock import since
from minesweeper.report import wrap
from minesweeper.scene import CLUE, DEAD, GHOST
from minesweeper.views.panel.look import CHAR_HEIGHT, CHAR_WIDTH, CURSOR_REACH, NOTE, NOTE_INK
from minesweeper.views.tiles import MINE_HIT, TILE_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from minesweeper.scene import Board
    from minesweeper.views.panel.board_layer import BoardLayer
    from minesweeper.views.panel.look import Area, Look

    Pair = tuple[int, int]
    # The note; the field's corner; and in rows and columns, how far the view may go past the
    # board's edge, and how far it is to scroll.
    Place = tuple[Area, Pair, Pair, Pair]

_GLANCE_MS = const(1200)  # A page stays for this long, and for its letters: 110 words a minute.
_LETTER_MS = const(75)

_PIXELS_PER_TURN = const(1728)

_LEAST_COLUMNS = const(9)
_FEW_LETTERS = const(12)  # Such as GAME OVER, which blinks, and speaks of no marks.
_PADDING = const(6)


class Note:
    """Goes up and comes down in small pieces, so that input never waits for all of it."""

    def __init__(self, layer: BoardLayer) -> None:
        self._layer = layer
        self._group = displayio.Group(scale=layer.look.scale)
        layer.group.append(self._group)
        self._origin = self._corner = (layer.field.x, layer.field.y)  # The field's, and its next.
        self._text = self._rest = ""  # The rest is for the pages after the one that shows.
        self._marks: object = None
        self._cursor = self._shown_at = self._ms = 0  # With no time for a page, it is all shown.
        self._drawn: Area | None = None
        self.area: Area | None = None
        self.drawing: Iterator[None] | None = None

    def covers(self, x: int, y: int) -> bool:
        """Whether a point is on it."""
        left, top, width, height = self.area or (0, 0, 0, 0)
        return 0 <= x - left < width and 0 <= y - top < height

    def hides(self, cell: int) -> bool:
        """Whether a cell is under it."""
        layer, view = self._layer, self._layer.viewport
        row, col = divmod(view.slot_of(cell), view.cols)
        x, y = layer.field.x + col * layer.size, layer.field.y + row * layer.size
        return row >= 0 and self.covers(x + layer.size // 2, y + layer.size // 2)

    def close(self) -> None:
        """Go, until there are other words."""
        self.area, self._corner, self._ms = None, self._origin, 0
        self._layer.viewport.beyond = (0, 0)
        self._scroll(self._layer.viewport.index_of(0), 0, 0)
        self.drawing = self._redrawing([])

    def update(self, board: Board, now: int) -> bool:
        """Draw a little. False if the note is up to date."""
        moved, self._cursor = board.cursor != self._cursor, board.cursor
        if board.job and not board.note:
            pass  # The next words may be on their way, and a second tap must not find a cell.
        elif (
            board.note != self._text
            or board.marks is not self._marks
            or (moved and self.hides(board.cursor))
        ):
            self._lay_out(board, now)
        elif self._ms and since(self._shown_at, now) >= self._ms:
            self._turn(now)
        if self.drawing is None:
            return False
        # A job may stop the loop to load its code, or take the picture's room until it is done.
        at_once = board.job and not board.blocking
        for _ in self.drawing:
            if not at_once:
                return True
        self.drawing = None
        return True

    def _lay_out(self, board: Board, now: int) -> None:
        layer, view = self._layer, self._layer.viewport
        keep, corner = self._can_show(board), view.index_of(0)
        self._text, self._marks, self._rest = board.note, board.marks, ""
        if not board.note:
            self.close()
            return
        if not keep:
            view.beyond = (0, 0)
            view.pan(0, 0)
            self.area, self._corner, view.beyond, (rows, cols) = place(layer, board, self._origin)
            self._scroll(corner, rows, cols)
        self._turn(now)

    def _can_show(self, board: Board) -> bool:
        """Whether the new words can have the old paper. Only advice keeps more than it needs."""
        if not self.area or any(self.hides(cell) for cell in wanted(board)[0]):
            return False
        columns, lines, _ = measure(self._layer.look, self.area)
        most = lines if board.marks else min(lines, len(wrap(self._text, columns)))
        return (0 if board.marks else most) <= len(wrap(board.note, columns)) <= most

    def _scroll(self, corner: int, rows: int, cols: int) -> None:
        view = self._layer.viewport
        view.pan(rows, cols)
        if view.index_of(0) != corner:
            self._layer.scrolled()

    def _turn(self, now: int) -> None:
        """Show the next page of the words, or after the last, the first."""
        assert self.area
        columns, most, _ = measure(self._layer.look, self.area)
        text = self._rest or self._text
        lines, self._rest = first_page(text, columns, most)
        self._shown_at, whole = now, text == self._text and not self._rest
        self._ms = 0 if whole else _GLANCE_MS + _LETTER_MS * (len(text) - len(self._rest))
        self.drawing = self._redrawing(lines)

    def _redrawing(self, lines: list[str]) -> Iterator[None]:
        """On the same paper, only the letters that differ are sent."""
        layer, group = self._layer, self._group
        if self._drawn != self.area or not self.area:
            self._drawn = None
            while len(group):
                group.pop()
                layer.refresh()
                yield
        if self._corner != (layer.field.x, layer.field.y):
            layer.field.x, layer.field.y = self._corner
            layer.refresh()
        if not self.area:
            return
        self._drawn = self.area
        for number, piece in enumerate(pieces(layer.look, self.area, lines)):
            if number == len(group):
                group.append(piece)
            else:
                copy_letters(piece, group[number])  # type: ignore[arg-type]
            layer.refresh()
            yield


def measure(look: Look, area: Area) -> tuple[int, int, int]:
    """How many columns and lines an area holds, and the pitch of the lines."""
    pitch, margin = (10, 2) if look.mono else (11, 4)
    lines = (area[3] // look.scale - CHAR_HEIGHT) // pitch + 1
    return (area[2] // look.scale - margin) // CHAR_WIDTH, lines, pitch


def first_page(text: str, columns: int, most: int) -> tuple[list[str], str]:
    """At `most` so many lines of a text, and the rest of it. They end in dots if there is any."""
    lines = wrap(text, columns)
    if len(lines) > most:
        del lines[most:]
        if len(lines[-1]) > columns - 3:
            cut = lines[-1].rfind(" ", 0, columns - 2)
            lines[-1] = lines[-1][: max(0, cut) if cut > 0 or most > 1 else columns - 3]
    for line in lines:
        text = text[len(line) :].lstrip()
    if text:
        lines[-1] = lines[-1].rstrip(".") + "..."
    return lines, text


def copy_letters(piece: displayio.TileGrid, shown: displayio.TileGrid) -> None:
    """Only those that differ, as even the same letter would be sent again."""
    for col in range(min(shown.width, piece.width)):
        if shown[col] != piece[col]:
            shown[col] = piece[col]


def pieces(look: Look, area: Area, lines: list[str]) -> Iterator[displayio.TileGrid]:
    """The margins, and then the lines, from the last up: each overlaps the next by its tails.

    Not vectorio shapes, as the group is already showing.
    """
    columns, most, pitch = measure(look, area)
    x, y, width, height = (edge // look.scale for edge in area)
    across, down = columns * CHAR_WIDTH, (most - 1) * pitch + CHAR_HEIGHT
    left, top = x + (width - across + 1) // 2, y + (height - down) // 2
    budget, ink = _PIXELS_PER_TURN // look.scale**2, look.ink(NOTE_INK, NOTE, opaque=True)
    margins = (
        (x, y, x + width, top),
        (x, top, left + across * look.mono, top + down),  # Mono letters bring no paper.
        (left + across, top, x + width, top + down),
        (x, top + down, x + width, y + height),
    )
    for x, y, right, bottom in margins:
        step = max(1, budget // max(1, right - x))
        for row in range(y, bottom if right > x else y, step):
            blank = displayio.Bitmap(right - x, 1, 2)
            yield displayio.TileGrid(
                blank, pixel_shader=ink, height=min(step, bottom - row), x=x, y=row
            )
    step, ink = budget // (CHAR_WIDTH * CHAR_HEIGHT), look.ink(NOTE_INK, NOTE)
    lines = [""] * ((most - len(lines)) // 2) + lines + [""] * most
    for row in range(most - 1, -1, -1):
        line = lines[row] + " " * (columns - len(lines[row]))
        for col in range(0, columns, step):
            x, y = left + col * CHAR_WIDTH, top + row * pitch
            yield look.lettering(line[col : col + step], ink, x, y)


def wanted(board: Board) -> list[list[int]]:
    """The cells to keep clear; and then fewer and fewer of them, in case that leaves no room.

    The first list has the boxed numbers' neighbours too, as the player will count those.
    """
    cells, marks = [board.cursor], board.marks if len(board.note) > _FEW_LETTERS else {}
    if board.face == DEAD:
        cells += [index for index, cell in enumerate(board.cells) if TILE_OF[cell] == MINE_HIT]
    clues = [cell for cell in marks if marks[cell] == CLUE]
    near = [
        cell + down * board.cols + across
        for cell in clues
        for down in (-1, 0, 1)
        for across in (-1, 0, 1)
        if 0 <= cell // board.cols + down < board.rows
        and 0 <= cell % board.cols + across < board.cols
    ]
    # A count's mines may be anywhere, and would leave the words no room.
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
        # To show the neighbours is worth more pages only where there are pages anyway.
        if best and (number or best[0][0] or layer.look.mono):
            break
        best = None
    assert best  # Even the smallest display has room for a line.
    return best[1]


def _places(
    layer: BoardLayer, board: Board, origin: Pair, slots: list[int], upright: bool
) -> Iterator[tuple[tuple[int, ...], Place]]:
    """Those at the bottom and the top, or if `upright` at the sides, each after its merit.

    A note hides whole rows or none. Here a row is a column too, if it is upright.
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
    # Only on a mono display is there no frame to hold the field where it is.
    sides = ((True, origin[axis]), (False, origin[axis])) + ((True, start),) * look.mono
    for far, at in sides:
        free = count - 1 - last if far else first
        spare = start + length - at - count * size if far else at - start
        for hidden in range(min(count, free + first * far) + 1):
            depth = (spare + hidden * size - reach) // scale * scale
            area = _area(room, axis, far, depth)
            columns, lines, pitch = measure(look, area)
            if columns < least or lines < 1:
                continue
            needed = len(wrap(text, columns)) if columns * lines >= len(text) else lines + 1
            whole, steps = needed <= lines, (hidden - free + first) // 2 if hidden > free else 0
            if whole and not hidden:
                height = ((needed - 1) * pitch + CHAR_HEIGHT + _PADDING) * scale
                area = _area(room, axis, far, depth if upright else min(depth, height))
                if upright:
                    area = area[:3] + (min(area[3], height),)
            still = not steps and at == origin[axis]
            # Whole is best; then to hide no cell, to move none, to be wide, and to be far off.
            merit = (1, not hidden, still, not upright, free if hidden else far)
            if not whole:
                # Words that mark at most mines, such as a lesson's task, speak of all the cells.
                plain = all(mark == GHOST for mark in board.marks.values())
                beside = look.mono and lines > 1 and plain and not hidden
                merit = (beside, beside, False, False, columns * lines * 2 + still)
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
