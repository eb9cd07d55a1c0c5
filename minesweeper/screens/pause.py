"""The page over a game that has been put down."""

from __future__ import annotations

from minesweeper.actions import RESET
from minesweeper.levels import LEVELS
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.screen import NORMAL, RESTART, RESUME, RESUME_WITH_HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.run import Run
    from minesweeper.screens.context import Context


class Pause(Dialog):
    """Hides the board, and answers it with the player's choice."""

    def __init__(self, context: Context, run: Run, remark: str) -> None:
        self._run = run
        self._remark = remark
        super().__init__(context, "Paused")
        self.face = NORMAL
        self.caption = LEVELS[run.level][0]
        self.footer = f"{self.traits.buttons[1]}: resume   {self.traits.buttons[2]}: restart"

    def build(self) -> None:
        answer = self.navigator.back
        cost = "" if self._run.unranked else "no best time"
        self.add("Resume", "", self.back)
        self.add("Hint", cost, lambda: answer(RESUME_WITH_HINT))
        self.add("Restart", "", lambda: answer(RESTART))
        self.add("Menu", "", self.navigator.home)
        self.add("")
        self.add("Time", f"{self._run.ms // 1000} s")
        self.add("Mines left", str(self._run.game.mines_left))
        if self._remark:
            self.add("")
            self.add_text(self._remark)

    def back(self) -> None:
        self.navigator.back(RESUME)

    def handle(self, action: int, payload: int) -> None:
        if action == RESET:
            self.navigator.back(RESTART)
        else:
            super().handle(action, payload)
