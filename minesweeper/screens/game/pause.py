"""The page over a game that has been put down."""

from __future__ import annotations

from minesweeper.actions import POINT
from minesweeper.levels import LEVELS
from minesweeper.scene import NORMAL
from minesweeper.screens import RESTART, RESUME, RESUME_WITH_HINT
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


class Pause(Dialog):
    """Hides the board, and answers it with the player's choice."""

    def __init__(self, context: Context, run: Run, remark: str) -> None:
        super().__init__(context, "Paused")
        self._run = run
        self._remark = (
            remark if run.slot else "Not saved. Menu puts it in the place of a saved game."
        )
        self._pointed = False
        self.face = NORMAL
        self.caption = LEVELS[run.level][0]
        self.footer = f"{self.traits.buttons[0]}: choose   {self.traits.buttons[1]}: resume"

    def build(self) -> None:
        answer = self.navigator.back
        cost = "" if self._run.unranked else "no best time"
        self.add("Resume", "", self.back)
        self.add("Hint", cost, lambda: answer(RESUME_WITH_HINT))
        self.add("Restart", "", self._restart)
        self.add("Menu", "", self._leave)
        self.add("")
        self.add("Time", f"{self._run.ms // 1000} s")
        self.add("Mines left", str(self._run.game.mines_left))
        if self._remark:
            self.add("")
            self.add_text(self._remark)

    def doze(self) -> None:
        self.selected = 0  # The press that wakes the screen may come twice.

    def back(self) -> None:
        self.navigator.back(RESUME)

    def handle(self, action: int, payload: int) -> None:
        super().handle(action, payload)
        self._pointed = action == POINT

    def returned(self, answer: int) -> None:
        if answer:
            self.navigator.back(RESTART)

    def _leave(self) -> None:
        if not self._run.slot:
            self.context.scores.save(self._run, "pause")
        self.navigator.home()

    def _restart(self) -> None:
        """A stick has to come here first, but one stray tap could land on the row."""
        if self._pointed:
            self.navigator.open(self._question)
        else:
            self.navigator.back(RESTART)

    def _question(self) -> Screen:
        from minesweeper.screens.confirm import Confirm

        return Confirm(self.context, "Give this game up?", "Keep it", "Restart")
