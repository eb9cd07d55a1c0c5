"""The two counters and the face."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from minesweeper.scene import Board
    from minesweeper.views.panel.sheets import Sheet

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
    """Mines left, the face, and seconds."""

    switch: TileGrid | None = None  # A touch screen adds one.

    def __init__(
        self, group: Group, mines: TileGrid, clock: TileGrid, face: TileGrid, faces: Sheet
    ) -> None:
        self.group = group
        self.face = face
        self.faces = faces
        self._mines = mines
        self._clock = clock
        self._mines_left = self._seconds = -1000
        for part in (mines, clock, face):
            group.append(part)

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
