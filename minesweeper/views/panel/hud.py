"""The two counters and the face."""

from __future__ import annotations

from displayio import Group
from micropython import const

from minesweeper.views.panel.board_sheets import hud_sheets
from minesweeper.views.panel.look import FACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from minesweeper.screens.screen import Board
    from minesweeper.views.panel.look import Look

_MINUS = const(10)


def _set_digit(counter: TileGrid, place: int, digit: int) -> None:
    if counter[place] != digit:
        counter[place] = digit


def _set_counter(counter: TileGrid, value: int) -> None:
    size = min(-value, 99) if value < 0 else min(value, 999)
    _set_digit(counter, 0, _MINUS if value < 0 else size // 100)
    _set_digit(counter, 1, size // 10 % 10)
    _set_digit(counter, 2, size % 10)


class Hud:
    """Mines left, the face, and seconds: down a strip at the `left`, or along one at the `top`."""

    switch: TileGrid | None = None  # A touch screen adds one.

    def __init__(self, look: Look, parent: Group, board: Board, left: int, top: int) -> None:
        group = self.group = Group(scale=look.scale)
        parent.append(group)
        digits, faces = hud_sheets(look, left, top)
        mines = self._mines = look.grid(look.sheet(digits), 3)
        clock = self._clock = look.grid(look.sheet(digits), 3)
        self.faces = look.sheet(faces)
        face = self.face = look.grid(self.faces)
        area = (0, 0, left or look.width, top or look.height)
        width, height = 3 * mines.tile_width, mines.tile_height
        face.x, face.y = (area[2] - face.tile_width) // 2, (area[3] - face.tile_height) // 2
        if left:
            mines.x = clock.x = (left - width) // 2
            mines.y, clock.y = 8, look.height - 8 - height
        else:
            mines.x = 0 if top == 8 else 8 if look.width > 135 else 4
            mines.y = clock.y = face.y
            clock.x = look.width - mines.x - width
        if top != 8:  # A slim HUD stays black, which is what no layer at all looks like.
            look.box(group, FACE, *area)
            look.bevel(group, area, 1 if left == 32 else 2)
            for counter in (mines, clock):
                look.bevel(group, (counter.x - 1, counter.y - 1, width + 2, height + 2), -1)
        for part in (self._mines, self._clock, self.face):
            group.append(part)
        self._mines_left = self._seconds = -1000
        while self.update(board):
            pass

    def update(self, board: Board) -> bool:
        """Change one part that is out of date. False if none is."""
        if self.face[0] != board.face:
            self.face[0] = board.face
        elif self._mines_left != board.mines_left:
            self._mines_left = board.mines_left
            _set_counter(self._mines, board.mines_left)
        elif self._seconds != board.seconds:
            self._seconds = board.seconds
            _set_counter(self._clock, board.seconds)
        else:
            return False
        return True
