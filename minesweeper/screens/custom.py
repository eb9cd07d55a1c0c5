"""Choosing the size of a Custom board."""

from __future__ import annotations

import struct

from minesweeper.records.book import CUSTOM_SIZE
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.levels import CUSTOM, LEVELS, MAX_COLS, MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.session import Session

_ROWS, _COLS, _MINES = range(3)


class Custom(Dialog):
    """Remembers the last size that was played."""

    def __init__(self, session: Session) -> None:
        stored = session.book.get(CUSTOM_SIZE)
        size = struct.unpack_from("<BBH", stored) if len(stored) >= 4 else LEVELS[CUSTOM][1:]
        self._size: list[int] = list(size)
        self._clamp()
        super().__init__(session, "Custom")

    def build(self) -> None:
        self.add("Play", "", self._play)
        self.add_stepper("Rows", self._size[_ROWS], lambda by: self._step(_ROWS, by))
        self.add_stepper("Columns", self._size[_COLS], lambda by: self._step(_COLS, by))
        self.add_stepper("Mines", self._size[_MINES], lambda by: self._step(_MINES, by))

    def _limits(self, field: int) -> tuple[int, int]:
        if field == _MINES:
            return 1, self._size[_ROWS] * self._size[_COLS] - 1
        return 2, MAX_ROWS if field == _ROWS else MAX_COLS

    def _clamp(self) -> None:
        for field in range(3):
            low, high = self._limits(field)
            self._size[field] = min(high, max(low, self._size[field]))

    def _step(self, field: int, by: int) -> None:
        self._size[field] += by
        self._clamp()

    def _play(self) -> None:
        rows, cols, mines = self._size
        self.session.book.put(CUSTOM_SIZE, struct.pack("<BBH", rows, cols, mines))
        self.session.start(CUSTOM, (rows, cols, mines))
