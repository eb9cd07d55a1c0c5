"""A question before something that cannot be undone."""

from __future__ import annotations

from minesweeper.actions import POINT
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.context import Context


class Confirm(Dialog):
    """Gives its `answer` for `yes`. It opens on `no`, so that a repeated press loses nothing."""

    def __init__(self, context: Context, title: str, no: str, yes: str, answer: int = 1) -> None:
        super().__init__(context, title)
        self._no, self._yes, self._answer = no, yes, answer
        self._guard_ms = context.traits.guard_ms
        self._shown = False

    def build(self) -> None:
        self.add(self._no, "", self.back)
        self.add_answer(self._yes, self._answer, "for good")

    def rest(self) -> None:
        self._shown = True

    def tick(self, ms: int) -> None:
        if self._shown:
            self._guard_ms = max(0, self._guard_ms - ms)

    def doze(self) -> None:
        self.selected = 0

    def handle(self, action: int, payload: int) -> None:
        if not (action == POINT and self._guard_ms):  # A double tap may land on either row.
            super().handle(action, payload)
