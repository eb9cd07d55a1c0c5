"""Keeps the counters and the face up to date."""

from __future__ import annotations

from micropython import const

__all__ = ("Hud",)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from minesweeper.scene import Board
    from minesweeper.views.panel.look import Sheet

_MINUS = const(10)


def _set_counter(counter: TileGrid, value: int) -> None:
    unit = 10 ** (counter.width - 1)
    size = min(-value, unit - 1) if value < 0 else min(value, 10 * unit - 1)
    for place in range(counter.width):
        digit = _MINUS if value < 0 and not place else size // unit % 10
        if counter[place] != digit:
            counter[place] = digit
        unit //= 10


class Hud:
    """Mines left, the face, and seconds."""

    switch: TileGrid | None = None  # A touch screen adds a switch between revealing and flagging.

    def __init__(
        self, group: Group, mines: TileGrid, clock: TileGrid, face: TileGrid, faces: Sheet
    ) -> None:
        self.group = group
        self.face = face
        self.faces = faces
        self._mines = mines
        self._clock = clock
        self._mines_left = self._seconds = -100_000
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
