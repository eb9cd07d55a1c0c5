"""Choosing the size of a Custom board."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.levels import CUSTOM, LEVELS, MAX_COLS, MAX_ROWS
from minesweeper.records import CUSTOM_SIZE
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context

_ROWS, _COLS, _MINES = range(3)
_REPEATS_BY_ONE = 20


class Custom(Dialog):
    """Remembers the last size that was played."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Custom"))
        self._size = list(context.options.recall(CUSTOM_SIZE, *LEVELS[CUSTOM][1:]))
        self._clamp()

    def build(self) -> None:
        self.add(_("Play"), "", self._play)
        self.add_stepper(_("Columns"), self._size[_COLS], lambda by: self._step(_COLS, by))
        self.add_stepper(_("Rows"), self._size[_ROWS], lambda by: self._step(_ROWS, by))
        self.add_stepper(_("Mines"), self._size[_MINES], lambda by: self._step(_MINES, by))

    def _limits(self, field: int) -> tuple[int, int]:
        if field == _MINES:
            return 1, self._size[_ROWS] * self._size[_COLS] - 1
        return 2, MAX_ROWS if field == _ROWS else MAX_COLS

    def _clamp(self) -> None:
        for field in range(3):
            low, high = self._limits(field)
            self._size[field] = min(high, max(low, self._size[field]))

    def _step(self, field: int, by: int) -> None:
        if field == _MINES and self.context.controls.repeats >= _REPEATS_BY_ONE:
            by *= 10
        wanted = self._size[field] = self._size[field] + by
        self._clamp()
        self.context.controls.hold_is_useful = self._size[field] == wanted

    def _play(self) -> None:
        rows, cols, mines = self._size
        self.context.options.remember(CUSTOM_SIZE, rows, cols, mines)
        self.context.play_new(CUSTOM, rows, cols, mines)
