"""The two counters and the face."""

from __future__ import annotations

from micropython import const

from minesweeper.views.panel.look import FACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from minesweeper.screens.screen import Board
    from minesweeper.views.panel.look import Look

_MINUS = const(10)


def hud_height(look: Look) -> int:
    """A display 32 pixels high has no room for one."""
    return 32 if look.roomy else 8 if look.height >= 64 else 0


def hud_sheets(look: Look) -> tuple[str, str]:
    """The names of its digits and its faces."""
    if look.mono:
        return "digits_mono", "faces_mono"
    return ("digits_23", "faces_24") if look.roomy else ("digits_8", "faces_8")


def _set_digit(counter: TileGrid, place: int, digit: int) -> None:
    if counter[place] != digit:
        counter[place] = digit


def _set_counter(counter: TileGrid, value: int) -> None:
    size = min(-value, 99) if value < 0 else min(value, 999)
    _set_digit(counter, 0, _MINUS if value < 0 else size // 100)
    _set_digit(counter, 1, size // 10 % 10)
    _set_digit(counter, 2, size % 10)


class Hud:
    """Mines left, the face, and seconds."""

    def __init__(self, look: Look, group: Group, board: Board) -> None:
        height = hud_height(look)
        digits, faces = hud_sheets(look)
        self._mines = look.grid(look.sheet(digits), 3)
        self._clock = look.grid(look.sheet(digits), 3)
        self.faces = look.sheet(faces)
        self.face = look.grid(self.faces)
        width, inset = 3 * self._mines.tile_width, 8 if look.roomy else 0
        self._mines.x, self._clock.x = inset, look.width - inset - width
        self.face.x = (look.width - self.face.tile_width) // 2
        if look.roomy:  # A slim HUD stays black, which is what no layer at all looks like.
            look.box(group, FACE, 0, 0, look.width, height)
            self._mines.y = self._clock.y = self.face.y = 4
            look.bevel(group, (0, 0, look.width, height), 2)
            for counter in (self._mines, self._clock):
                look.bevel(group, (counter.x - 1, 3, width + 2, 25), -1)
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
